"""The properties of a range scanner."""

import math
from dataclasses import dataclass

from nasion.errors import InputError
from nasion.geometry.raster import Camera

# Changing any number in this file changes the scans that the parameters are trained on.
_LASER_AREA = 40_000  # mm² of head and neck that a laser scan covers, on average
_DEPTH_CAMERA_FOCAL = 365.0  # pixels; that of a common time-of-flight camera


@dataclass(frozen=True)
class Scanner:
    """Start from `Scanner.laser()` or `Scanner.depth_camera()`. Lengths are millimetres."""

    distance: float
    """From the scanner to the face."""
    spacing: float
    """Between neighbouring points at that distance."""
    field: tuple[float, float]
    """The width and height seen at that distance."""
    mesh: bool
    """A mesh with y up and z towards the scanner; otherwise a cloud with y down and z away."""
    noise: float
    """The standard deviation of the depth, on a bright surface seen head-on."""
    distortion: float
    """That of a smooth depth error, which differs from scan to scan."""
    grazing: float
    """Surfaces that slant by more degrees than this are lost."""
    step: float = 0.0
    """Depths are rounded to multiples of this."""
    blur: float = 0.0
    """The share of a depth that comes from the neighbouring pixels."""
    ripple: float = 0.0
    """The standard deviation of a depth error that neighbouring pixels share."""
    shadow: float = 0.0
    """The width of the strip lost on one side of an outline, where the colour camera can't see."""
    flying: float = 0.0
    """The share of pixels on an outline that land between it and what is behind."""
    spikes: float = 0.0
    """The share of all points that are far off the surface."""
    holes: float = 0.0
    """The mean number of patches lost from a scan."""
    hair_loss: float = 0.0
    """The share of dark hair that returns nothing."""
    color_shift: float = 0.0
    """How far the colours typically lie from the points that they belong to."""

    def __post_init__(self) -> None:
        if not all(0 < length < math.inf for length in (self.distance, self.spacing, *self.field)):
            raise InputError("a scanner's distance, spacing and field must be positive")

    @classmethod
    def laser(cls, points: int = 4000) -> "Scanner":
        """A light-stripe scanner that gives a mesh of about so many points."""
        if points < 1:
            raise InputError(f"a scan needs at least one point, not {points}")
        return cls(
            distance=1000,
            spacing=math.sqrt(_LASER_AREA / points),
            field=(250, 290),
            mesh=True,
            noise=0.25,
            distortion=0.2,
            grazing=78,
            spikes=0.001,
            holes=1.5,
            hair_loss=0.6,
            color_shift=0.5,
        )

    @classmethod
    def depth_camera(cls, distance: float = 800, step: float = 4) -> "Scanner":
        """A time-of-flight camera that gives a bare cloud of head and shoulders."""
        return cls(
            distance=distance,
            spacing=distance / _DEPTH_CAMERA_FOCAL,
            field=(0.35 * distance, max(0.38 * distance, 320)),
            mesh=False,
            noise=1.3 + distance / 1400,
            distortion=1.0,
            grazing=86,
            step=step,
            blur=0.55,
            ripple=1.3,
            shadow=5,
            flying=0.55,
            spikes=0.0005,
            holes=0.5,
            hair_loss=0.04,
            color_shift=2.5,
        )

    @property
    def camera(self) -> Camera:
        columns, rows = (max(round(side / self.spacing), 2) for side in self.field)
        return Camera((rows, columns), self.distance / self.spacing, perspective=True)
