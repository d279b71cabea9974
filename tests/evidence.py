"""Verdicts and sources that are set by hand, so that tests of outputs need no hard scan."""

from dataclasses import replace

from nasion import Problem, Verdict

OK = Verdict((), 0.5, 0.9)
FLAGGED = Verdict(
    (Problem("covered", "=a patch, of $4$ cm², is covered"), Problem("mouth", "its mouth is open")),
    2.5,
    0.6,
)
FLAGGED_TEXT = "flagged: covered mouth"
FLAGGED_JSON = {
    "ok": False,
    "problems": [
        {"code": "covered", "sentence": "=a patch, of $4$ cm², is covered"},
        {"code": "mouth", "sentence": "its mouth is open"},
    ],
    "severity": 2.5,
    "coverage": 0.6,
}
NOT_MEASURED = {"nasion": "given", "gnathion": "estimated", "cheilion_left": "estimated"}


def judged(result, verdict):
    """A face or a mesh with this verdict. If it is flagged, some landmarks are not measured."""
    own = replace(result.verdict, **vars(verdict))
    source = dict.fromkeys(result.landmarks, "measured") | ({} if verdict.ok else NOT_MEASURED)
    return replace(result, verdict=own, landmarks=result.landmarks.with_evidence(source, own))
