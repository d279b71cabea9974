"""3D face landmarks, dense correspondence and recognition."""

from nasion.errors import NasionError, NoFaceError, ReadError
from nasion.scan import Scan
from nasion.threads import set_threads

__all__ = ["NasionError", "NoFaceError", "ReadError", "Scan", "set_threads"]
__version__ = "0.1.0"
