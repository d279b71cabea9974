"""Training of the parameters in `nasion/data`, from public head models. See docs/training.md."""
