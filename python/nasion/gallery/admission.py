"""Whether a new scan bears the right name, by the people who are enrolled."""

from nasion.gallery.encoder import AdaptiveEncoder
from nasion.gallery.scoring import Scorer
from nasion.gallery.search import likeliest_subjects
from nasion.matchers.decisions import FALSE_ACCEPT_RATE

_MAX_STRANGER_SCORE = -3.0  # a log likelihood ratio: twenty times likelier for a stranger
_SHORTLIST, _RIVALS = 32, 2  # scans, and their best subjects, that a new face is compared with


def why_misnamed(scorer: Scorer, subject: str, is_theirs: bool = False) -> str | None:
    """Whether the probe is plainly someone else's, or plainly not this subject's.

    is_theirs: whether another scan of the same track has shown that it is like the subject.
    """
    if not len(scorer.index):
        return None
    shortlist = scorer.index.shortlist(scorer.encoder.index_vector(scorer.probe), _SHORTLIST)
    rivals = likeliest_subjects(scorer, shortlist, _RIVALS)
    matches = scorer.matches(list(dict.fromkeys([subject, *rivals])))
    threshold = scorer.threshold(FALSE_ACCEPT_RATE, scorer.index.subject_count)
    if (best := matches[0]).subject != subject and best.score > threshold:
        return f"it seems to be {best.subject!r}, who is enrolled (score {best.score:.1f})"
    if is_theirs:
        return None
    own = next((match for match in matches if match.subject == subject), None)
    if own and isinstance(scorer.encoder, AdaptiveEncoder) and own.pair_score < _MAX_STRANGER_SCORE:
        return f"it is not like the scans that {subject!r} has (score {own.pair_score:.1f})"
    return None
