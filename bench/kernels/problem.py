"""Two simulated laser scans of one person, each in its scanner's frame."""

from dataclasses import dataclass

import numpy as np

from nasion.arrays import Floats, Ints, transformed
from nasion.simulate import Capture, Scanner, Simulator

POINTS = 23_000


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
    # How many points a scan has depends on the person; a coarse scan tells by how much.
    share = len(simulator.scan(person, Capture(), Scanner.laser(4000)).scan.points) / 4000
    scanner = Scanner.laser(round(points / share))
    source = simulator.scan(person, Capture(yaw=5, pitch=-3, roll=2), scanner, seed=1)
    target = simulator.scan(person, Capture(), scanner, seed=2)
    assert target.scan.triangles is not None
    source_points = source.scan.points.astype(np.float64)
    target_points = target.scan.points.astype(np.float64)
    # Level the two sitters' depths, as anyone would before ICP.
    shift = np.eye(4)
    shift[:3, 3] = np.median(target_points, axis=0) - np.median(source_points, axis=0)
    truth = target.scan_from_head @ np.linalg.inv(shift @ source.scan_from_head)
    return Problem(transformed(source_points, shift), target_points, target.scan.triangles, truth)
