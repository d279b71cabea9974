"""`measure`: its speed, and its distances along the skin beside libigl's and the true ones.

python -m bench.measures [MESH ...]

A real mesh is its own truth. Without any, it runs on simulated scans, whose true skin is known.
"""

import sys

import igl
import numpy as np

import nasion
from bench.timing import race
from nasion.arrays import transformed
from nasion.geometry import MeshTree
from nasion.geometry.geodesics import path_length, shortest_paths
from nasion.measurements.measure_kinds import SURFACE
from nasion.measurements.measure_table import read_measure_table
from nasion.simulate import Scanner, Simulator

POINTS, PEOPLE, PATHS = 50_000, 8, 50


def kernel_error(face: nasion.Face) -> float:
    """The largest difference from libigl's exact distances, between vertices of the face's mesh."""
    points, triangles = face.surface.astype(float), face.model.triangles.astype(np.int64)
    ends, none = np.random.default_rng(0).choice(len(points), PATHS + 1), np.empty(0, np.int64)
    theirs = igl.exact_geodesic(points, triangles, ends[:1], none, ends[1:], none)
    starts = points[ends[:1].repeat(PATHS)]
    paths = shortest_paths(MeshTree(points, triangles), starts, points[ends[1:]])
    return float(np.abs(theirs - [path_length(path) for path in paths]).max())


def surface_errors(face: nasion.Face, skin: nasion.Scan) -> dict[str, float]:
    """Each measure along the skin, less that between the same landmarks on the true skin."""
    found = nasion.measure(face)
    welded, numbers = np.unique(skin.points, axis=0, return_inverse=True)
    mesh = MeshTree(transformed(welded, face.face_from_scan), numbers.ravel()[skin.triangles])
    errors = {}
    for each in read_measure_table().definitions:
        if each.kind == SURFACE and each.name not in found.reasons:
            marks = np.array([found.landmarks[name] for name in each.terms])
            marks = transformed(marks, face.face_from_scan)
            paths = shortest_paths(mesh, marks[:-1], marks[1:])
            errors[each.name] = found[each.name] - sum(map(path_length, paths))
    return errors


def simulated(scanner: Scanner) -> list[tuple[nasion.Scan, nasion.Scan]]:
    simulator = Simulator()
    shots = (simulator.scan(simulator.person(seed), "frontal1", scanner) for seed in range(PEOPLE))
    return [(shot.scan, nasion.Scan(shot.vertices, simulator.head.triangles)) for shot in shots]


def report(title: str, scans_and_skins: list[tuple[nasion.Scan, nasion.Scan]]) -> None:
    print(title)
    errors: dict[bool, list[float]] = {False: [], True: []}
    for scan, skin in scans_and_skins:
        face = nasion.find_face(scan)
        (timing,) = race(lambda scan=scan: nasion.measure(scan), rounds=3)
        print(
            f"{len(scan.points):,} points: {timing.seconds * 1000:.0f} ms, "
            f"{len(timing.result.source)} of {len(timing.result)} values, "
            f"{kernel_error(face):.0e} mm from libigl"
        )
        for name, error in surface_errors(face, skin).items():
            errors["-t" in name].append(error)
    for to_ear, own in errors.items():
        if own:
            print(
                f"{len(own)} paths {'to the ears' if to_ear else 'within the face'}: "
                f"mean {np.mean(own):+.2f} mm, mean size {np.abs(own).mean():.2f}, "
                f"largest {np.abs(own).max():.2f}"
            )


def main() -> None:
    if scans := [nasion.read(path) for path in sys.argv[1:]]:
        return report("real meshes", [(scan, scan) for scan in scans])
    report("simulated laser scans", simulated(Scanner.laser(POINTS)))
    report("simulated depth camera", simulated(Scanner.depth_camera()))


if __name__ == "__main__":
    main()
