"""All the work of enrolling a scan, which is done before the gallery is locked."""

import hashlib
import zlib
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from nasion.errors import InputError
from nasion.face.face import Face
from nasion.gallery.crop import pack_face
from nasion.matchers.default import DefaultMatcher, FaceTemplate, parameters_id
from nasion.scan import Scan

_MAX_NAME_LENGTH = 1000


class StoredTemplate(NamedTuple):
    """What the parameters make of a face, as it is stored."""

    template: bytes
    summary: bytes

    @classmethod
    def of(cls, template: FaceTemplate) -> "StoredTemplate":
        return cls(zlib.compress(template.data), template.summary.tobytes())


@dataclass(frozen=True, repr=False)
class Enrollment:
    digest: bytes
    face: bytes
    description: StoredTemplate
    parameters: str
    """Of the release that made it, which on a cluster may be another."""

    @classmethod
    def of(cls, face: Face) -> "Enrollment":
        description = StoredTemplate.of(DefaultMatcher().describe(face))
        return cls(scan_digest(face.scan), pack_face(face), description, parameters_id())


def unpack_template(packed: bytes | None) -> FaceTemplate:
    return FaceTemplate(zlib.decompress(packed or b""))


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
