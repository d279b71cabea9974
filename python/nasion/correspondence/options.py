"""The numbers that tune correspondence, a group for each step.

None of them needs retraining: no trained parameter is fitted to corresponded meshes. All but those
of the verdict move vertices, so the meshes of one shape model should share them.

Lengths are millimetres on an adult's face; a child's is enlarged to that size first.
"""

import math
from dataclasses import dataclass, fields
from numbers import Integral, Real

from nasion.errors import InputError


@dataclass(frozen=True)
class _Checked:
    """Every field is a positive number, or another group of options."""

    def __post_init__(self) -> None:
        for field in fields(self):
            value, name = getattr(self, field.name), f"{type(self).__name__}.{field.name}"
            if field.type in (int, float):
                kind, noun = (Integral, "integer") if field.type is int else (Real, "number")
                if not (isinstance(value, kind) and 0 < float(value) < math.inf):
                    raise InputError(f"{name} must be a finite positive {noun}, not {value!r}")
            elif isinstance(field.type, type) and not isinstance(value, field.type):
                raise InputError(f"{name} must be {field.type.__name__}, not {value!r}")


@dataclass(frozen=True)
class TemplateOptions(_Checked):
    """How a template is tied to the face model."""

    max_landmark_distance: float = 10.0
    """mm from a user's template. A landmark that is further off is in another frame or unit."""
    max_model_distance: float = 3.0
    """mm. A vertex within this of the model is part of the face; the rest are ears, neck, scalp."""
    deformation_falloff: float = 25.0
    """mm beyond the model over which its local shape fades out, so that no crease forms."""
    min_eyelid_motion: float = 1.0
    """mm. What a blink moves this far is eyelid, which folds, and so may flip triangles."""
    face_space_vertices: int = 600
    """The sample for the distance from face space: several coordinates for each mode."""
    face_space_regularization: float = 4.0
    """mm² over that sample for a weight of one standard deviation, so that unlikely faces cost."""


@dataclass(frozen=True)
class ScanPointOptions(_Checked):
    """Which points join the finder's skin in the surface that is registered to."""

    max_density_ratio: float = 2.0
    """Neighbours of a typical point, over an even spread's. Above it a mesh is adaptive."""
    max_fit_distance: float = 2.0
    """mm. On an adaptive mesh, points this near the fit are corners of large triangles."""
    max_periphery_distance: float = 20.0
    """mm from a template's ears, neck and scalp, which the model places only roughly."""


@dataclass(frozen=True)
class SamplingOptions(_Checked):
    """How the closest point of the scan's surface is found, and when it counts."""

    max_mesh_noise: float = 1.0
    """mm. Above it, a mesh's triangles are worse than an average of its points."""
    min_triangles_per_point: float = 0.25
    """A whole mesh has two. One with fewer than this is in shreds, and is used as a cloud."""
    min_normal_cosine: float = 0.4
    """Between the template's normal and the scan's: keeps a vertex off the far side of a fold."""
    max_crease_depth: float = 2.5
    """mm. A mesh that is nearer counts whichever way it faces, as between lips or under a lid."""
    max_lateral_distance: float = 0.4
    """mm. The closest point lies sideways of a vertex only past a mesh's border."""
    max_lateral_slope: float = 0.6
    """Further mm for each mm of height, since over a ridge it lies a little sideways too."""
    target_noise: float = 0.5
    """mm. On a cloud, a quadric takes in enough points to average their noise down to this."""
    min_radius_spacings: float = 2.5
    """A quadric's least radius, in point spacings: about 20 points for its six coefficients."""
    max_radius_spacings: float = 4.0
    """The most that averaging may widen it to, since a wider one flattens lips and eyelids."""
    min_radius: float = 1.5
    """mm. A dense cloud has no detail below this that a template could hold."""
    min_radius_noises: float = 3.0
    """The same in standard deviations of the noise, so that the points form a sheet."""
    min_depth_noises: float = 5.0
    """How far along the normal points are taken, in those units: the noise's tails stay in."""
    max_overhang: float = 0.4
    """Radii from a vertex to the middle of its points. Further, it hangs over a border or hole."""
    max_variance_ratio: float = 3.0
    """A quadric's variance over a single point's. Above it the quadric is extrapolating."""
    noise_margin: float = 2.0
    """Standard deviations of the noise that are added to the correspondence distance."""
    detail: float = 0.5
    """mm of true shape that a warp leaves. A sample this noisy moves its vertex half the way."""


