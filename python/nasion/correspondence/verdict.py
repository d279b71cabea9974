"""Whether a corresponded mesh can be trusted."""

from dataclasses import dataclass

import numpy as np

from nasion.arrays import Floats, area_normals, dots
from nasion.correspondence.options import VerdictOptions
from nasion.correspondence.prepared_template import PreparedTemplate
from nasion.face.face import Face
from nasion.models.procrustes import aligned, rms
from nasion.verdict import Verdict as FaceVerdict


@dataclass(frozen=True)
class Verdict(FaceVerdict):
    """The face's, with the measures of its mesh. Distances are root mean squares, in mm."""

    residual: float
    """From the registered template to the scan, before its vertices were put on the surface."""
    flipped_triangles: int
    distance_from_face_space: float
    """From the mesh to the closest likely face of the face model."""
    drift: float
    """From the mesh to the face's `surface`. If either has slid along the face, they part."""


def measured_verdict(
    face: Face, template: PreparedTemplate, vertices: Floats, distances: Floats, fitted: Floats
) -> Verdict:
    """The face's verdict, with the measures of the part of a mesh that the face model covers.

    vertices: in the face frame.
    distances: from the registered template to the scan; NaN where unobserved.
    fitted: the template's vertices on the face's surface.
    """
    observed = np.flatnonzero(np.isfinite(distances) & template.in_model)
    areas = template.vertex_areas
    mesh_normals = area_normals(aligned(vertices, template.points), template.triangles)
    return Verdict(
        problems=face.verdict.problems,
        severity=face.verdict.severity,
        coverage=float(areas[observed].sum() / areas[template.in_model].sum()),
        residual=rms(distances[observed]),
        flipped_triangles=int(np.count_nonzero(dots(mesh_normals, template.judged_normals) < 0)),
        distance_from_face_space=template.face_space.distance(vertices),
        drift=rms((vertices - fitted).take(observed, axis=0)),
    )


def judge_registration(
    verdict: Verdict, method: str, template: PreparedTemplate, noise: float, options: VerdictOptions
) -> Verdict:
    """The verdict, with what may have gone wrong in a registration of the mesh's own."""
    limits = options.fitted if method == "model" else options.unfitted

    def severity(distance: float, limit: float) -> float:
        return distance / float(np.hypot(limit, options.noise_weight * noise))

    residual, coverage, drift = verdict.residual, verdict.coverage, verdict.drift
    flipped, outside = verdict.flipped_triangles, verdict.distance_from_face_space
    max_flipped = limits.flipped_share * 2 * template.in_model.sum()  # two triangles a vertex
    sentences = {
        "off_surface": f"lies {residual:.1f} mm off the scan",
        "low_coverage": f"only {coverage:.0%} of the face is observed",
        "folded": f"{flipped} triangles are flipped",
        "slid": f"has slid {drift:.1f} mm from the model's fit",
        "unlikely_shape": f"is {outside:.1f} mm from any likely face",
    }
    severities = {
        "off_surface": severity(residual, limits.residual),
        "low_coverage": (1 - coverage) / (1 - options.min_coverage),
        "folded": float(flipped / max_flipped),
        "slid": severity(drift, limits.drift),
    }
    if method != "model":  # which follows unusual anatomy on purpose
        severities["unlikely_shape"] = severity(outside, options.max_distance_from_face_space)
    for code, value in severities.items():
        verdict = verdict.judged(code, sentences[code], value)
    return verdict
