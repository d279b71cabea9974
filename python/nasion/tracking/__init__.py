"""Following every face of a depth video, and fusing each into one scan."""

from nasion.tracking.options import TrackerOptions
from nasion.tracking.track import Track
from nasion.tracking.tracker import Tracker

__all__ = ["Track", "Tracker", "TrackerOptions"]
