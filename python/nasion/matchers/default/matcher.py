"""The default matcher."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from functools import cache
from numbers import Real
from pathlib import Path
from typing import ClassVar

import numpy as np

from nasion.arrays import Floats, Ints
from nasion.errors import InputError, PoorScanError
from nasion.face.face import Face
from nasion.face.finder import as_face
from nasion.matchers.base import PairwiseMatcher, check_positive
from nasion.matchers.decisions import Calibration
from nasion.matchers.default.score import (
    PARTS,
    TRAINED_OPTIONS,
    ScoreOptions,
    contributions,
    gather_evidence,
)
from nasion.matchers.default.template import (
    INDEX_SIZE,
    FaceTemplate,
    Parameters,
    as_records,
    make_template,
)
from nasion.models.face_model import FaceModel, builtin_model
from nasion.models.parameters import load_parameters, parameters_path
from nasion.scan import Scan

_METHOD = 2  # raise it with any change of code that changes templates
_TILE = 512  # templates of each side in memory at once


@dataclass(eq=False, repr=False)
class DefaultMatcher(PairwiseMatcher[FaceTemplate]):
    """Identity weights, surface relief and colour, over what both scans saw. It needs no training.

    A score depends on its two faces alone. Its unit is the spread of strangers' scores.
    It is also a gallery's `Encoder`. Of its parameters, only `scoring` needs retraining.
    """

    color: bool = True
    """With False it uses shape alone, as it does anyway for scans without colour."""
    model: FaceModel | None = None
    """The face model, whose folder holds this matcher's weights too; None for the built-in one."""
    min_coverage: float = 0.2
    """The share of the face's area that a scan must show; below it, the fit is mostly prior."""
    min_points: int = 400
    """On the skin. Fewer lie too far apart to show relief."""
    max_noise: float = 3.5
    """Millimetres. More drowns the differences between faces, which are of about that size."""
    threshold_margin: float = 2.5
    """Impostor deviations above the simulated thresholds. Real people at one scanner share more
    than simulated ones do: their kind of face, the light, and the scanner's own errors."""
    scoring: ScoreOptions = TRAINED_OPTIONS

    index_size: ClassVar[int] = INDEX_SIZE

    def __post_init__(self) -> None:
        if not isinstance(self.model, FaceModel | None):
            raise InputError(f"model must be a FaceModel or None, not {type(self.model).__name__}")
        check_positive(self, "min_coverage", "min_points", "max_noise")
        if not (isinstance(self.threshold_margin, Real) and math.isfinite(self.threshold_margin)):
            raise InputError(f"threshold_margin must be finite, not {self.threshold_margin!r}")
        if not isinstance(self.scoring, ScoreOptions):
            raise InputError(f"scoring must be ScoreOptions, not {type(self.scoring).__name__}")

    @property
    def face_model(self) -> FaceModel:
        return self.model or builtin_model()

    def describe(self, scan: Scan | Face) -> FaceTemplate:
        """Raises `PoorScanError`, with the reason, for a face that is too poorly seen to judge."""
        face = as_face(scan, self.face_model)
        if face.model.folder != self.face_model.folder:
            raise InputError(
                f"{face.scan.name} was fitted with the face model in {face.model.folder}, and this "
                f"matcher uses that in {self.face_model.folder}; give both the same model"
            )
        if reason := self._reason_to_refuse(face):
            raise PoorScanError(f"{face.scan.name} is too poor to judge: {reason}")
        return make_template(face, self._weights)

    def compare(self, probes: Sequence[FaceTemplate], gallery: Sequence[FaceTemplate]) -> Floats:
        scores = np.empty((len(probes), len(gallery)))
        for top in range(0, len(probes), _TILE):
            for left in range(0, len(gallery), _TILE):
                rows, columns = slice(top, top + _TILE), slice(left, left + _TILE)
                scores[rows, columns] = self._parts(probes[rows], gallery[columns]).sum(2)
        return scores

    def explain(self, first: FaceTemplate, second: FaceTemplate) -> dict[str, float]:
        """What each part adds to their score."""
        parts = self._parts([first], [second])[0, 0].tolist()
        return dict(zip([*PARTS, "conditions"], parts, strict=True))

    @property
    def calibration(self) -> Calibration:
        """From simulated strangers, with room for real ones being more alike."""
        rate, score, step = self._weights["calibration"].tolist()
        return Calibration(rate, score + self.threshold_margin, step)

    @property
    def parameters_id(self) -> str:
        """The model's, and a suffix for parameters that change scores, and so calibrations."""
        name = parameters_id(self.face_model)
        if self.color and self.scoring == TRAINED_OPTIONS:
            return name
        variant = repr([float(value) for value in (self.color, *astuple(self.scoring))])
        return f"{name}-{hashlib.sha256(variant.encode()).hexdigest()[:8]}"

    def serialize(self, template: FaceTemplate) -> bytes:
        return template.data

    def deserialize(self, data: bytes) -> FaceTemplate:
        return FaceTemplate(data)

    def index_vector(self, template: FaceTemplate) -> Ints:
        return template.index_vector

    @property
    def _weights(self) -> Parameters:
        return load_parameters("matcher", self.face_model.folder)

    def _parts(self, probes: Sequence[FaceTemplate], gallery: Sequence[FaceTemplate]) -> Floats:
        evidence = gather_evidence(as_records(probes), as_records(gallery), self.scoring)
        return contributions(evidence, self._weights, self.color, self.scoring)

    def _reason_to_refuse(self, face: Face) -> str | None:
        areas = face.model.vertex_areas
        coverage, points = areas[face.observed].sum() / areas.sum(), len(face.skin)
        if coverage < self.min_coverage:
            shown = f"it shows {coverage:.0%} of the face, under {self.min_coverage:.0%}"
            return f"{shown}; uncover or turn it"
        if points < self.min_points:
            return f"it has {points} points on the face, under {self.min_points}; scan closer"
        if face.noise > self.max_noise:
            return f"its noise is {face.noise:.1f} mm, over {self.max_noise} mm; scan closer"
        return None


def parameters_id(model: FaceModel | None = None) -> str:
    """Names what makes the templates. Templates under different names must not be compared."""
    return f"{_METHOD}-{_digest_of_parameters((model or builtin_model()).folder)}"


@cache
def _digest_of_parameters(folder: Path) -> str:
    digest = hashlib.sha256()
    for name in ("face_model", "matcher"):
        digest.update(parameters_path(name, folder).read_bytes())
    return digest.hexdigest()[:16]
