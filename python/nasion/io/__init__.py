"""Scans, landmark files and manifests."""

from nasion.io.depth import from_depth, read_depth
from nasion.io.files import write_whole
from nasion.io.frames import read_frames
from nasion.io.landmark_files import read_landmark_table, read_landmarks, write_landmarks
from nasion.io.manifests import Entry, list_scans, read_manifest, write_manifest
from nasion.io.scans import read, write
from nasion.io.tables import csv_line, write_csv

__all__ = [
    "Entry",
    "csv_line",
    "from_depth",
    "list_scans",
    "read",
    "read_depth",
    "read_frames",
    "read_landmark_table",
    "read_landmarks",
    "read_manifest",
    "write",
    "write_csv",
    "write_landmarks",
    "write_manifest",
    "write_whole",
]