@dataclass(frozen=True)
class RegistrationOptions(_Checked):
    """How the template is moved onto the scan. Each level of a B-spline halves its cells."""

    finest_cell: float = 10.0
    """mm. A few vertices wide: finer shape comes from sampling the surface."""
    fitted_levels: int = 3
    """Of the warp after the model's fit, which has left nothing coarser than 40 mm."""
    unfitted_levels: int = 5
    """Of a warp from the bare template, by surface or landmarks: from cells as large as a face."""
    pin_levels: int = 2
    """From the finest cell down, so that a user's landmark moves only what is near it."""
    gap_cell: float = 80.0
    """mm. Where no surface warp ran, a warp from this cell brings unobserved vertices along."""
    gap_levels: int = 4
    """Of that warp: down to the finest cell."""
    fitted_max_distance: float = 6.0
    """mm from the model's fit to a corresponding point. The fit is near, so further is not skin."""
    unfitted_max_distance: float = 20.0
    """The same from the bare template, which is as far off as two faces differ."""
    icp_max_distance: float = 20.0
    """mm between the pairs of the rigid ICP, for the same reason."""
    icp_points: int = 3000
    """About so many of the scan's points are ample for six unknowns."""
    vertices_per_cell: float = 6.0
    """Sampled for each round of a warp. More cost time, and a cell can't follow them."""
    min_vertices: int = 400
    """Sampled however coarse the cells, so that a partial face still has some."""
    min_correspondences: int = 10
    """With fewer the template has missed the scan, and the registration fails."""


@dataclass(frozen=True)
class VerdictLimits(_Checked):
    """Above what good fits reach on scans without noise. Distances are root mean squares."""

    residual: float
    """mm from the registered template to the scan."""
    drift: float
    """mm from the face's own mesh on the skin."""
    flipped_share: float
    """Of the triangles that are judged."""


@dataclass(frozen=True)
class VerdictOptions(_Checked):
    """When a mesh is flagged though its face isn't. These move no vertex.

    The default method on the model's own template adds nothing to the face's verdict.
    """

    fitted: VerdictLimits = VerdictLimits(1.0, 3.0, 0.006)
    """For the method "model", on a user's template or with a few of their landmarks."""
    unfitted: VerdictLimits = VerdictLimits(4.5, 8.0, 0.05)
    """For the other methods, which start from the bare template and slide more."""
    max_distance_from_face_space: float = 4.0
    """mm from the model's closest likely face, for those methods."""
    noise_weight: float = 0.7
    """The share of the scan's noise that survives averaging, and widens limits in quadrature."""
    min_coverage: float = 0.4
    """Of the face's area. A profile shows about half, and should pass."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.min_coverage >= 1:
            raise InputError(f"min_coverage is a share below 1, not {self.min_coverage}")


@dataclass(frozen=True)
class CorrespondenceOptions(_Checked):
    """All of them, in the order of the steps. None needs retraining."""

    template: TemplateOptions = TemplateOptions()
    scan_points: ScanPointOptions = ScanPointOptions()
    sampling: SamplingOptions = SamplingOptions()
    registration: RegistrationOptions = RegistrationOptions()
    verdict: VerdictOptions = VerdictOptions()


DEFAULT_OPTIONS = CorrespondenceOptions()


def checked_options(options: CorrespondenceOptions | None) -> CorrespondenceOptions:
    if not isinstance(options, CorrespondenceOptions | None):
        raise InputError(f"options must be CorrespondenceOptions, not {type(options).__name__}")
    return options or DEFAULT_OPTIONS
