"""Finding whose face a template shows."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from nasion.gallery.index import Index
from nasion.gallery.tables import Tables
from nasion.matchers.default import DefaultMatcher, FaceTemplate

_SMALL = 2000  # templates; up to here, all of them get the full score
_SHORTLISTS = (8, 64, 512, _SMALL)  # a larger gallery tries each, until someone passes
_MOST_CANDIDATES = 5


class Candidate(NamedTuple):
    subject: str
    score: float
    """That of the subject's best scan."""


@dataclass(frozen=True)
class Identification:
    candidates: list[Candidate]
    """The five likeliest subjects, the best first. A stranger has candidates too."""
    threshold: float

    @property
    def subject(self) -> str | None:
        """The best candidate if they pass the threshold, and None for a stranger."""
        best = self.candidates[:1]
        return best[0].subject if best and best[0].score > self.threshold else None

    def __str__(self) -> str:
        if not self.candidates:
            return "unknown: nobody is enrolled"
        verdict = "unknown: best" if self.subject is None else f"{self.subject}:"
        return f"{verdict} score {self.candidates[0].score:.2f}, threshold {self.threshold:.2f}"


def search(tables: Tables, index: Index, probe: FaceTemplate, threshold: float) -> Identification:
    matcher = DefaultMatcher()
    if len(index) <= _SMALL:
        scans, scores = index.scans, matcher.compare([probe], index.every_template(tables))[0]
    else:
        scores = np.empty(0)
        for length in _SHORTLISTS:
            scans = index.shortlist(probe, length)
            more = [tables.template(scan) for scan in scans[len(scores) :]]
            scores = np.append(scores, matcher.compare([probe], more)[0])
            if scores.max() > threshold:
                break

    best: dict[str, float] = {}
    for place in np.argsort(-scores, kind="stable").tolist():
        best.setdefault(str(tables.subject(scans[place])), float(scores[place]))
        if len(best) == _MOST_CANDIDATES:
            break
    return Identification([Candidate(*item) for item in best.items()], threshold)
