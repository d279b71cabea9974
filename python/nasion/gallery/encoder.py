"""What a gallery needs of a matcher. `DefaultMatcher` is one such encoder."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeAlias, runtime_checkable

from nasion.arrays import Floats, Ints
from nasion.face.face import Face
from nasion.matchers.decisions import Calibration
from nasion.models.face_model import FaceModel

EncodedFace: TypeAlias = Any
"""A biometric template, of whatever type its encoder chooses."""


class Encoder(Protocol):
    """Makes templates of faces and scores pairs of them. It must be safe on threads, and pickle."""

    @property
    def parameters_id(self) -> str:
        """Changes whenever templates or scores do. A gallery then encodes its faces again."""

    @property
    def face_model(self) -> FaceModel | None:
        """The model that faces are fitted with; None for the built-in one."""

    @property
    def calibration(self) -> Calibration:
        """How high impostors score, for a gallery that has not been calibrated."""

    @property
    def index_size(self) -> int:
        """The length of an index vector."""

    def describe(self, face: Face, /) -> EncodedFace:
        """Raises `PoorScanError` for a face that it can't judge."""

    def compare(self, probes: Sequence[EncodedFace], gallery: Sequence[EncodedFace], /) -> Floats:
        """(probes, gallery); higher is more alike, and each depends on its pair alone."""

    def index_vector(self, template: EncodedFace, /) -> Ints:
        """Of int8. Dot products of these pick the short list in a large gallery."""

    def serialize(self, template: EncodedFace, /) -> bytes:
        """The template as it is stored."""

    def deserialize(self, data: bytes, /) -> EncodedFace:
        """The template again. Raises ValueError for bytes that are none."""


class CohortScorer(Protocol):
    def compare(
        self,
        probes: Sequence[EncodedFace],
        gallery: Sequence[EncodedFace],
        subjects: Sequence[str],
        probe_subjects: Sequence[str] | None = None,
    ) -> tuple[Floats, Floats]:
        """The encoder's scores, and those less what each face shares with the cohort's others."""


@runtime_checkable
class AdaptiveEncoder(Protocol):
    """What more a gallery uses if its encoder has it all. Its scores are log likelihood ratios."""

    def kind(self, template: EncodedFace, /) -> str:
        """A calibration is made on scans of one kind, and applied only to those."""

    def cohort(self, templates: Sequence[EncodedFace], subjects: Sequence[str], /) -> CohortScorer:
        """From one template each of some enrolled people."""

    def explain(self, first: EncodedFace, second: EncodedFace, /) -> dict[str, float]:
        """What each part adds to their score."""

    def left_out(self, first: EncodedFace, second: EncodedFace, /) -> dict[str, str]:
        """The parts that had no say in it, each with the reason."""
