"""Scores from an earlier run, reused while the gallery is unchanged."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import numpy as np

from nasion.batch import Cache
from nasion.evaluation.metrics.scores import Scores
from nasion.evaluation.protocols import Split
from nasion.evaluation.scoring import Scorer


def cache_key(label: str, split: Split) -> str:
    """The name in the cache of a matcher's scores in a test."""
    return f"scores/{label}/{split.name}"


@contextmanager
def cached_rows(
    cache: Cache | None,
    label: str,
    scorer: Scorer,
    split: Split,
    digests: Mapping[int, str],
    scores: Scores,
) -> Iterator[dict[int, int]]:
    """Fill the rows that are known, and give the row of each probe that is still to be scored.

    On leaving, even by Ctrl-C, the rows scored so far are kept.
    """
    name = cache_key(label, split)
    gallery = [(digests.get(i), scorer.entries[i].subject) for i in split.training or split.probes]
    probes = [digests.get(index) for index in split.probes]
    if cache and (kept := cache.load(name)) and kept["gallery"] == gallery:
        earlier = {digest: row for row, digest in enumerate(kept["probes"]) if digest}
        for row, digest in enumerate(probes):
            if digest in earlier:
                scores.matrix[row] = kept["scores"][earlier[digest]]
        del kept
    blank = np.asarray(np.isnan(scores.matrix).all(axis=1))
    rows = {i: row for row, i in enumerate(split.probes) if blank[row] and i in scorer.templates}
    try:
        yield rows
    finally:
        if cache:  # also with nothing new, since a probe may have left
            cache.save(name, {"gallery": gallery, "probes": probes, "scores": scores.matrix})
