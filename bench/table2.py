"""The classical matchers' accuracy, as Markdown: python -m bench.table2

First Table 2 of Conde, Serrano and Cabello on simulated people, then every matcher on the real
Kinect sets. Each scan is turned at random, and one that fails counts as an error. Exits with 1 if
a target is missed.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence

from bench.labelled import (
    describe,
    failures,
    having,
    measure,
    print_header,
    print_row,
    real_scans,
    simulated_scans,
)
from nasion.evaluation.protocols import FRAV3D_TESTS
from nasion.matchers import MATCHER_NAMES

PAPER = {
    "color-svm": (2.9, 5.1, 12.6, 8.7, 14.6, 33.9, 13.3, 27.0, 41.1, 1.9, 4.9, 4.2, 4.1, 9.2, 1.9),
    "icp": (4.9, 10.3, 12.6, 3.4, 4.4, 7.4, 5.3, 5.8, 7.4, 3.7, 5.3, 4.2, 6.7, 11.8, 3.7),
    "range-svm": (0.1, 4.6, 12.6, 1.0, 1.0, 2.2, 1.9, 4.9, 3.7, 0.5, 0.5, 0.6, 1.7, 10.3, 0.6),
}
TABLE_MATCHERS = (*PAPER, "range-svm@paper", "range-svm+color-svm")
ICP_RANK_ONE = {"kinect-near": 0.78, "kinect-far": 0.55}


def simulated_table(people: int) -> Iterator[str]:
    """Prints the table, and yields the targets missed."""
    scans = describe(simulated_scans(people), TABLE_MATCHERS)
    print(f"EER % on {people} simulated people, {len(scans):,} scans; the paper's in brackets\n")
    print_header("test", *(f"`{name}`" for name in TABLE_MATCHERS))
    for index, (training, probes) in enumerate(FRAV3D_TESTS):
        cells = []
        for name in TABLE_MATCHERS:
            eer = 100 * measure(name, having(scans, training), having(scans, probes))[1]
            cells.append(f"{eer:.2f}" + (f" ({PAPER[name][index]})" if name in PAPER else ""))
            if name in PAPER and (name != "color-svm" or index == 0) and eer > PAPER[name][index]:
                yield f"{name} in test {index + 1}"
        print_row(index + 1, *cells)
    print_row("failed scans", *(failures(scans, name) for name in TABLE_MATCHERS))


def real_table(names: Sequence[str]) -> Iterator[str]:
    """Prints the table, and yields the targets missed."""
    sets = {folder: describe(real_scans(folder), names) for folder in ICP_RANK_ONE}
    print("\nReal scans; `front` is enrolled and every other capture is a probe\n")
    print_header(
        "matcher", *(f"{s} {what}" for s in sets for what in ("rank-1 %", "EER %", "failed"))
    )
    for name in names:
        cells: list[object] = []
        for folder, scans in sets.items():
            probes = [scan for scan in scans if scan.capture != "front"]
            rank_one, eer = measure(name, having(scans, ["front"]), probes)
            cells += [f"{100 * rank_one:.1f}", f"{100 * eer:.1f}", failures(scans, name)]
            if name == "icp" and rank_one < ICP_RANK_ONE[folder]:
                yield f"icp on {folder}"
        print_row(f"`{name}`", *cells)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=105, help="0 skips the simulated table")
    parser.add_argument("--matcher", action="append", help="for the real sets; by default all")
    arguments = parser.parse_args()
    missed = list(simulated_table(arguments.people)) if arguments.people else []
    missed += real_table(arguments.matcher or [*MATCHER_NAMES, *TABLE_MATCHERS[len(PAPER) :]])
    if missed:
        sys.exit(f"missed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
