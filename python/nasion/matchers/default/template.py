"""What the default matcher keeps of a scan."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from nasion.arrays import Floats, Ints
from nasion.errors import InputError
from nasion.face.face import Face
from nasion.matchers.default.feature_maps import COLOR, GREY, MAPS, FeatureMapper

FINE_WIDTH, ROBUST_WIDTH = 80, 112
COVERINGS = {"mask": "wears a mask", "dark_glasses": "wears dark glasses"}  # by the verdict's codes
_SIZE_STD, _MAX_SIZE_DEVIATIONS = 0.05, 3  # of the logarithm, among adults; needs retraining
_MAX_CLEAN_NOISINESS = 0.2  # 0.56 mm; the best depth cameras have a little more
_EPSILON = 1e-9  # added to a length, so that a zero vector stays zero

HEADER = np.dtype(
    [
        ("fine", "<f4", FINE_WIDTH),  # identity, as clean scans tell it best; of length 1
        ("robust", "<f4", ROBUST_WIDTH),  # identity, as noisy scans do; of length 1
        ("length", "<f4"),  # that the robust vector had
        ("log_size", "<f4"),
        ("log_noise", "<f4"),  # of millimetres on a face of an adult's size
        ("noisiness", "<f4"),
        ("view", "<f4", 3),
        ("covering", "<i4"),  # 0, or its number in `COVERINGS`, from 1
    ]
)
RECORD = np.dtype([*HEADER.descr, ("maps", "i1", MAPS.itemsize)])
EMBEDDING = np.dtype("<f4")
Records: TypeAlias = NDArray[np.void]
Parameters: TypeAlias = Mapping[str, NDArray[Any]]


@dataclass(frozen=True, repr=False)
class FaceTemplate:
    """One `RECORD`, then a face network's vector if the matcher has one; zeros stand for none.

    It means something only beside templates made with the same parameters.
    """

    data: bytes

    def __post_init__(self) -> None:
        extra = len(self.data) - RECORD.itemsize
        if extra < 0 or extra % EMBEDDING.itemsize:
            raise InputError(f"a template has {RECORD.itemsize} bytes, not {len(self.data)}")

    @property
    def record(self) -> np.void:
        record: np.void = np.frombuffer(self.data, RECORD, 1)[0]
        return record

    @property
    def maps(self) -> Ints:
        return np.frombuffer(self.data, np.int8, MAPS.itemsize, HEADER.itemsize)

    @property
    def embedding(self) -> Floats:
        return np.frombuffer(self.data, EMBEDDING, offset=RECORD.itemsize)

    @property
    def color_state(self) -> int:
        return self.data[RECORD.itemsize - 1]

    @property
    def is_clean(self) -> bool:
        return bool(self.record["noisiness"] < _MAX_CLEAN_NOISINESS)

    @property
    def kind(self) -> str:
        """What a calibration is made on, and applies to."""
        light = {COLOR: "in colour", GREY: "in grey"}.get(self.color_state, "without colour")
        return f"{'clean' if self.is_clean else 'noisy'} scans {light}"

    def __repr__(self) -> str:
        return f"<FaceTemplate: {len(self.data):,} bytes>"


def headers(templates: Sequence[FaceTemplate]) -> Records:
    """Their records, less the maps."""
    if not all(isinstance(template, FaceTemplate) for template in templates):
        raise InputError("expected this matcher's templates: call its describe on each scan first")
    return np.frombuffer(b"".join(t.data[: HEADER.itemsize] for t in templates), HEADER)


def make_record(face: Face, mapper: FeatureMapper, parameters: Parameters) -> Records:
    record = measured_record(face, mapper)
    complete_record(record, identity_vector(face)[None], parameters)
    return record


def identity_vector(face: Face) -> Floats:
    """The identity weights, and the size, which levels off: all children are small."""
    size = _MAX_SIZE_DEVIATIONS * np.tanh(np.log(face.size) / (_SIZE_STD * _MAX_SIZE_DEVIATIONS))
    return np.append(face.identity, np.float32(size))


def measured_record(face: Face, mapper: FeatureMapper) -> Records:
    """The part of a record that needs no trained metric, as an array of one."""
    record = np.zeros(1, RECORD)
    record["view"], record["noisiness"] = face.view, mapper.noisiness(face)
    record["log_size"] = np.log(face.size)
    record["log_noise"] = np.log(face.noise / face.size + _EPSILON)
    worn = (number for number, code in enumerate(COVERINGS, 1) if code in face.verdict.codes)
    record["covering"] = next(worn, 0)
    record["maps"] = mapper.maps(face)
    return record


def complete_record(records: Records, identity: Floats, parameters: Parameters) -> None:
    """Fill in the rest, from each face's `identity_vector`."""
    unbiased = identity - np.einsum("nt,tk->nk", view_terms(records), parameters["view_bias"])
    for name in ("fine", "robust"):
        vectors = np.einsum("nk,kd->nd", unbiased, parameters[name])
        lengths = np.linalg.norm(vectors, axis=1)
        records[name] = vectors / (lengths[:, None] + _EPSILON)
    records["length"] = lengths


def view_terms(records: Records) -> Floats:
    """What the bias of a scan's identity weights depends on."""
    x, y, _ = records["view"].T
    terms = np.column_stack([np.ones_like(x), x, y, x * x, y * y, x * y])
    return np.hstack([terms, terms * records["noisiness"][:, None]])
