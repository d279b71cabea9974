"""Simulated people and scanners, with the truth about every scan.

The shipped parameters are trained on these scans. Changing a number in this package, or the order
of its random draws, changes the training data and the benchmarks' scans. Numbers that tune the
population or a scanner are named; those that only draw a shape are millimetres in the head's frame.
"""

from nasion.simulate.anatomy import Anatomy, random_anatomy
from nasion.simulate.capture import CAPTURE_NAMES, Capture, Light, random_capture
from nasion.simulate.dataset import write_dataset
from nasion.simulate.head import HeadModel
from nasion.simulate.head_from_face import head_from_face
from nasion.simulate.mesh import Label
from nasion.simulate.person import Person
from nasion.simulate.scanner import Scanner
from nasion.simulate.simulator import Shot, Simulator

__all__ = [
    "CAPTURE_NAMES",
    "Anatomy",
    "Capture",
    "HeadModel",
    "Label",
    "Light",
    "Person",
    "Scanner",
    "Shot",
    "Simulator",
    "head_from_face",
    "random_anatomy",
    "random_capture",
    "write_dataset",
]
