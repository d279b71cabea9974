"""Times the kernels on simulated scans. Set NASION_SIMD for a narrower instruction set."""

import argparse

from bench.kernels.limits import limits_table
from bench.kernels.peers import peer_rows
from bench.kernels.problem import face_pair
from bench.kernels.scaling import scaling_table
from bench.timing import machine, table

TABLES = {
    "peers": lambda: table(peer_rows(face_pair())),
    "limits": lambda: limits_table(face_pair()),
    "scaling": scaling_table,
}

parser = argparse.ArgumentParser("python -m bench.kernels", description=__doc__)
parser.add_argument("--only", choices=TABLES, help="one table instead of all")
only = parser.parse_args().only
print(machine())
for name in [only] if only else TABLES:
    print(f"\n{TABLES[name]()}", flush=True)
