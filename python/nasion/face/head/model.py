"""The head template, and how it follows a face."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from nasion.arrays import Bools, Floats, Ints, area_normals
from nasion.landmarks import ALL_LANDMARK_NAMES, Landmarks
from nasion.models.barycentric import BarycentricMap, project_to_mesh
from nasion.models.face_model import FaceModel
from nasion.models.parameters import load_parameters
from nasion.template_id import TemplateId

MIRROR = np.array([-1.0, 1.0, 1.0])
POSITION_STEP, MODE_STEP = 0.02, 0.04  # mm; the file holds whole numbers of these
IN_PLANES = "points", "triangles", "ear_modes", "skull_modes"
SIDES = {"right": -1, "left": 1}  # the sign of x


@dataclass(frozen=True, eq=False, repr=False)
class HeadTemplate:
    """Symmetric, in the face model's frame, with holes at the eyes, nostrils, mouth and neck.

    The midline's vertices come first, and then pairs, left before right. Any first n pairs cover
    the head evenly.
    """

    mean: Floats
    triangles: Ints
    mirror: Ints
    """Each vertex's twin on the other side."""
    face: FaceModel
    from_face: BarycentricMap
    """The place on the face model that each vertex follows."""
    face_share: Floats
    """How wholly it does: 1 on the face, and falling to 0 at the face model's outline."""
    on_ear: Bools
    ear_samples: Ints
    """Vertices on and about the left ear."""
    ear_modes: Floats
    """(modes, samples, 3), for standard normal weights."""
    skull_samples: Ints
    skull_weights: Floats
    """From the offsets of the face model's first vertices, flattened, to weights of the modes."""
    skull_modes: Floats
    """(modes, samples, 3): what a face tells about the rest of its head."""
    landmarks: Landmarks
    """All 38, on `mean`."""
    lips: Floats
    """The places on the upper and the lower lip between which stomion lies."""

    @cached_property
    def template_id(self) -> TemplateId:
        return TemplateId.of("head", len(self.mean), self.triangles)

    @cached_property
    def vertex_areas(self) -> Floats:
        thirds = np.linalg.norm(area_normals(self.mean, self.triangles), axis=1).repeat(3) / 6
        return np.bincount(self.triangles.ravel(), thirds).astype(float)

    @cached_property
    def landmark_map(self) -> BarycentricMap:
        return self.landmarks_over(self.mean, self.triangles)

    def landmarks_over(self, vertices: Floats, triangles: Ints) -> BarycentricMap:
        """The 38, on a mesh that lies on `mean`. Each is the mean of two places, as stomion is."""
        places = np.repeat(self.landmarks.points[:, None], 2, axis=1)
        places[ALL_LANDMARK_NAMES.index("stomion")] = self.lips
        both, _ = project_to_mesh(places.reshape(-1, 3), vertices, triangles)
        return BarycentricMap(both.corners.reshape(-1, 6), both.weights.reshape(-1, 6) / 2)

    def __repr__(self) -> str:
        return f"<HeadTemplate: {len(self.mean):,} vertices>"


@cache
def head_template(face: FaceModel) -> HeadTemplate:
    """That of a face model. Its file holds the left half."""
    stored = load_parameters("head_model", face.folder)
    stored = stored | {name: _from_planes(stored[name]) for name in IN_PLANES}
    half, half_triangles = stored["points"] * POSITION_STEP, stored["triangles"].T
    midline = np.count_nonzero(half[:, 0] == 0)
    numbers = np.arange(len(half))
    left = numbers + np.maximum(numbers - midline, 0)
    right = left + (numbers >= midline)

    def whole(on_left: Floats | Ints, on_right: Floats | Ints | None = None) -> Floats:
        values = np.empty((right[-1] + 1, *on_left.shape[1:]), on_left.dtype)
        values[right], values[left] = on_left if on_right is None else on_right, on_left
        return values

    corners, weights = stored["face_corners"].T.astype(np.intp), stored["face_weights"].T + 1e-3
    weights /= weights.sum(axis=1, keepdims=True)
    places = dict(face.landmarks_on(face.mean))
    for name, point in zip(stored["landmark_names"], stored["landmark_points"], strict=True):
        places |= {name: point, f"{name}_left": point, f"{name}_right": point * MIRROR}
    lips = np.array([places["upper_lip"], places["lower_lip"]], float)
    places["stomion"] = lips.mean(axis=0)
    return HeadTemplate(
        mean=whole(half, half * MIRROR),
        triangles=np.vstack([left[half_triangles], right[half_triangles[:, ::-1]]]).astype("i4"),
        mirror=whole(right, left).astype(np.intp),
        face=face,
        from_face=BarycentricMap(
            whole(corners, face.mirror[corners]).astype(np.intp), whole(weights)
        ),
        face_share=whole(stored["face_share"] / 255),
        on_ear=whole(stored["on_ear"]).astype(bool),
        ear_samples=left[stored["ear_samples"]],
        ear_modes=stored["ear_modes"] * MODE_STEP,
        skull_samples=np.r_[left[stored["skull_samples"]], right[stored["skull_samples"]]],
        skull_weights=stored["skull_weights"].astype(float),
        skull_modes=stored["skull_modes"] * MODE_STEP,
        landmarks=Landmarks({name: places[name].astype(float) for name in ALL_LANDMARK_NAMES}),
        lips=lips,
    )


def in_planes(numbers: Ints) -> Ints:
    """16-bit numbers as their high and their low bytes, which compress better apart."""
    return np.array(np.divmod(numbers + 128, 256)).astype(np.uint8)


def _from_planes(planes: Ints) -> Ints:
    numbers: Ints = 256 * planes[0].astype(np.int8).astype(np.intp) + planes[1] - 128
    return numbers
