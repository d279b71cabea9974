"""`correspond` on raw scans, beside MeshMonk started from the true landmarks.

Both put the built-in template on simulated scans of about 23,000 points, on one core.

    python -m bench.correspondence [--scans 3]
"""

import argparse
import sys

import numpy as np

from bench.labelled import FIRST_PERSON
from bench.timing import Row, machine, race, table
from nasion import Scan
from nasion.arrays import Floats, transformed
from nasion.correspondence import correspond
from nasion.geometry import fit_rigid, normals
from nasion.models.face_model import builtin_model
from nasion.simulate import Scanner, Shot, Simulator
from tools.ict import ict_head

TARGET = 100


def meshmonk_landmarks(shot: Shot) -> Floats:
    """Its usual three steps, with its defaults: landmarks, scaled ICP, then its pyramid."""
    import meshmonk

    model, scan = builtin_model(), shot.scan

    def landmarks(vertices: Floats) -> Floats:
        on_mesh = model.landmarks_on(vertices)
        return np.array([on_mesh[name] for name in shot.landmarks])

    start = transformed(model.mean, fit_rigid(landmarks(model.mean), shot.landmarks.points))

    def features(points: Floats, triangles: np.ndarray) -> Floats:
        return np.hstack([points, normals(points, triangles)]).astype(np.float32)

    meshmonk.set_log_level("silent")
    result = meshmonk.pyramid_register(
        floating_features=features(start, model.triangles),
        target_features=features(scan.points, scan.triangles),
        floating_faces=model.triangles.copy(),
        target_faces=scan.triangles,
        rigid_params={"use_scaling": True},
    )
    return landmarks(result.aligned_vertices)


def correspondence_row(scans: int = 3) -> Row:
    """The mean times of a scan, and the mean errors of the 13 landmarks."""
    simulator, figures = Simulator(ict_head()), []
    for person in range(FIRST_PERSON, FIRST_PERSON + scans):
        shot = simulator.scan(simulator.person(person), "frontal1", Scanner.laser(23_000))
        raw = shot.scan.points, shot.scan.triangles
        (ours,) = race(lambda raw=raw: correspond(Scan(*raw)).landmarks.points, rounds=10)
        (peer,) = race(lambda shot=shot: meshmonk_landmarks(shot), rounds=1)
        errors = [np.linalg.norm(t.result - shot.landmarks.points, axis=1) for t in (ours, peer)]
        figures.append([ours.seconds, peer.seconds, *np.mean(errors, axis=1)])
    our_time, peer_time, our_error, peer_error = np.mean(figures, axis=0).tolist()
    return Row(
        job="raw scan to dense correspondence",
        peer="MeshMonk, given the true landmarks",
        our_time=our_time,
        peer_time=peer_time,
        check=f"landmarks {our_error:.2f} mm off, against {peer_error:.2f} mm",
        as_good=our_error < peer_error,
        target=TARGET,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--scans", type=int, default=3)
    row = correspondence_row(parser.parse_args().scans)
    print(machine(), table([row]), sep="\n\n")
    sys.exit(not row.holds)


if __name__ == "__main__":
    main()
