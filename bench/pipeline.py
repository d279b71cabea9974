"""The time from a raw scan to a default template."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

import nasion
from bench.kernels.problem import POINTS, Problem
from bench.kernels.registration import _NO_GATE, _open3d
from bench.labelled import FIRST_PERSON
from bench.timing import Row, markdown, race
from nasion.arrays import Floats
from nasion.matchers.default import DefaultMatcher, FaceTemplate, builtin_calibration
from nasion.simulate import Capture, Person, Scanner, Simulator
from tools.ict import data_folder, ict_head

SIZES = (4_000, 23_000, 200_000, 2_000_000)
_PEOPLE = 8


def icp_peer(problem: Problem) -> Callable[[], object]:
    """One Open3D ICP of two scans."""
    return partial(_open3d, problem, "point", _NO_GATE, iterations=30)


def template_row(problem: Problem) -> Row:
    """The mean over several people, each scanned twice to check that the template knows them."""
    simulator, matcher = Simulator(ict_head()), DefaultMatcher()
    people = [simulator.person(FIRST_PERSON + number) for number in range(_PEOPLE)]
    jobs = [partial(describe, laser_scan(simulator, person, POINTS)) for person in people]
    peer, *ours = race(icp_peer(problem), *jobs)
    others = [matcher.describe(simulator.scan(person, "smile").scan) for person in people]
    scores = matcher.compare([timing.result for timing in ours], others)
    right = ((scores > builtin_calibration().threshold()) == np.eye(_PEOPLE)).sum()
    return Row(
        job="raw scan to a `default` template",
        peer="one Open3D ICP of two scans",
        our_time=float(np.mean([timing.seconds for timing in ours])),
        peer_time=peer.seconds,
        check=f"{right} of {scores.size} decisions right",
        as_good=right == scores.size,
        target=30,
    )


def sizes_table() -> str:
    simulator = Simulator(ict_head())
    person, rows = simulator.person(FIRST_PERSON), []

    def add(what: str, scan: nasion.Scan, job: Callable[[], object] | None = None) -> None:
        (timing,) = race(job or partial(describe, scan), rounds=3)
        rows.append((what, f"{len(scan.points):,}", f"{timing.seconds * 1e3:.0f}"))

    for size in SIZES:
        add("simulated laser mesh", laser_scan(simulator, person, size))
    depth, camera = _depth_frame(simulator, person)
    from_frame = partial(nasion.from_depth, depth, camera, depth_scale=1000)
    what = "simulated 640 × 480 depth frame, with a wall behind, from the array"
    add(what, from_frame(), lambda: describe(from_frame()))
    add("real 640 × 480 frame of a room", nasion.read(data_folder() / "faces" / "room.pcd"))
    add("real Kinect scan", nasion.read(data_folder() / "kinect-near" / "n00" / "front.ply"))
    return markdown(("raw scan to a `default` template", "points", "ms"), rows)


def describe(scan: nasion.Scan) -> FaceTemplate:
    return nasion.make_matcher().describe(nasion.Scan(scan.points, scan.triangles, scan.colors))


def laser_scan(simulator: Simulator, person: Person, points: int) -> nasion.Scan:
    """How many points a scanner gets depends on the person's hair; a coarse scan tells."""
    got = len(simulator.scan(person, "frontal1", Scanner.laser(8000)).scan.points)
    return simulator.scan(person, "frontal1", Scanner.laser(round(8000 * points / got))).scan


def _depth_frame(simulator: Simulator, person: Person) -> tuple[Floats, Floats]:
    """A person 0.8 m from the camera and 0.6 m before a wall, in millimetres; and the camera."""
    focal, centre = 525.0, np.array([319.5, 239.5])
    scanner = replace(Scanner.depth_camera(800, 1), spacing=800 / focal, field=(975.2, 731.4))
    points = simulator.scan(person, Capture(), scanner).scan.points
    depth = np.random.default_rng(0).normal(1400, 2, (480, 640))
    columns, rows = np.rint(points[:, :2] / points[:, 2:] * focal + centre).astype(int).T
    depth[rows, columns] = points[:, 2]
    camera = np.array([[focal, 0, centre[0]], [0, focal, centre[1]], [0, 0, 1]])
    return depth.astype(np.uint16), camera
