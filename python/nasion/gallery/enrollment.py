"""All the work of enrolling a scan, which is done before the gallery is locked."""

import hashlib
import zlib
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from nasion.errors import InputError
from nasion.face.face import Face
from nasion.gallery.crop import pack_face
from nasion.gallery.encoder import EncodedFace, Encoder
from nasion.gallery.fitness import why_unfit
from nasion.scan import Scan
from nasion.verdict import Verdict

_MAX_NAME_LENGTH = 1000  # characters; anything longer is a mistake
_ZLIB_HEADER_SIZE = 2  # bytes
_MAX_DEFLATED_SHARE = 0.4  # as a scan without colour has, whose template is mostly zeros


class StoredTemplate(NamedTuple):
    """What an encoder makes of a face, as it is stored."""

    data: bytes
    index_vector: bytes

    @classmethod
    def of(cls, template: EncodedFace, encoder: Encoder) -> "StoredTemplate":
        vector = np.asarray(encoder.index_vector(template))
        if vector.dtype != np.int8 or vector.shape != (encoder.index_size,):
            raise InputError(
                f"an index vector must be {encoder.index_size} of int8, "
                f"not {vector.shape} of {vector.dtype}"
            )
        return cls(_pack(encoder.serialize(template)), vector.tobytes())


@dataclass(frozen=True, repr=False)
class Enrollment:
    digest: bytes
    face: bytes
    template: StoredTemplate
    parameters_id: str
    """Of the encoder that made it, which on a cluster may be another release's."""
    verdict: Verdict | None = None
    """The face's. It is reported, and not stored."""
    unfit: str | None = None
    """Why the face is a poor one to enrol."""
    name: str = "the scan"
    others: int = 0
    """Faces in the scan, among which nobody chose."""

    @classmethod
    def of(cls, face: Face, encoder: Encoder) -> "Enrollment":
        template = StoredTemplate.of(encoder.describe(face), encoder)
        return cls(
            scan_digest(face.scan),
            pack_face(face),
            template,
            encoder.parameters_id,
            face.verdict,
            why_unfit(face),
            face.scan.name,
            face.others,
        )


def _pack(data: bytes) -> bytes:
    """Inflating a template costs ten comparisons, so only one that shrinks much is deflated."""
    deflated = zlib.compress(data, 1)
    return deflated if len(deflated) < _MAX_DEFLATED_SHARE * len(data) else zlib.compress(data, 0)


def unpack_template(packed: bytes | None, encoder: Encoder, verify: bool = True) -> EncodedFace:
    """verify: False passes over zlib's own slow checksum, for bytes that have passed another."""
    if verify or not packed:
        return encoder.deserialize(zlib.decompress(packed or b""))
    stream = memoryview(packed)[_ZLIB_HEADER_SIZE:]
    return encoder.deserialize(zlib.decompress(stream, -zlib.MAX_WBITS, len(packed)))


def scan_digest(scan: Scan) -> bytes:
    """Tells a scan that is enrolled already, whatever its file is called now."""
    with np.errstate(over="ignore"):
        state = hashlib.sha256(np.ascontiguousarray(scan.points, "<f4").data)
    if scan.colors is not None:
        state.update(scan.colors.data)
    return state.digest()[:16]


def checked_subject(subject: object) -> str:
    if not isinstance(subject, str):
        raise InputError(f"a subject's name must be text, not {type(subject).__name__}")
    if not subject.strip() or len(subject) > _MAX_NAME_LENGTH:
        raise InputError(f"a subject's name must have from 1 to {_MAX_NAME_LENGTH:,} characters")
    if any(c == "\0" or "\ud800" <= c <= "\udfff" for c in subject):
        raise InputError(f"{subject!a} can't be a subject's name: it is not valid text")
    return str(subject)
