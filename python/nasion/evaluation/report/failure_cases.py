"""The comparisons that a matcher got most wrong, and pictures of their scans."""

from dataclasses import dataclass
from io import BytesIO

import numpy as np

from nasion.batch import Task
from nasion.errors import NasionError
from nasion.evaluation.result import Result
from nasion.face.face import Face
from nasion.io import Entry
from nasion.plots.scans import thumbnail
from nasion.scan import Scan

_PIXELS = 176  # of a side; enough to recognise a face
_JPEG_QUALITY = 85  # of 100; no artefacts show, and the page stays small


@dataclass(frozen=True)
class Pair:
    probe: Entry
    reference: Entry
    score: float
    remark: str
    """How this score stands among those of the other kind."""


def worst_pairs(result: Result, genuine: bool, count: int) -> list[Pair]:
    """The lowest genuine scores or the highest impostor scores, at most one for two subjects."""
    scores = result.scores
    kind = scores.mates() if genuine else ~scores.same_subject()
    severity = np.where(
        kind & ~np.isnan(scores.matrix), scores.matrix, np.inf if genuine else -np.inf
    )
    severity *= -1 if genuine else 1
    columns = severity.argmax(axis=1)
    worst = severity[np.arange(len(columns)), columns]
    del severity
    others = scores.impostor() if genuine else scores.genuine()
    pairs: dict[frozenset[str], Pair] = {}
    for row in np.argsort(-worst, kind="stable"):
        if len(pairs) == count or worst[row] == -np.inf:
            break
        probe, reference = scores.probes[row], scores.references[columns[row]]
        if (subjects := frozenset([probe.subject, reference.subject])) not in pairs:
            score = float(scores.matrix[row, columns[row]])
            beyond = np.count_nonzero(others >= score if genuine else others <= score)
            stands = "impostor scores are as high" if genuine else "genuine scores are as low"
            pairs[subjects] = Pair(
                probe, reference, score, f"{beyond:,} of {len(others):,} {stands}"
            )
    return list(pairs.values())


def picture(task: Task) -> bytes:
    """A JPEG of the face, else of the whole scan: its shape, and below that its colour."""
    from PIL import Image

    subject: Scan | Face
    try:
        subject = task.find_face()
    except NasionError:
        subject = task.scan
    kinds = (False,) if task.scan.colors is None else (False, True)
    buffer = BytesIO()
    image = np.vstack([thumbnail(subject, _PIXELS, color) for color in kinds])
    Image.fromarray(image).save(buffer, "JPEG", quality=_JPEG_QUALITY)
    return buffer.getvalue()
