"""The properties of a range scanner."""

import math
from dataclasses import dataclass, replace

from nasion.errors import InputError
from nasion.geometry.raster import Camera

# Changing any number in this file changes the scans that the parameters are trained on.
_LASER_AREA = 40_000  # mm² of head and neck that a laser scan covers, on average
_DEPTH_CAMERA_FOCAL = 365.0  # pixels; that of a common time-of-flight camera
_ROOM_CAMERA_SIZE = (512, 424)  # that camera's columns and rows
_NEAR_CAMERA_FOCAL, _NEAR_CAMERA_SIZE = 300.0, (320, 240)  # pixels; those of a phone's front camera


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

    @classmethod
    def room_camera(cls, distance: float = 800) -> "Scanner":
        """The same camera's whole frame of 512 × 424, in whole millimetres, for video."""
        camera = cls.depth_camera(distance, step=1)
        columns, rows = _ROOM_CAMERA_SIZE
        return replace(camera, field=(columns * camera.spacing, rows * camera.spacing))

    @classmethod
    def near_camera(cls, distance: float = 450) -> "Scanner":
        """A cleaner camera of 320 × 240 at arm's length, in tenths of a millimetre, for video."""
        spacing, (columns, rows) = distance / _NEAR_CAMERA_FOCAL, _NEAR_CAMERA_SIZE
        return replace(
            cls.depth_camera(distance, step=0.1),
            spacing=spacing,
            field=(columns * spacing, rows * spacing),
            noise=0.7,
            distortion=0.3,
            grazing=80,
            ripple=0.4,
            shadow=3,
            flying=0.2,
            spikes=0.0001,
            holes=0.2,
            color_shift=1.0,
        )

    @property
    def camera(self) -> Camera:
        columns, rows = (max(round(side / self.spacing), 2) for side in self.field)
        return Camera((rows, columns), self.distance / self.spacing, perspective=True)
