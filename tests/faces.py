"""Simulated faces that several test modules share, each found once."""

from dataclasses import replace
from functools import cache

import numpy as np

from bench import traits
from nasion import NoFaceError, find_face
from nasion.simulate import Scanner, Simulator

LASER, CAMERA = Scanner.laser(), Scanner.depth_camera()
CHANGES = {
    **traits.SHARED_TRAITS,
    **traits.COLOR_FAULTS,
    "in grey": lambda scan, _: traits.in_grey(scan),
    "without colour": lambda scan, _: traits.without_color(scan),
}
_simulator = cache(Simulator)


def simulated_face(person, capture="frontal1", scanner=LASER):
    return _found(person, capture, scanner)


@cache
def _found(person, capture, scanner):
    shot = _simulator().scan(_simulator().person(person), capture, scanner)
    try:
        return find_face(shot.scan)
    except NoFaceError:  # the finder has tests of its own
        return find_face(shot.scan, shot.landmarks)


@cache
def camera_face(person, capture="frontal1", change=None, scanner=CAMERA):
    """From a depth camera. change: one of `CHANGES`."""
    face = simulated_face(person, capture, scanner)
    if change is None:
        return face
    return find_face(CHANGES[change](face.scan, np.random.default_rng(person)))


def posed_face(person, capture, scanner=LASER):
    """For a `Capture`, which has no name."""
    return find_face(_simulator().scan(_simulator().person(person), capture, scanner).scan)


def flagged(face, code):
    """The same fit, with one more problem in its verdict."""
    return replace(face, verdict=face.verdict.judged(code, f"it is flagged {code}", 2))
