"""Whether a corresponded mesh can be trusted."""

from dataclasses import dataclass, replace

import numpy as np

from nasion.arrays import Floats, area_normals, dots
from nasion.correspondence.mouth import is_falsely_open
from nasion.correspondence.options import VerdictLimits, VerdictOptions
from nasion.correspondence.prepared_template import PreparedTemplate
from nasion.face.face import Face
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
    """From the mesh to the closest likely face of the face model."""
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


def limits_for(method: str, has_landmarks: bool, options: VerdictOptions) -> VerdictLimits:
    if method != "model":
        return options.unfitted
    return options.pinned if has_landmarks else options.fitted


def judge(
    face: Face,
    template: PreparedTemplate,
    vertices: Floats,
    distances: Floats,
    fitted: Floats,
    limits: VerdictLimits,
    options: VerdictOptions,
) -> Verdict:
    """The verdict on the part of a mesh that the face model covers, in the face frame.

    distances: from the registered template to the scan; NaN where unobserved.
    fitted: the template's vertices on the model's fit.
    """
    observed = np.flatnonzero(np.isfinite(distances) & template.in_model)
    residual, drift = rms(distances[observed]), rms((vertices - fitted).take(observed, axis=0))
    areas = template.vertex_areas
    coverage = float(areas[observed].sum() / areas[template.in_model].sum())
    mesh_normals = area_normals(aligned(vertices, template.points), template.triangles)
    flipped = int(np.count_nonzero(dots(mesh_normals, template.judged_normals) < 0))
    triangle_count = 2 * int(template.in_model.sum())  # about two a vertex
    outside = template.face_space.distance(vertices)

    def severity(distance: float, limit: float) -> float:
        return distance / float(np.hypot(limit, options.noise_weight * face.noise))

    missing, max_missing = 1 - coverage, 1 - options.min_coverage
    severities = {
        f"lies {residual:.1f} mm off the scan": severity(residual, limits.residual),
        f"only {coverage:.0%} of the face is observed": missing / max_missing,
        f"{flipped} triangles are flipped": flipped / (limits.flipped_share * triangle_count),
        f"is {outside:.1f} mm from any likely face": severity(
            outside, limits.distance_from_face_space
        ),
        f"has slid {drift:.1f} mm from the model's fit": severity(drift, limits.drift),
    }
    problems = tuple(problem for problem, value in severities.items() if not value <= 1)
    worst = max(severities.values())
    verdict = Verdict(residual, coverage, flipped, outside, drift, worst, problems)
    if is_falsely_open(face, options.mouth):
        problem = "its mouth is open, and the scan's seems shut"
        verdict = verdict.flagged(problem, options.fault_severity)
    if face.scan.coordinate_system.unit is None:
        verdict = verdict.flagged("its unit is unknown", options.fault_severity)
    return verdict
