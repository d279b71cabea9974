"""Whether a corresponded mesh can be trusted."""

from dataclasses import dataclass

import numpy as np

from nasion.arrays import Bools, Floats
from nasion.correspondence.reference import Reference
from nasion.correspondence.surfaces import area_normals, dots
from nasion.models.procrustes import aligned


@dataclass(frozen=True)
class Verdict:
    residual: float
    """The root mean square distance from the registered template to the scan, in millimetres."""
    coverage: float
    """The share of the face's area that was observed."""
    flipped_triangles: int
    distance_from_face_space: float
    """How far the mesh is from any likely face of the built-in model, in millimetres."""
    severity: float
    """The worst of the four as a multiple of its limit; above 1, the scan is flagged."""
    problems: tuple[str, ...]

    @property
    def ok(self) -> bool:
        return not self.problems

    def __str__(self) -> str:
        return "; ".join(self.problems) or "ok"


_RESIDUAL, _COVERAGE, _FLIPPED_SHARE, _FROM_FACE_SPACE = 1.0, 0.4, 0.01, 1.5


def judge(
    vertices: Floats, observed: Bools, distances: Floats, reference: Reference, noise: float
) -> Verdict:
    """The verdict on a mesh in the face frame."""
    residual = float(np.sqrt(np.mean(np.square(distances[observed]))))
    areas = reference.areas * reference.covered
    coverage = float(areas @ observed / areas.sum())
    facing = area_normals(aligned(vertices, reference.points), reference.triangles)
    flipped = int(np.count_nonzero(dots(facing, reference.facing) < 0))
    outside = reference.face_space.distance(vertices)
    severities = {
        f"lies {residual:.1f} mm off the scan": residual / np.hypot(_RESIDUAL, noise / 2),
        f"only {coverage:.0%} of the face is observed": (1 - coverage) / (1 - _COVERAGE),
        f"{flipped} triangles are flipped": flipped / (_FLIPPED_SHARE * len(facing)),
        f"is {outside:.1f} mm from any likely face": outside / _FROM_FACE_SPACE,
    }
    problems = tuple(problem for problem, severity in severities.items() if not severity <= 1)
    return Verdict(residual, coverage, flipped, outside, float(max(severities.values())), problems)
