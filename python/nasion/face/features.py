"""Conde's detectors in any frame: the nose tip and the inner eye corners, by their spin images.

A candidate is a row of six numbers: a point, and the axis on which it leaves the surface.
"""

from collections.abc import Sequence

import numpy as np

from nasion._core import face as _native
from nasion._core import geometry as _kernels
from nasion.arrays import Floats
from nasion.face.classifiers import classifier

SPACING = 5.0  # millimetres between the points that the detectors work on
APART = 6.5  # and between nose candidates
_MOST_JUTTING = 6000
_NOSE_RADIUS, _EYE_RADIUS, _BINS = 75.0, 40.0, 15


def nose_candidates(points: Floats, apart: float = APART) -> tuple[Floats, Floats]:
    """The points that jut most within `apart` millimetres, and their spin images."""
    return _with_images(points, _native.jutting_points(points, apart, _MOST_JUTTING), _NOSE_RADIUS)


def eye_candidates(points: Floats, nose: Floats) -> tuple[Floats, Floats]:
    """The deepest points of the hollows around a nose, and their spin images."""
    return _with_images(points, _native.hollows_near(points, nose), _EYE_RADIUS)


def find_noses(points: Floats, aparts: Sequence[float] = (APART, 4.5)) -> Floats:
    """The candidates most like a nose tip, the best first.

    The rim of a hole beside the nose can jut more than its tip and hide it. So if no candidate
    looks like a nose, they are taken closer together.
    """
    for apart in aparts:
        noses, best = _ranked("nose", *nose_candidates(points, apart))
        if best > 0:
            break
    return noses


def find_eye_corners(points: Floats, nose: Floats) -> Floats:
    """The candidates most like an inner eye corner, the best first."""
    return _ranked("eye", *eye_candidates(points, nose))[0]


def _with_images(points: Floats, candidates: Floats, radius: float) -> tuple[Floats, Floats]:
    images = _kernels.spin_images(points, candidates[:, :3], candidates[:, 3:], radius, _BINS)
    # Between the roots of two histograms, the Euclidean distance is Hellinger's.
    return candidates, np.sqrt(images).reshape(-1, _BINS**2)


def _ranked(name: str, candidates: Floats, images: Floats) -> tuple[Floats, float]:
    """The candidates, the best first, and its score."""
    scores = classifier(name).decide(images)
    return candidates[np.argsort(-scores, kind="stable")], float(scores.max(initial=-np.inf))
