"""People enrolled in one file, to identify and verify scans against."""

from nasion.gallery.calibration import Calibrated
from nasion.gallery.encoder import Encoder
from nasion.gallery.gallery import Gallery
from nasion.gallery.search import Candidate, Identification

__all__ = ["Calibrated", "Candidate", "Encoder", "Gallery", "Identification"]
