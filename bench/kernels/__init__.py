"""The geometry kernels beside their peers: `python -m bench.kernels`."""
