"""Scans, landmark files and manifests."""

from nasion.io.files import write_whole
from nasion.io.manifests import Entry, list_scans, read_manifest, write_manifest
from nasion.io.scans import read, write
from nasion.io.tables import csv_line, write_csv

__all__ = [
    "Entry",
    "csv_line",
    "list_scans",
    "read",
    "read_manifest",
    "write",
    "write_csv",
    "write_manifest",
    "write_whole",
]
