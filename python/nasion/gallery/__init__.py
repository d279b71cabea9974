"""People enrolled in one file, to identify and verify scans against."""

from nasion.gallery.calibration import Calibrated
from nasion.gallery.encoder import Encoder
from nasion.gallery.gallery import Gallery
from nasion.gallery.search import Candidate, Identification
from nasion.gallery.track_enrollment import Enrolled

__all__ = ["Calibrated", "Candidate", "Encoder", "Enrolled", "Gallery", "Identification"]
