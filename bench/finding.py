"""How often the face is found, and how well its landmarks: python -m bench.finding

Prints Markdown, and exits with 1 if a target is missed.
"""

import argparse
import csv
import sys
from collections.abc import Iterable, Iterator

import numpy as np

import nasion
from bench.labelled import (
    FIRST_PERSON,
    Line,
    print_lines,
    random_rotation,
    real_scans,
    turned,
)
from nasion.arrays import Floats
from nasion.io import read_manifest
from nasion.simulate import CAPTURE_NAMES, Scanner, Shot, Simulator, random_capture
from tools.ict import data_folder, ict_head

ROTATIONS = 20
RIGHT_WITHIN = 10.0  # mm of median landmark error; a face found farther off counts as not found


def landmarks_of(scan: nasion.Scan, rotation: Floats) -> Floats | None:
    """Found in the turned scan, and turned back."""
    try:
        return nasion.find_landmarks(turned(scan, rotation)).points @ rotation.T
    except nasion.NoFaceError:
        return None


def share(what: str, outcomes: Iterable[bool], least: float = 0, most: float = 1) -> Line:
    found = np.array(list(outcomes))
    target = f"{least:.1%}" if least else "none" if most == 0 else ""
    result = f"{found.sum():,} of {len(found):,} ({found.mean():.1%})"
    return what, result, target, least <= found.mean() <= most


def real_lines(rng: np.random.Generator) -> Iterator[Line]:
    def in_each_turn(folder: str) -> list[list[Floats | None]]:
        paths = sorted((data_folder() / folder).iterdir())
        scans = [nasion.read(path) for path in paths if path.suffix in (".ply", ".obj", ".pcd")]
        turns = [np.eye(3), *(random_rotation(rng) for _ in range(ROTATIONS))]
        return [[landmarks_of(scan, turn) for turn in turns] for scan in scans]

    faces, others = in_each_turn("faces"), in_each_turn("not-faces")
    turns = f"as given and in {ROTATIONS} random turns"
    yield share(f"real faces, {turns}", (m is not None for ms in faces for m in ms), 1)
    moved = max(np.abs(m - ms[0]).max() for ms in faces for m in ms if m is not None)
    yield "the most that a turn moved a landmark", f"{moved:.2f} mm", "", True
    yield share(f"real non-faces, {turns}", (m is not None for ms in others for m in ms), most=0)
    for folder, least in (("kinect-near", 0.95), ("kinect-far", 0)):
        found = [
            (capture, landmarks_of(scan, random_rotation(rng)) is not None)
            for _, capture, scan in real_scans(folder)
        ]
        yield share(f"real {folder}, frontal", (f for capture, f in found if capture == "front"), 1)
        yield share(f"real {folder}, all", (f for _, f in found), least)

    video = sorted((data_folder() / "depth-video" / "depth").iterdir())
    dark = [entry.path for entry in read_manifest(data_folder() / "kinect-dark" / "scans.csv")]
    for name, frames in (("kinect-dark", dark), ("depth-video", video)):
        whole = (landmarks_of(nasion.read(path), random_rotation(rng)) for path in frames)
        yield share(f"real {name}, whole frames", (marks is not None for marks in whole), 1)

    with (data_folder() / "faces" / "landmarks.csv").open() as file:
        rows = list(csv.DictReader(file))
    names = {row["path"] for row in rows}
    marks = {n: nasion.find_landmarks(nasion.read(data_folder() / "faces" / n)) for n in names}
    errors = [marks[r["path"]][r["landmark"]] - [float(r[axis]) for axis in "xyz"] for r in rows]
    mean = np.linalg.norm(errors, axis=1).mean()
    what = f"mean distance from {len(rows)} published landmarks on {len(names)} real scans"
    yield what, f"{mean:.2f} mm", "1.8 mm", mean <= 1.8


def simulated_lines(people: int, rng: np.random.Generator) -> Iterator[Line]:
    simulator = Simulator(ict_head())
    seeds = range(FIRST_PERSON, FIRST_PERSON + people)

    def errors(shot: Shot) -> Floats:
        found = landmarks_of(shot.scan, random_rotation(rng))
        truth = shot.landmarks.points
        return np.full(13, np.inf) if found is None else np.linalg.norm(found - truth, axis=1)

    posed, camera, unposed, by_kind = [], [], [], {}
    for person in map(simulator.person, seeds):
        named = {name: errors(simulator.scan(person, name)) for name in CAPTURE_NAMES}
        posed += named.values()
        depth = Scanner.depth_camera(*((800, 4), (1200, 8))[person.seed % 2])
        names = ("frontal1", *rng.choice(CAPTURE_NAMES, 3))
        camera += [errors(simulator.scan(person, str(name), depth)) for name in names]
        unposed += [errors(simulator.scan(person, random_capture(rng), s)) for s in (None, depth)]
        dense = errors(simulator.scan(person, "frontal1", Scanner.laser(20_000)))
        for kind, found in (
            (("neutral, 20,000 points", 1.25), dense),
            (("smile, 4,000 points", 2.0), named["smile"]),
            (("open mouth, 4,000 points", 2.0), named["open_mouth"]),
            (("neutral, depth camera", np.inf), camera[-4]),
        ):
            by_kind.setdefault(kind, []).append(found)

    for what, scans, least in (
        ("laser, the 16 captures", posed, 0.998),
        ("depth camera, the 16 captures", camera, 0.998),
        ("unposed: to full profile, with hands and walls", unposed, 0),
    ):
        yield share(f"simulated {what}", np.median(scans, axis=1) < RIGHT_WITHIN, least)
    clutter = (simulator.clutter(FIRST_PERSON + number) for number in range(3 * people))
    yield share("simulated non-faces", (landmarks_of(s, np.eye(3)) is not None for s in clutter))
    for (what, most), scans in by_kind.items():
        means = np.mean(scans, axis=1)
        mean = means[np.isfinite(means)].mean()
        result = f"{mean:.2f} mm (median {np.median(means):.2f}, worst {means.max():.1f})"
        target = f"{most:g} mm" if np.isfinite(most) else ""
        yield f"mean landmark error, simulated {what}", result, target, mean <= most


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=105)
    rng = np.random.default_rng(0)
    lines = [*real_lines(rng), *simulated_lines(parser.parse_args().people, rng)]
    sys.exit(not print_lines("faces found, or error", lines))


if __name__ == "__main__":
    main()
