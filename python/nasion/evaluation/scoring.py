"""Fitting one matcher and scoring its probes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from nasion.arrays import Floats, as_numbers
from nasion.errors import InputError, NasionError
from nasion.evaluation.metrics.scores import Scores
from nasion.evaluation.protocols import Split
from nasion.io import Entry
from nasion.matchers import Matcher

# Probes in one call: few enough for progress to show, and for Ctrl-C to be felt.
_BLOCK = 16
_LARGEST = np.finfo(np.float64).max


@dataclass
class Scorer:
    """One matcher, with its templates by position in the manifest. Failed scans have none."""

    matcher: Matcher
    entries: Sequence[Entry]
    templates: Mapping[int, Any]
    failures: dict[int, str] = field(default_factory=dict)
    """Why a scan that has a template got no scores."""
    _fitted: tuple[list[int], list[str]] | None = None

    def empty_scores(self, split: Split) -> Scores:
        """The test's table, all NaN."""
        probes = [self.entries[i] for i in split.probes]
        if split.all_pairs:
            return Scores(np.full((len(probes),) * 2, np.nan), probes, probes, all_pairs=True)
        first: dict[str, Entry] = {}
        for index in sorted(split.training, key=lambda i: i not in self.templates):
            first.setdefault(self.entries[index].subject, self.entries[index])
        references = [first[subject] for subject in sorted(first)]
        return Scores(np.full((len(probes), len(references)), np.nan), probes, references)

    def score_subjects(self, split: Split, rows: dict[int, int], scores: Scores) -> Iterator[int]:
        """Fill these probes' rows against the subjects of the test's training scans."""
        columns = {entry.subject: column for column, entry in enumerate(scores.references)}
        labels = {i: self.entries[i].subject for i in split.training if i in self.templates}
        return self.score(labels, rows, columns, scores.matrix)

    def score(
        self, labels: dict[int, str], rows: dict[int, int], columns: dict[str, int], matrix: Floats
    ) -> Iterator[int]:
        """Enrol scans under their labels and fill the probes' rows. Yields how many at a time."""
        probes = list(rows)
        try:
            self.fit(labels)
        except NasionError as error:
            self.failures.update(dict.fromkeys(probes, f"nobody could be enrolled: {error}"))
            return
        order = [columns[subject] for subject in self.matcher.subjects_]
        for start in range(0, len(probes), _BLOCK):
            block = probes[start : start + _BLOCK]
            matrix[np.ix_([rows[probe] for probe in block], order)] = self._rows_or_nan(block)
            yield len(block)

    def fit(self, labels: dict[int, str]) -> None:
        wanted = list(labels), list(labels.values())
        if not labels:
            raise InputError("every gallery scan failed")
        if wanted != self._fitted:
            self._fitted = None
            self.matcher.fit([self.templates[index] for index in labels], wanted[1])
            self._fitted = wanted

    def _rows_or_nan(self, probes: list[int]) -> Floats:
        try:
            return self.rows(probes)
        except InputError:
            raise
        except NasionError as error:
            if len(probes) > 1:
                return np.concatenate([self._rows_or_nan([probe]) for probe in probes])
            self.failures[probes[0]] = str(error)
            return np.full((1, len(self.matcher.subjects_)), np.nan)

    def rows(self, probes: list[int]) -> Floats:
        found = as_numbers(self.matcher.scores([self.templates[i] for i in probes]), "scores")
        if found.shape != (shape := (len(probes), len(self.matcher.subjects_))):
            name = type(self.matcher).__name__
            raise InputError(
                f"{name}.scores gave shape {found.shape}, not (probes, subjects) {shape}"
            )
        rows: Floats = np.minimum(found.astype(np.float64), _LARGEST)
        return rows

    def settle(self, split: Split, scores: Scores) -> None:
        """Make each NaN that the matcher gave a failure, of a reference or else of its probe.

        Merely leaving such scores out would hide whatever errors they stand for.
        """
        missing = np.isnan(scores.matrix)
        dead_rows, dead_columns = missing.all(axis=1), missing.all(axis=0)
        if split.all_pairs:
            np.fill_diagonal(missing, False)
        failed = dead_rows | missing[:, ~dead_columns].any(axis=1)
        scores.matrix[failed] = np.nan
        blamed = [split.probes[row] for row in np.flatnonzero(failed)]
        if not dead_rows.all():
            dead = {scores.references[column].subject for column in np.flatnonzero(dead_columns)}
            blamed += [index for index in split.training if self.entries[index].subject in dead]
        for index in set(blamed) & set(self.templates):
            self.failures.setdefault(index, "the matcher gave NaN for a score")
