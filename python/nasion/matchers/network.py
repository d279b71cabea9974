"""A face network of the user's, applied to the pictures that a fitted face gives."""

import hashlib
import os
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from nasion.arrays import Bytes, Floats, as_numbers
from nasion.errors import InputError, printable
from nasion.face.face import Face
from nasion.face.finder import as_face
from nasion.io.files import PathLike
from nasion.matchers.network_pictures import SIDE, Pictures, face_pictures
from nasion.matchers.onnx_network import INPUT_RANGES, InputRange, OnnxNetwork
from nasion.scan import Scan

Embedder: TypeAlias = Callable[[Bytes], ArrayLike]

_METHOD = 1  # raise it when the pictures or their combination change, and so stored vectors do
_FINGERPRINT_BITS = 256  # a test picture; enough to show a change of a degree or two in its vector
_TEST_BLOCK = 8  # pixels; finer noise would average out in the first layers
_IDENTIFIER_DIGITS = 16  # hexadecimal
_MIN_RESPONSE = 1e-6  # between two pictures' unit vectors; less is rounding
_MAX_SIZE = 1 << 16  # numbers; more than a picture has, so no embedding


class FaceNetwork:
    """Turns a face into a vector. The dot product of two is their cosine.

    source: the path of an ONNX model in the 112 × 112 ArcFace convention, or a callable from one
        such picture, (112, 112, 3) uint8 RGB, to a vector. A callable gets one call at a time.
    input_range: what an ONNX model takes for black to white. "auto" is "0..255" if its graph
        scales the pixels itself, as SFace's does, and otherwise "-1..1", as InsightFace's need.
    """

    def __init__(self, source: PathLike | Embedder, *, input_range: InputRange = "auto") -> None:
        if input_range not in (choices := ("auto", *INPUT_RANGES)):
            raise InputError(f"input_range is one of {', '.join(choices)}; not {input_range!r}")
        self.source: Path | Embedder
        self._embedder: Embedder
        if isinstance(source, str | os.PathLike):
            self.source = Path(source).absolute()
            self._embedder = OnnxNetwork(self.source, input_range)
        elif not callable(source):
            raise InputError(f"a network is a path or a callable, not {type(source).__name__}")
        elif input_range != "auto":
            raise InputError("input_range is for an ONNX model; a callable always gets bytes")
        else:
            self.source = self._embedder = source
        self._lock = self._new_lock()

        self.size = 0
        """The length of its vectors."""
        first, second = _test_pictures()
        self.size = len(vector := self._vector(first))
        responses = np.array([vector, self._vector(second)])
        if np.linalg.norm(responses[0] - responses[1]) < _MIN_RESPONSE:
            raise self._error("gives the same vector for different pictures")
        if isinstance(self._embedder, OnnxNetwork):
            kind, content = "onnx", f"{self._embedder.digest} {self.input_range}".encode()
        else:
            kind, content = "callable", _fingerprint(responses)
        digest = hashlib.sha256(content).hexdigest()[:_IDENTIFIER_DIGITS]
        self.identifier = f"{kind}-{self.size}-{digest}-{_METHOD}"
        """Vectors are comparable only if their networks have the same."""

    @property
    def input_range(self) -> InputRange:
        """What the model is given, with "auto" settled."""
        return self._embedder.input_range if isinstance(self._embedder, OnnxNetwork) else "0..255"

    def embed(self, face: Face | Scan) -> Floats | None:
        """A unit float32 vector, or None for a face with no usable colors."""
        pictures = face_pictures(as_face(face))
        return None if pictures is None else self.embed_pictures(pictures)

    def embed_pictures(self, pictures: Pictures) -> Floats:
        # The view as seen counts twice: networks are trained on such, and do better on them.
        shown = pictures.seen, pictures.seen[:, ::-1], pictures.frontal
        total: Floats = np.sum([self._vector(each) for each in shown], axis=0)
        return self._unit(total).astype(np.float32)

    def _vector(self, picture: Bytes) -> Floats:
        with self._lock:
            try:
                output = self._embedder(picture.copy())
            except Exception as error:  # it is the user's code, or their model
                raise self._error(f"failed: {type(error).__name__}: {error}") from error
            # A copy, since a callable may reuse its buffer.
            vector = as_numbers(output, f"the output of {self._name}").astype(np.float64).squeeze()
        if vector.ndim != 1 or not 0 < len(vector) <= _MAX_SIZE:
            raise self._error(f"gave an array of shape {np.shape(output)}, not one embedding")
        if self.size and len(vector) != self.size:
            raise self._error(f"gave {len(vector)} numbers, and before that {self.size}")
        return self._unit(vector)

    def _unit(self, vector: Floats) -> Floats:
        if not np.isfinite(vector).all():
            raise self._error("gave NaN or infinity")
        if not vector.any():
            raise self._error("gave a vector of zeros")
        scaled: Floats = vector / np.abs(vector).max()  # so that its square can't overflow
        return scaled / float(np.linalg.norm(scaled))

    @property
    def _name(self) -> str:
        if isinstance(self.source, Path):
            return str(self.source)
        return str(getattr(self.source, "__name__", type(self.source).__name__))

    def _error(self, cause: str) -> InputError:
        return InputError(printable(f"the network {self._name} {cause}"))

    def _new_lock(self) -> AbstractContextManager[Any]:
        return nullcontext() if isinstance(self.source, Path) else threading.Lock()

    def __getstate__(self) -> tuple[Any, ...]:
        """A model travels as its path."""
        digest = self._embedder.digest if isinstance(self._embedder, OnnxNetwork) else None
        return self.source, self.size, self.identifier, self.input_range, digest

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        source, self.size, self.identifier, input_range, digest = state
        self.source = source
        self._embedder = source if digest is None else _reopened(source, input_range, digest)
        self._lock = self._new_lock()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FaceNetwork) and other.identifier == self.identifier

    def __hash__(self) -> int:
        return hash(self.identifier)

    def __repr__(self) -> str:
        return f"<FaceNetwork {self._name}: {self.size} numbers>"


@lru_cache(maxsize=2)  # a worker is sent the network with each scan
def _reopened(path: Path, input_range: InputRange, digest: str) -> OnnxNetwork:
    model = OnnxNetwork(path, input_range)
    if model.digest != digest:
        raise InputError(printable(f"the network {path} has changed since it was opened"))
    return model


def _test_pictures() -> Bytes:
    """Two of colored blocks, one of them darker."""
    count = SIDE // _TEST_BLOCK
    blocks = _fixed_bytes(2 * count * count * 3).reshape(2, count, count, 3)
    pictures = blocks.repeat(_TEST_BLOCK, axis=1).repeat(_TEST_BLOCK, axis=2)
    pictures[1] //= 2
    return pictures


def _fingerprint(vectors: Floats) -> bytes:
    """The side of fixed planes that they lie on, which rounding moves far less than a digit."""
    normals = _fixed_bytes(_FINGERPRINT_BITS * vectors.shape[1]).reshape(-1, _FINGERPRINT_BITS)
    return np.packbits(vectors @ (normals - 127.5) > 0).tobytes()


def _fixed_bytes(count: int) -> Bytes:
    """Random, and unlike NumPy's generators the same in every release."""
    return np.frombuffer(hashlib.shake_128(b"nasion").digest(count), np.uint8)
