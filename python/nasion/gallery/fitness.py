"""Whether a face shows enough of itself to be enrolled."""

import math

from nasion.face.face import Face
from nasion.matchers.default.template import COVERINGS

# Millimetres on the mean face: the eyes, the nose and the cheeks, clear of a fringe and a beard.
_MIDDLE_HALF_WIDTH, _MIDDLE_HEIGHTS = 45, (-25, 42)
_MAX_COVERED_SHARE = 0.25  # of that; a hand over one cheek takes more
_MAX_TURN = 45  # degrees; the far cheek is lost beyond it
_MIN_MERGED_COVERAGE = 0.9  # a face that shows more was merged from views, and has no one turn


def why_unfit(face: Face) -> str | None:
    for problem in face.verdict.problems:
        if problem.code in COVERINGS:
            return str(problem)
    x, y, _ = face.model.mean.T
    middle = (abs(x) < _MIDDLE_HALF_WIDTH) & (y > _MIDDLE_HEIGHTS[0]) & (y < _MIDDLE_HEIGHTS[1])
    areas = face.model.vertex_areas * middle
    if (covered := areas[face.covered].sum() / areas.sum()) > _MAX_COVERED_SHARE:
        return f"{covered:.0%} of its eyes, nose and cheeks is covered"
    turn = math.degrees(math.acos(max(-1, min(face.view[2], 1))))
    if turn > _MAX_TURN and face.verdict.coverage < _MIN_MERGED_COVERAGE:
        return f"it is turned {turn:.0f}° from the scanner, over {_MAX_TURN}°"
    return None
