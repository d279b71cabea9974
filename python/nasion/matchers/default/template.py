"""What the default matcher keeps of a scan."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from nasion._core import recognition as _native
from nasion.arrays import Floats, Ints
from nasion.errors import InputError
from nasion.face.face import Face
from nasion.matchers.default.feature_maps import FEATURE_MAP_BYTES, feature_maps, noisiness

FINE_WIDTH, ROBUST_WIDTH = 80, 48
INDEX_SIZE = FINE_WIDTH + ROBUST_WIDTH
_EXPRESSION_WIDTH = 4  # the strongest modes, which tell how far two expressions differ
# These two shape the index vectors that galleries store. Neither needs retraining.
_NOISY_FINE_DISCOUNT = 0.7  # the share of the fine vector's weight that a depth camera loses
_INDEX_LENGTH = 350  # a typical component is then 31, and a byte holds four times that
_SIZE_STD, _MAX_SIZE_DEVIATIONS = 0.05, 3  # of the logarithm, among adults; needs retraining
_EPSILON = 1e-9  # added to a length, so that a zero vector stays zero

RECORD = np.dtype(
    [
        ("fine", "<f4", FINE_WIDTH),  # identity, as clean scans tell it best; of length 1
        ("robust", "<f4", ROBUST_WIDTH),  # identity, as noisy scans do
        ("view", "<f4", 3),
        ("expression", "<f4", _EXPRESSION_WIDTH),
        ("noisiness", "<f4"),
        ("typicality", "<f4"),  # how well its edges match those of the average face
        ("maps", "i1", FEATURE_MAP_BYTES),
    ]
)
Records: TypeAlias = NDArray[np.void]
Parameters: TypeAlias = Mapping[str, NDArray[Any]]


@dataclass(frozen=True, repr=False)
class FaceTemplate:
    """One `RECORD`. It means something only beside templates made with the same parameters."""

    data: bytes

    def __post_init__(self) -> None:
        if len(self.data) != RECORD.itemsize:
            raise InputError(f"a template has {RECORD.itemsize} bytes, not {len(self.data)}")

    @property
    def index_vector(self) -> Ints:
        """128 bytes, whose dot product with another's is a first guess of their score."""
        (record,) = as_records([self])
        vector = np.concatenate(
            [record["fine"] * (1 - _NOISY_FINE_DISCOUNT * record["noisiness"]), record["robust"]]
        )
        scaled = vector * (_INDEX_LENGTH / (np.linalg.norm(vector) + _EPSILON))
        index_vector: Ints = np.rint(scaled).clip(-127, 127).astype(np.int8)
        return index_vector

    def __repr__(self) -> str:
        return f"<FaceTemplate: {len(self.data):,} bytes>"


def as_records(templates: Sequence[FaceTemplate]) -> Records:
    if not all(isinstance(template, FaceTemplate) for template in templates):
        raise InputError("expected this matcher's templates: call its describe on each scan first")
    return np.frombuffer(b"".join(template.data for template in templates), RECORD)


def make_template(face: Face, parameters: Parameters) -> FaceTemplate:
    record = measured_record(face)
    complete_record(record, identity_vector(face), parameters)
    return FaceTemplate(record.tobytes())


def identity_vector(face: Face) -> Floats:
    """The identity weights, and the size, which levels off: all children are small."""
    size = _MAX_SIZE_DEVIATIONS * np.tanh(np.log(face.size) / (_SIZE_STD * _MAX_SIZE_DEVIATIONS))
    return np.append(face.identity, np.float32(size))


def measured_record(face: Face) -> Records:
    """The part of a record that needs no trained parameters, as an array of one."""
    record = np.zeros(1, RECORD)
    record["view"], record["noisiness"] = face.view, noisiness(face)
    record["expression"] = face.expression[:_EXPRESSION_WIDTH]
    record["maps"] = feature_maps(face)
    return record


def complete_record(records: Records, identity: Floats, parameters: Parameters) -> None:
    """Fill in the rest, from each face's `identity_vector`."""
    unbiased = identity - np.einsum("nt,tk->nk", view_terms(records), parameters["view_bias"])
    for name in ("fine", "robust"):
        vectors = np.einsum("nk,kd->nd", unbiased, parameters[name])
        records[name] = vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + _EPSILON)
    with_average = _native.correlate_maps(records["maps"], parameters["average"][None])
    _relief, _detail, edges, *_overlaps = with_average.T
    records["typicality"] = edges


def view_terms(records: Records) -> Floats:
    """What the bias of a scan's identity weights depends on."""
    x, y, _ = records["view"].T
    terms = np.column_stack([np.ones_like(x), x, y, x * x, y * y, x * y])
    return np.hstack([terms, terms * records["noisiness"][:, None]])
