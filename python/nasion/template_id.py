"""Which template a corresponded mesh or a shape model has its vertex order from."""

import hashlib
import re
from dataclasses import dataclass, field

import numpy as np

from nasion.arrays import Ints

_DIGEST_LENGTH = 12  # hexadecimal digits: enough against accident, and short enough to read
_MAX_NAME_LENGTH = 64
# A name goes into files' comments, where other characters could end a line or declare a unit.
_NAME_CHARACTERS = "A-Za-z0-9._-"
_AS_TEXT = re.compile(
    rf"([0-9a-f]{{{_DIGEST_LENGTH}}}) ([{_NAME_CHARACTERS}]{{1,{_MAX_NAME_LENGTH}}})"
)


@dataclass(frozen=True)
class TemplateId:
    """Two are equal if their templates share a vertex order, whatever their names and shapes.

    So a group's mean, or a template in another pose or unit, counts as the one it was made from.
    """

    name: str = field(compare=False)
    """For people: "built-in", or the name of the template's file."""
    digest: str
    """Of the number of vertices, and of which ones the triangles join."""

    @classmethod
    def of(cls, name: str, vertex_count: int, triangles: Ints) -> "TemplateId":
        # Programs reorder and rewind triangles, and leave the vertices as they are.
        corners = np.sort(triangles, axis=1).astype("<i4")
        connectivity = corners[np.lexsort(corners.T)]
        plain_name = re.sub(f"[^{_NAME_CHARACTERS}]", "_", name)[:_MAX_NAME_LENGTH] or "unnamed"
        return cls(plain_name, short_digest(b"%d " % vertex_count, connectivity.tobytes()))

    @classmethod
    def from_text(cls, text: str) -> "TemplateId | None":
        """What `as_text` wrote; None for any other text."""
        match = _AS_TEXT.fullmatch(text)
        return cls(name=match[2], digest=match[1]) if match else None

    def as_text(self) -> str:
        return f"{self.digest} {self.name}"

    def __str__(self) -> str:
        return f"{self.name} ({self.digest})"


def short_digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:_DIGEST_LENGTH]
