"""Decisions over tracks, asked for after every frame, beside those on single frames.

python -m bench.track_decisions simulated|near|far|dark

Everyone is enrolled from one track, and probed with others. A pair is a probe and a subject.
"""

import argparse
import tempfile
import time
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np

import nasion
from bench.visits import jittered, simulated_visit
from nasion.gallery import Gallery, Identification
from nasion.simulate import Simulator
from tools.ict import data_folder, ict_head

Visit = tuple[str, Iterable[nasion.Scan]]
_NEVER = 1e-300  # a rate at which nobody is named, so that every look is taken
_FIRST_PERSON, _JITTERED_FRAMES, _PROBES_EACH = 9000, 8, 2


def simulated(people: int, frames: int) -> tuple[Iterator[Visit], Iterator[Visit]]:
    simulator, seeds = Simulator(ict_head()), range(_FIRST_PERSON, _FIRST_PERSON + people)
    return (
        ((str(p), simulated_visit(simulator, p, 0, 64, tour=True)) for p in seeds),
        ((str(p), simulated_visit(simulator, p, 1, frames)) for p in seeds),
    )


def kinect(name: str) -> tuple[Iterator[Visit], Iterator[Visit]]:
    def visits(paths: Iterable[Path]) -> Iterator[Visit]:
        for path in paths:
            yield path.parent.name, jittered(nasion.find_face(nasion.read(path)), _JITTERED_FRAMES)

    fronts = sorted(data_folder().glob(f"kinect-{name}/*/front.ply"))
    rng = np.random.default_rng(0)
    others = [sorted(set(front.parent.glob("*.ply")) - {front}) for front in fronts]
    probes = [paths[i] for paths in others for i in rng.permutation(len(paths))[:_PROBES_EACH]]
    return visits(fronts), visits(probes)


def dark() -> tuple[Iterator[Visit], Iterator[Visit]]:
    """A track is one pose's six expressions, the neutral one first."""
    poses = defaultdict(list)
    for entry in nasion.io.read_manifest(data_folder() / "kinect-dark" / "scans.csv"):
        pose = entry.capture.removesuffix("_eyes_shut" if "eyes_shut" in entry.capture else "")
        pose = pose if "eyes_shut" in entry.capture else pose.rpartition("_")[0]
        poses[entry.subject, pose].append(entry.path)

    def visits(front: bool) -> Iterator[Visit]:
        for (subject, pose), paths in sorted(poses.items()):
            if (pose == "front") == front:
                paths.sort(key=lambda path: ("neutral" not in path.name, path))
                yield subject, map(nasion.read, paths)

    return visits(True), visits(False)


def first_tracks(frames: Iterable[nasion.Scan]) -> Iterator[tuple[int, nasion.tracking.Track]]:
    """Of the first id, with each frame's number."""
    tracker = nasion.Tracker()
    for number, scan in enumerate(frames):
        yield from ((number, track) for track in tracker.update(scan) if track.id == 1)


def measure(enrollments: Iterable[Visit], probes: Iterable[Visit], folder: Path, step: int) -> None:
    """step: single frames are judged at every so many."""
    by_track, by_frame = Gallery(folder / "tracks.db"), Gallery(folder / "frames.db")
    for subject, frames in enrollments:
        if tracks := [track for _, track in first_tracks(frames)]:
            with suppress(nasion.NasionError):
                by_frame.enroll(subject, tracks[0].face, force=True)
                by_track.enroll(subject, tracks[-1], force=True)
    enrolled = by_track.subjects()
    passed, named = (by_track.calibration.threshold(0.001 / n) for n in (1, len(enrolled)))

    rows: dict[str, list[tuple[float, float, int, float]]] = defaultdict(list)
    seconds, strangers = [], 0
    for subject, frames in probes:
        answers: dict[str, list[tuple[int, Identification]]] = defaultdict(list)
        last = None
        for number, track in first_tracks(frames):
            last = number, track
            with suppress(nasion.NasionError):
                start = time.process_time()
                answers["track, on tracks"] += [
                    (number, by_track.identify(track, false_accept_rate=_NEVER))
                ]
                seconds.append(time.process_time() - start)
                answers["track, on one frame"] += [
                    (number, by_frame.identify(track, false_accept_rate=_NEVER))
                ]
                if number % step == 0:
                    answers["any frame, on one"] += [(number, by_frame.identify(track.face))]
        with suppress(nasion.NasionError):
            if last:
                answers["fused scan, on tracks"] += [(last[0], by_track.identify(last[1].fused()))]
        answers["one frame, on one"] = answers["any frame, on one"][:1]
        strangers += len(set(enrolled) - {subject})
        for way, given in answers.items():
            scores = [(n, who, score) for n, found in given for who, score in found.candidates]
            own = [(n, score) for n, who, score in scores if who == subject]
            wrong = [(who, score) for _, who, score in scores if who != subject]
            rows[way].append((
                min((n + 1 for n, score in own if score > passed), default=np.inf),
                min((n + 1 for n, score in own if score > named), default=np.inf),
                len({who for who, score in wrong if score > passed}),
                max((score for _, score in wrong), default=-np.inf),
            ))  # fmt: skip

    count = len(rows["one frame, on one"])
    print(f"{len(enrolled)} enrolled, {count} probes, {strangers:,} pairs of strangers")
    for way, values in sorted(rows.items()):
        verified, identified, accepted, highest = np.array(values).T
        true = [
            f"{what} {np.isfinite(frames).sum() / count:.0%} (by frame {np.median(frames):g})"
            for what, frames in (("verified", verified), ("named", identified))
        ]
        false = f"{accepted.sum():.0f} strangers pass, {(highest > named).sum()} misnamed"
        print(f"{way}: {', '.join(true)}; {false}, highest {highest.max():.1f}")
    median, mean, longest = (1000 * of(seconds) for of in (np.median, np.mean, np.max))
    print(
        f"a call takes {median:.1f} ms at the median, {mean:.0f} on average, {longest:.0f} at most"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", choices=["simulated", "near", "far", "dark"])
    parser.add_argument("--people", type=int, default=30)
    parser.add_argument("--frames", type=int, default=100)
    given = parser.parse_args()
    warnings.simplefilter("ignore", nasion.NasionWarning)
    if given.source == "simulated":
        visits, step = simulated(given.people, given.frames), 5
    else:
        visits, step = dark() if given.source == "dark" else kinect(given.source), 1
    with tempfile.TemporaryDirectory() as folder:
        measure(*visits, Path(folder), step)


if __name__ == "__main__":
    main()
