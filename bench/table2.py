"""The classical matchers' accuracy, as Markdown: python -m bench.table2

First Table 2 of Conde, Serrano and Cabello on simulated people, then every matcher on the real
Kinect sets. Each scan is turned at random, and one that fails counts as an error. Exits with 1 if
a target is missed.
"""

import argparse
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np

from nasion.errors import NasionError
from nasion.evaluation import equal_error_rate, rank_one_rate
from nasion.evaluation.protocols import FRAV3D_TESTS
from nasion.face.finder import find_face
from nasion.io import read, read_manifest
from nasion.matchers import MATCHER_NAMES, make_matcher
from nasion.scan import Scan
from nasion.simulate import CAPTURE_NAMES, Simulator
from tools.ict import data_folder, ict_head

PAPER = {
    "color-svm": (2.9, 5.1, 12.6, 8.7, 14.6, 33.9, 13.3, 27.0, 41.1, 1.9, 4.9, 4.2, 4.1, 9.2, 1.9),
    "icp": (4.9, 10.3, 12.6, 3.4, 4.4, 7.4, 5.3, 5.8, 7.4, 3.7, 5.3, 4.2, 6.7, 11.8, 3.7),
    "range-svm": (0.1, 4.6, 12.6, 1.0, 1.0, 2.2, 1.9, 4.9, 3.7, 0.5, 0.5, 0.6, 1.7, 10.3, 0.6),
}
TABLE_MATCHERS = (*PAPER, "range-svm@paper", "range-svm+color-svm")
ICP_RANK_ONE = {"kinect-near": 0.78, "kinect-far": 0.55}
FIRST_PERSON = 7_000_000  # far from the seeds of training

Labelled = tuple[str, str, Scan]


@dataclass
class Described:
    subject: str
    capture: str
    templates: dict[str, Any]
    """By matcher; one that refused the scan is missing."""


def simulated_scans(people: int, first: int = FIRST_PERSON) -> Iterator[Labelled]:
    simulator = Simulator(ict_head())
    for seed in range(first, first + people):
        person = simulator.person(seed)
        for capture in CAPTURE_NAMES:
            yield str(seed), capture, simulator.scan(person, capture).scan


def real_scans(folder: str) -> Iterator[Labelled]:
    for entry in read_manifest(data_folder() / folder / "scans.csv"):
        yield entry.subject, entry.capture, read(entry.path)


def turned(scan: Scan, rng: np.random.Generator) -> Scan:
    rotation, upper = np.linalg.qr(rng.normal(size=(3, 3)))
    rotation *= np.sign(np.diag(upper))
    return Scan(scan.points @ (rotation * np.linalg.det(rotation)), scan.triangles, scan.colors)


def describe(scans: Iterable[Labelled], names: Sequence[str]) -> list[Described]:
    rng, matchers = np.random.default_rng(0), {name: make_matcher(name) for name in names}
    described = []
    for subject, capture, scan in scans:
        described.append(Described(subject, capture, {}))
        with suppress(NasionError):
            face = find_face(turned(scan, rng))
            for name, matcher in matchers.items():
                with suppress(NasionError):
                    described[-1].templates[name] = matcher.describe(face)
    return described


def measure(name: str, training: list[Described], probes: list[Described]) -> tuple[float, float]:
    """Rank-1 and EER."""
    enrolled = [scan for scan in training if name in scan.templates]
    matcher = make_matcher(name)
    matcher.fit([scan.templates[name] for scan in enrolled], [scan.subject for scan in enrolled])
    subjects = sorted({scan.subject for scan in training})
    rows = [row for row, scan in enumerate(probes) if name in scan.templates]
    columns = [subjects.index(subject) for subject in matcher.subjects_]
    scores = np.full((len(probes), len(subjects)), -np.inf)
    scores[np.ix_(rows, columns)] = matcher.scores([probes[row].templates[name] for row in rows])
    truth = [scan.subject for scan in probes]
    mated = np.array(truth)[:, None] == np.array(subjects)
    return rank_one_rate(scores, truth, subjects), equal_error_rate(scores[mated], scores[~mated])


def having(scans: list[Described], captures: Sequence[str]) -> list[Described]:
    return [scan for scan in scans if scan.capture in captures]


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*cells: str) -> None:
    print_row(*cells)
    print_row(*["---"] * len(cells))


def failures(scans: list[Described], name: str) -> int:
    return sum(name not in scan.templates for scan in scans)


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
