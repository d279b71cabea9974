"""The numbers that tune correspondence, a group for each step.

None of them needs retraining: no trained parameter is fitted to corresponded meshes. All but those
of the verdict move vertices, so the meshes of one shape model should share them.

Lengths are millimetres on an adult's face; a child's is enlarged to that size first.
"""

from dataclasses import dataclass, field

from nasion.errors import InputError
from nasion.face.sampling import SamplingOptions
from nasion.options import CheckedOptions


@dataclass(frozen=True)
class TemplateOptions(CheckedOptions):
    """How a template is tied to the face model."""

    max_landmark_distance: float = 10.0
    """mm from a user's template. A landmark that is further off is in another frame or unit."""
    max_model_distance: float = 3.0
    """mm. A vertex within this of the model is part of the face; the rest are ears, neck, scalp."""
    max_beyond_model: float = 35.0
    """mm. A template that reaches further has ears, neck or scalp, and rides on the whole head."""
    deformation_falloff: float = 25.0
    """mm beyond the model over which its local shape fades out, so that no crease forms."""
    min_eyelid_motion: float = 1.0
    """mm. What a blink moves this far is eyelid, which folds, and so may flip triangles."""
    face_space_vertices: int = 600
    """The sample for the distance from face space: several coordinates for each mode."""
    face_space_regularization: float = 4.0
    """mm² over that sample for a weight of one standard deviation, so that unlikely faces cost."""


@dataclass(frozen=True)
class ScanPointOptions(CheckedOptions):
    """Which points join the finder's skin in the surface that is registered to."""

    max_density_ratio: float = 2.0
    """Neighbours of a typical point, over an even spread's. Above it a mesh is adaptive."""
    max_fit_distance: float = 2.0
    """mm. On an adaptive mesh, points this near the fit are corners of large triangles."""
    max_periphery_distance: float = 20.0
    """mm from a template's ears, neck and scalp, which the model places only roughly."""


@dataclass(frozen=True)
class RegistrationOptions(CheckedOptions):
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
class VerdictLimits(CheckedOptions):
    """Above what good fits reach on scans without noise. Distances are root mean squares."""

    residual: float
    """mm from the registered template to the scan."""
    drift: float
    """mm from the face's own mesh on the skin."""
    flipped_share: float
    """Of the triangles that are judged."""


@dataclass(frozen=True)
class VerdictOptions(CheckedOptions):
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
class CorrespondenceOptions(CheckedOptions):
    """All of them, in the order of the steps. None needs retraining."""

    template: TemplateOptions = TemplateOptions()
    scan_points: ScanPointOptions = ScanPointOptions()
    sampling: SamplingOptions = field(default_factory=SamplingOptions)
    registration: RegistrationOptions = RegistrationOptions()
    verdict: VerdictOptions = VerdictOptions()


DEFAULT_OPTIONS = CorrespondenceOptions()


def checked_options(options: CorrespondenceOptions | None) -> CorrespondenceOptions:
    if not isinstance(options, CorrespondenceOptions | None):
        raise InputError(f"options must be CorrespondenceOptions, not {type(options).__name__}")
    return options or DEFAULT_OPTIONS
