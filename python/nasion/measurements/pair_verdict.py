"""Whether two scans can be compared: of one person, and with one expression.

Each judgement is the geometric mean of cues that fail in different ways, each over its limit. The
limits were set on simulated people, real meshes and real depth-camera pairs.
"""

import math
from functools import cache
from statistics import geometric_mean

import numpy as np

from nasion.arrays import Floats, transformed
from nasion.face.face import Face
from nasion.geometry import fit_rigid
from nasion.measurements.broad_change import MIN_GROWTH
from nasion.measurements.regions import UPPER_FACE, region_mask
from nasion.measurements.sheet import template_sheet
from nasion.measurements.superimposition import Superimposition
from nasion.models.face_model import FaceModel
from nasion.verdict import Problem, Verdict

# For one person, in millimetres and in the two scans' joint noise. No operation moves these much.
_MAX_DETAIL = (0.2, 0.33)  # the fine shapes of the stable region
_MAX_CLOSEST = (0.5, 0.42)  # the distance within which the closest part of the face lies
_CLOSEST_SHARE = 0.4  # that part
_MAX_UPPER_FACE = (1.2, 0.42)  # the fitted upper face and nose, without expression

_MAX_STABLE_NOISE = (0.25, 1.0)  # likewise, for a region that has not changed
_MAX_SUSPECTED = 3000.0  # mm³ of a broad change that is too faint to count

_WIDTH, _HEIGHT = ("cheilion_right", "cheilion_left"), ("labiale_superius", "labiale_inferius")
# A share of the full expression in the fit, and for the mouth's a length that changes with it, in
# millimetres. Swollen cheeks may be fitted as a smile, but they don't widen the mouth.
_MOUTH_LIMITS = {
    "smile": (0.25, _WIDTH, 4.0),
    "open_mouth": (0.15, _HEIGHT, 5.0),
    "pucker": (0.35, _WIDTH, 4.0),
}
_EYE_LIMITS = {"brows_up": 0.35, "frown": 0.6, "blink": 0.5}
_MAX_MOUTH_CHANGE = 9.0  # mm in either length; a noisy scan's fit can miss the expression itself
_MIN_MOVEMENT = (0.2, 0.7)  # a share of the lips or eyes, and the millimetres by which it moves
_TINY = 1e-9  # a geometric mean takes no zero


def both_verdicts(before: Verdict, after: Verdict) -> Verdict:
    """Each code once, with a sentence that says which scan has it."""
    sentences: dict[str, list[str]] = {}
    for when, verdict in (("before", before), ("after", after)):
        for problem in verdict.problems:
            sentences.setdefault(problem.code, []).append(f"{when}: {problem}")
    problems = tuple(Problem(code, "; ".join(said)) for code, said in sentences.items())
    severity = max(before.severity, after.severity)
    return Verdict(problems, severity, min(before.coverage, after.coverage))


def judge_pair(verdict: Verdict, before: Face, after: Face, found: Superimposition) -> Verdict:
    """The faces are at the scale that makes the first an adult."""
    unlikeness = _unlikeness(before, after, found)
    sentence = "the scans seem to be of two people, or of a child who has grown much"
    verdict = verdict.judged("different_people", sentence, unlikeness)
    if unlikeness > 1:  # two people's mouths differ at rest
        return verdict
    if growth := found.broad.growth:
        how = "larger" if growth > 0 else "smaller"
        sentence = f"the face is {abs(growth):.1%} {how} as a whole, so no region of it is stable"
        verdict = verdict.judged("growth", sentence, abs(growth) / MIN_GROWTH)
    expression = _expression_change(before, after, found.distances)
    sentence = "the scans seem to show two expressions, which would count as change"
    verdict = verdict.judged("different_expressions", sentence, expression)
    if expression > 1 or growth:
        return verdict
    least, noises = _MAX_STABLE_NOISE
    limit = least + noises * math.hypot(before.noise, after.noise)
    sentence = "even the stable region differs, so a broad, low change may go uncounted"
    severity = max(found.noise / limit, found.broad.suspected / _MAX_SUSPECTED)
    return verdict.judged("unstable", sentence, severity)


def _unlikeness(before: Face, after: Face, found: Superimposition) -> float:
    model, noise = before.model, math.hypot(before.noise, after.noise)
    sizes = np.abs(template_sheet(model).graph.smoothed(found.distances, 2))
    upper = region_mask([*UPPER_FACE, "nose"], model)
    old, new = (face.size * model.shape(face.identity)[upper] for face in (before, after))
    apart = np.linalg.norm(transformed(old, fit_rigid(old, new)) - new, axis=1)
    cues = (
        (found.detail, _MAX_DETAIL),
        (np.nanquantile(sizes, _CLOSEST_SHARE), _MAX_CLOSEST),
        (np.median(apart), _MAX_UPPER_FACE),
    )
    return geometric_mean(_TINY + cue / (least + noises * noise) for cue, (least, noises) in cues)


def _expression_change(before: Face, after: Face, distances: Floats) -> float:
    model = before.model
    shares = np.abs(_named_from_weights(model) @ (after.expression - before.expression))
    changes = {
        ends: abs(_length(after, ends) - _length(before, ends)) for ends in (_WIDTH, _HEIGHT)
    }
    mouth, eyes = [change / _MAX_MOUTH_CHANGE for change in changes.values()], [0.0]
    for name, share in zip(model.named_expressions, shares, strict=True):
        if name in _MOUTH_LIMITS:
            max_share, ends, max_change = _MOUTH_LIMITS[name]
            mouth.append(math.sqrt(share / max_share * changes[ends] / max_change))
        elif name in _EYE_LIMITS:
            eyes.append(share / _EYE_LIMITS[name])
    # Two fits of one shape may differ, so the map must show that something moved.
    return max(
        float(np.fmin(max(cues), _movement(distances[region_mask(region, model)])))
        for cues, region in ((mouth, "lips"), (eyes, "eyes"))
    )


def _movement(distances: Floats) -> float:
    """Of a region, over its limit; NaN if most of it is unseen."""
    sizes = np.abs(distances[~np.isnan(distances)])
    share, least = _MIN_MOVEMENT
    return (
        float(np.quantile(sizes, 1 - share)) / least if 2 * len(sizes) > len(distances) else np.nan
    )


def _length(face: Face, ends: tuple[str, str]) -> float:
    return face.landmarks.distance(*ends) * float(np.linalg.norm(face.face_from_scan[0, :3]))


@cache
def _named_from_weights(model: FaceModel) -> Floats:
    """Gives the mix of named expressions whose shape is nearest to that of some weights."""
    modes = model.expression.reshape(len(model.expression), -1)
    named = np.array(list(model.named_expressions.values())) @ modes
    return np.asarray(np.linalg.lstsq(named.T, modes.T, rcond=None)[0])
