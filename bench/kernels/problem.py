"""Two simulated laser scans of one person's face, each in its scanner's frame."""

from dataclasses import dataclass

import numpy as np

from nasion.arrays import Bools, Floats, Ints, transformed
from nasion.simulate import Capture, Scanner, Shot, Simulator

POINTS = 23_000
_FACE_RADIUS = 100.0


@dataclass(frozen=True)
class Problem:
    source: Floats
    """Some degrees and millimetres from the target."""
    target: Floats
    triangles: Ints
    """Of the target."""
    target_from_source: Floats

    @property
    def aligned(self) -> Floats:
        """The source in its true place on the target."""
        return transformed(self.source, self.target_from_source)

    def pose_error(self, transform: Floats) -> float:
        """The root mean square distance of the moved source from its true place."""
        offsets = transformed(self.source, transform) - self.aligned
        return float(np.sqrt(np.square(offsets).sum(axis=1).mean()))


def face_pair(points: int = POINTS, seed: int = 1) -> Problem:
    simulator = Simulator()
    person = simulator.person(seed)
    # How much of a scan is face depends on the person; a coarse scan tells.
    on_face = _on_face(simulator.scan(person, Capture(), Scanner.laser(8000))).sum()
    scanner = Scanner.laser(round(8000 * points / on_face))
    source = simulator.scan(person, Capture(yaw=5, pitch=-3, roll=2), scanner, seed=1)
    target = simulator.scan(person, Capture(), scanner, seed=2)

    kept, triangles = _on_face(target), target.scan.triangles
    triangles = (np.cumsum(kept) - 1)[triangles[kept[triangles].all(axis=1)]].astype(np.int32)
    target_points = target.scan.points[kept].astype(np.float64)
    source_points = source.scan.points[_on_face(source)].astype(np.float64)
    # Start with the centres together, as anyone would.
    shift = np.eye(4)
    shift[:3, 3] = target_points.mean(axis=0) - source_points.mean(axis=0)
    truth = target.scan_from_head @ np.linalg.inv(shift @ source.scan_from_head)
    return Problem(transformed(source_points, shift), target_points, triangles, truth)


def _on_face(shot: Shot) -> Bools:
    """Neck and shoulders don't turn with the head, so no rigid motion would be the true one."""
    return np.linalg.norm(shot.scan.points - shot.landmarks["pronasale"], axis=1) < _FACE_RADIUS
