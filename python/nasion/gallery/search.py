"""Finding whose face a template shows."""

from dataclasses import dataclass
from typing import NamedTuple

from nasion.gallery.encoder import EncodedFace, Encoder
from nasion.gallery.index import Index
from nasion.gallery.tables import Tables
from nasion.matchers.decisions import Calibration, flag_note
from nasion.verdict import Verdict

_MAX_EXHAUSTIVE = 2048  # templates; up to here, all of them get the full score
# A larger gallery scores so many from the top of its short list, until the answer is plain.
_SHORTLIST_DEPTHS = (5, 16, 32, 64, 128, 256, 512, 1024, _MAX_EXHAUSTIVE)
_SHORTLIST_RESERVE = 8  # times the depth; a longer list costs little more than the pass for it
_CLEAR_STEPS = 2  # each makes a stranger's score ten times rarer
_MAX_CANDIDATES = 5  # as many as a person will check by eye


class Candidate(NamedTuple):
    subject: str
    score: float
    """That of the subject's best scan."""


@dataclass(frozen=True)
class Identification:
    candidates: list[Candidate]
    """The five likeliest subjects, the best first. A stranger has candidates too."""
    threshold: float
    verdict: Verdict | None = None
    """The probe's, which changes no score or decision. None if only its template was given."""

    @property
    def subject(self) -> str | None:
        """The best candidate if they pass the threshold, and None for a stranger."""
        best = self.candidates[:1]
        return best[0].subject if best and best[0].score > self.threshold else None

    def __str__(self) -> str:
        flag = flag_note(self.verdict)
        if not self.candidates:
            return f"unknown: nobody is enrolled{flag}"
        answer = "unknown: best" if self.subject is None else f"{self.subject}:"
        score = self.candidates[0].score
        return f"{answer} score {score:.2f}, threshold {self.threshold:.2f}{flag}"


def search(
    encoder: Encoder,
    tables: Tables,
    index: Index,
    probe: EncodedFace,
    calibration: Calibration,
    threshold: float,
) -> Identification:
    if len(index) <= _MAX_EXHAUSTIVE:
        scores = encoder.compare([probe], index.every_template(tables))[0]
        scored = dict(zip(index.scans, scores.tolist(), strict=True))
        return Identification(_candidates(tables, scored), threshold)

    scored, shortlist = {}, list[int]()

    def score(scans: list[int]) -> list[Candidate]:
        new = [scan for scan in scans if scan not in scored]
        scores = encoder.compare([probe], [tables.template(scan) for scan in new])[0]
        scored.update(zip(new, scores.tolist(), strict=True))
        return _candidates(tables, scored)

    for depth in _SHORTLIST_DEPTHS:
        if depth > len(shortlist):
            shortlist = index.shortlist(encoder.index_vector(probe), _SHORTLIST_RESERVE * depth)
        candidates = score(shortlist[:depth])
        if candidates[0].score > threshold or _stands_clear(candidates, calibration):
            break
    return Identification(score(index.scans_of(tables, candidates[0].subject)), threshold)


def _stands_clear(candidates: list[Candidate], calibration: Calibration) -> bool:
    """Whether the leader is a match on its own, and far ahead. Lookalikes come in crowds."""
    if len(candidates) < 2:
        return False
    clear_of_the_next = candidates[1].score + _CLEAR_STEPS * calibration.step
    return candidates[0].score > max(calibration.threshold(), clear_of_the_next)


def _candidates(tables: Tables, scored: dict[int, float]) -> list[Candidate]:
    best: dict[str, float] = {}
    for scan in sorted(scored, key=scored.__getitem__, reverse=True):
        best.setdefault(str(tables.subject(scan)), scored[scan])
        if len(best) == _MAX_CANDIDATES:
            break
    return [Candidate(*item) for item in best.items()]
