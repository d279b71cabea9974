"""One decision from those on each look at a track."""

from collections.abc import Sequence
from dataclasses import replace

from nasion.gallery.looks import Look
from nasion.gallery.search import MAX_CANDIDATES, Candidate, Identification
from nasion.matchers.decisions import Comparison


def best_comparison(results: Sequence[tuple[Look, Comparison]]) -> Comparison:
    look, best = max(results, key=lambda each: each[1].score - _bar(*each))
    return replace(
        best,
        score=best.score - look.handicap,
        verdicts=(look.verdict,),
        parts=_with_handicap(best.parts, look),
    )


def best_identification(results: Sequence[tuple[Look, Identification]]) -> Identification:
    """Each subject scores as their best look. Looks of another kind may have another threshold."""
    margins = [
        (score - _bar(look, found), subject, look, found)
        for look, found in results
        for subject, score in found.candidates
    ]
    if not margins:
        return replace(results[-1][1], verdict=results[-1][0].verdict)
    margins.sort(key=lambda each: -each[0])
    _, _, look, best = margins[0]
    scores: dict[str, float] = {}
    for margin, subject, _, _ in margins:
        scores.setdefault(subject, best.threshold + margin)
    candidates = [Candidate(*each) for each in scores.items()][:MAX_CANDIDATES]
    parts = _with_handicap(best.parts, look)
    return replace(best, candidates=candidates, verdict=look.verdict, parts=parts)


def _bar(look: Look, result: Comparison | Identification) -> float:
    return result.threshold + look.handicap


def _with_handicap(parts: dict[str, float], look: Look) -> dict[str, float]:
    return parts and parts | {"track": -look.handicap}
