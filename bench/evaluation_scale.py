"""Memory and time of 4,000 scans against each other, from the files to the report.

The scans are ten-point stand-ins and the matcher is a dot product, so that what is measured is the
16 million scores' way through the metrics, the intervals, scores.csv and the report.

    python -m bench.evaluation_scale [--scans 4000]
"""

import argparse
import resource
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from nasion import Scan
from nasion.evaluation import evaluate
from nasion.io import Entry, write
from nasion.matchers import PairwiseMatcher

MAX_BYTES = 2e9
SCANS_A_SUBJECT = 4


class Cosine(PairwiseMatcher):
    takes_face = False

    def describe(self, scan):
        return scan.points.ravel() / np.linalg.norm(scan.points)

    def compare(self, probes, gallery):
        return np.array(probes, np.float64) @ np.array(gallery, np.float64).T


def write_stand_ins(folder: Path, count: int) -> list[Entry]:
    rng, entries = np.random.default_rng(0), []
    people = rng.normal(size=(count // SCANS_A_SUBJECT + 1, 10, 3))
    for number in range(count):
        person, capture = divmod(number, SCANS_A_SUBJECT)
        entries.append(Entry(folder / f"{number}.ply", f"s{person}", f"capture{capture}"))
        write(entries[-1].path, Scan(people[person] + 0.6 * rng.normal(size=(10, 3))))
    return entries


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scans", type=int, default=4000)
    count = parser.parse_args().scans
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        entries, began = write_stand_ins(folder, count), time.process_time()
        evaluation = evaluate(entries, Cosine(), protocol="all-pairs")
        measured = time.process_time()
        evaluation.write(folder / "out")
        written = time.process_time()
        sizes = {
            name: (folder / "out" / name).stat().st_size for name in ("scores.csv", "report.html")
        }
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (
        1 if sys.platform == "darwin" else 1024
    )
    counts = evaluation.results[0].counts
    print(evaluation)
    print(f"{counts['genuine'] + counts['impostor']:,} scores")
    print(f"CPU time: {measured - began:.1f} s to the figures, {written - measured:.1f} s to write")
    print(", ".join(f"{name} {size / 1e6:,.1f} MB" for name, size in sizes.items()))
    print(f"peak memory {peak / 1e9:.2f} GB; the target is under {MAX_BYTES / 1e9:g} GB")
    sys.exit(peak >= MAX_BYTES)


if __name__ == "__main__":
    main()
