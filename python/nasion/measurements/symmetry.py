"""How a face differs from its own mirror image."""

from dataclasses import dataclass

import numpy as np

from nasion.arrays import Bools, Floats, transformed
from nasion.face.face import Face
from nasion.face.finder import as_face
from nasion.landmarks import ALL_LANDMARK_NAMES
from nasion.measurements.regions import UPPER_FACE, region_mask
from nasion.measurements.scan_surface import ScanSurface, denoised, reading_radius
from nasion.measurements.superimposition import OF_PLANE, superimpose
from nasion.measurements.surface_map import SurfaceMap, map_fields, seen_landmarks
from nasion.scan import Scan

MIDLINE_LANDMARKS = tuple(n for n in ALL_LANDMARK_NAMES if not n.endswith(("_right", "_left")))

_MIRROR = np.diag([-1.0, 1, 1, 1])
# The upper face places the plane, since all below it is more often deviated or swollen.
_MOBILE_WEIGHT = 0.15
_MAX_NOISE = 1.0  # mm; a noisier scanner's own errors are as large as an ordinary asymmetry


@dataclass(frozen=True, eq=False, repr=False)
class Asymmetry(SurfaceMap):
    """`distances` are positive where the face stands out beyond its mirror image."""

    plane_point: Floats
    """The point of the plane of symmetry nearest the nose tip, in the frame of `points`."""
    plane_normal: Floats
    """Its unit normal, towards the subject's left."""
    deviations: dict[str, float]
    """Millimetres from the plane to each midline landmark, positive to the subject's left."""

    def __repr__(self) -> str:
        return f"<Asymmetry: {self.rms:.2f} mm RMS, {self.verdict}>"


def asymmetry(scan: Scan | Face, *, stable: str | list[str] | Bools | None = None) -> Asymmetry:
    """The signed distance from each vertex of the face to its mirror image, in millimetres.

    stable: the regions that place the plane, by name or as a mask of the template's vertices. By
        default, wherever the two sides agree.
    """
    face = as_face(scan)
    model, adult = face.model, face.resized(1)
    named = None if stable is None else region_mask(stable, model)
    surface = ScanSurface(adult, reading_radius(adult))

    def distances_at(plane_from_face: Floats) -> Floats:
        reflection = np.linalg.inv(plane_from_face) @ _MIRROR @ plane_from_face
        distances = surface.distances_from(surface.skin, reflection)
        return np.where(surface.covered[model.mirror], np.nan, distances)

    weights = model.vertex_areas * np.where(region_mask(UPPER_FACE, model), 1, _MOBILE_WEIGHT)
    if named is not None:
        named, weights = named | named[model.mirror], model.vertex_areas
    found = superimpose(model, surface.skin, distances_at, np.eye(4), weights, OF_PLANE, named)

    plane = np.full(4, np.nan) if found is None else found.pose[0]
    distances = None if found is None else -denoised(found.distances, adult)
    landmarks = seen_landmarks(face, MIDLINE_LANDMARKS)
    sentence = f"with {face.noise:.1f} mm of noise, much of the asymmetry may be the scanner's"
    verdict = face.verdict.judged("too_noisy", sentence, face.noise / _MAX_NOISE)
    fields = map_fields(surface, face.size, distances, found, verdict, sorted(landmarks.unseen))
    to_millimeters = face.size if np.isfinite(face.unit) else np.nan
    deviations = {
        name: float(transformed(point, adult.face_from_scan) @ plane[:3] + plane[3])
        * to_millimeters
        for name, point in landmarks.items()
    }
    normal = plane[:3] @ adult.face_from_scan[:3, :3]
    return Asymmetry(
        **fields,
        source=dict(landmarks.source),
        plane_point=transformed(-plane[3] * plane[:3], adult.scan_from_face),
        plane_normal=normal / np.linalg.norm(normal),
        deviations=deviations,
    )
