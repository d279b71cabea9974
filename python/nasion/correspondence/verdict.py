"""Whether a corresponded mesh can be trusted."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from nasion.arrays import Floats, area_normals, dots
from nasion.correspondence.reference import Reference
from nasion.models.procrustes import aligned, rms


@dataclass(frozen=True)
class Verdict:
    """Distances are root mean squares, in millimetres."""

    residual: float
    """From the registered template to the scan, before its vertices were put on the surface."""
    coverage: float
    """The share of the face's area that was observed."""
    flipped_triangles: int
    distance_from_face_space: float
    """From the mesh to the closest likely face of the built-in model."""
    drift: float
    """From the mesh to the model's fit. If either has slid along the face, they part."""
    severity: float
    """The worst measure as a multiple of its limit; above 1, the scan is flagged."""
    problems: tuple[str, ...]

    @property
    def ok(self) -> bool:
        return not self.problems

    def flagged(self, problem: str, severity: float) -> "Verdict":
        """This verdict with one more problem."""
        problems = (*self.problems, problem)
        return replace(self, severity=max(self.severity, severity), problems=problems)

    def __str__(self) -> str:
        return "; ".join(self.problems) or "ok"


class Limits(NamedTuple):
    """For a scan without noise."""

    residual: float
    distance_from_face_space: float
    drift: float
    flipped_share: float


FITTED = Limits(0.6, 1.5, 1.4, 0.003)
PINNED = Limits(1.0, 1.8, 3.0, 0.006)  # a user's landmarks are each a millimetre or two off
UNFITTED = Limits(4.5, 4.0, 8.0, 0.05)
_LEAST_COVERAGE = 0.4


def judge(
    vertices: Floats,
    distances: Floats,
    fitted: Floats,
    reference: Reference,
    noise: float,
    limits: Limits,
) -> Verdict:
    """The verdict on the part of a mesh that the built-in model covers, in the face frame."""
    seen = np.flatnonzero(np.isfinite(distances) & reference.covered)
    residual, drift = rms(distances[seen]), rms((vertices - fitted).take(seen, axis=0))
    coverage = float(reference.areas[seen].sum() / reference.areas[reference.covered].sum())
    facing = area_normals(aligned(vertices, reference.points), reference.triangles)
    flipped = int(np.count_nonzero(dots(facing, reference.facing) < 0))
    judged = 2 * int(reference.covered.sum())  # about as many triangles
    outside = reference.face_space.distance(vertices)

    def share(distance: float, limit: float) -> float:
        return distance / float(np.hypot(limit, 0.7 * noise))

    severities = {
        f"lies {residual:.1f} mm off the scan": share(residual, limits.residual),
        f"only {coverage:.0%} of the face is observed": (1 - coverage) / (1 - _LEAST_COVERAGE),
        f"{flipped} triangles are flipped": flipped / (limits.flipped_share * judged),
        f"is {outside:.1f} mm from any likely face": share(
            outside, limits.distance_from_face_space
        ),
        f"has slid {drift:.1f} mm from the model's fit": share(drift, limits.drift),
    }
    problems = tuple(problem for problem, severity in severities.items() if not severity <= 1)
    return Verdict(residual, coverage, flipped, outside, drift, max(severities.values()), problems)
