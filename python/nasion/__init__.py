"""3D face landmarks, dense correspondence and recognition."""

from nasion.correspondence import correspond
from nasion.errors import (
    FitError,
    GalleryError,
    InputError,
    NasionError,
    NoFaceError,
    PoorScanError,
    ReadError,
    WriteError,
)
from nasion.evaluation import equal_error_rate, evaluate
from nasion.face.finder import find_face, find_landmarks
from nasion.gallery import Gallery
from nasion.geometry import KDTree, closest_points, fit_bspline, icp, mean_curvature, spin_images
from nasion.io import from_depth, read, write
from nasion.landmarks import LANDMARK_NAMES
from nasion.matchers import make_matcher
from nasion.matchers.default import compare
from nasion.scan import Scan
from nasion.threads import set_threads

__all__ = [
    "LANDMARK_NAMES",
    "FitError",
    "Gallery",
    "GalleryError",
    "InputError",
    "KDTree",
    "NasionError",
    "NoFaceError",
    "PoorScanError",
    "ReadError",
    "Scan",
    "WriteError",
    "closest_points",
    "compare",
    "correspond",
    "equal_error_rate",
    "evaluate",
    "find_face",
    "find_landmarks",
    "fit_bspline",
    "from_depth",
    "icp",
    "make_matcher",
    "mean_curvature",
    "read",
    "set_threads",
    "spin_images",
    "write",
]
__version__ = "0.1.0"
