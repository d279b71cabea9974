"""The container of a glTF 2.0 file: its JSON, and the arrays and images that the JSON describes."""

import base64
import json
from typing import Any
from urllib.parse import unquote

import numpy as np
from numpy.typing import NDArray

from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.files import open_file
from nasion.io.formats.assembly import Assembly
from nasion.io.formats.common import CUT_OFF, binary_array
from nasion.io.formats.textures import find_textures
from nasion.io.images import Texture
from nasion.io.limits import MAX_QUOTED_LINE, MAX_TRIANGLES, check_count

_TYPES = {5120: "i1", 5121: "u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}
_GLB_HEADER_BYTES = 20  # the file's header, and that of its first chunk


class Document:
    def __init__(self, data: bytes, companions: Companions, assembly: Assembly) -> None:
        text, self._chunk = (
            _split_glb(data) if data.startswith(b"glTF") else (data, memoryview(b""))
        )
        try:
            self.json = json.loads(text)
        except json.JSONDecodeError as error:
            raise InputError(f"is cut off, or not glTF: {error}") from None
        self._companions, self._assembly = companions, assembly
        self._buffers: dict[str | None, memoryview] = {}
        self._images: dict[int, Texture] = {}
        self._files: set[object] = set()

    def part(self, kind: str, index: int) -> Any:
        if not 0 <= index < len(self.json.get(kind, ())):
            raise InputError(f"refers to number {index} of its {kind}, which it doesn't have")
        return self.json[kind][index]

    def array(self, index: int) -> NDArray[Any]:
        """An accessor's values, (count, width)."""
        accessor = self.part("accessors", index)
        dtype, width = np.dtype(_TYPES[accessor["componentType"]]), _WIDTHS[accessor["type"]]
        count = check_count(accessor["count"], 3 * MAX_TRIANGLES, "values")
        self._assembly.spend(count * width * dtype.itemsize)
        if "bufferView" in accessor:
            values = self._rows(accessor, count, width, dtype).copy()
        else:
            values = np.zeros((count, width), dtype)
        if sparse := accessor.get("sparse"):
            changed = check_count(sparse["count"], count, "sparse values")
            index_type = np.dtype(_TYPES[sparse["indices"]["componentType"]])
            places = self._rows(sparse["indices"], changed, 1, index_type)[:, 0]
            values[places] = self._rows(sparse["values"], changed, width, dtype)
        if accessor.get("normalized") and dtype.kind != "f":
            values = np.maximum(values / np.iinfo(dtype).max, -1)
        return values

    def image(self, index: int) -> Texture:
        if index not in self._images:
            image = self.part("images", index)
            if "bufferView" in image:
                view = self._view(image["bufferView"])
                self._assembly.spend(len(view))
                self._images[index] = bytes(view)
            else:
                uri = image["uri"]
                self._images[index] = _embedded(uri) or self._image_file(unquote(uri))
        return self._images[index]

    def _image_file(self, name: str) -> Texture:
        alone = len(self.json["images"]) == 1
        return find_textures([name], self._companions, alone=alone).get(name)

    def _rows(self, owner: Any, count: int, width: int, dtype: np.dtype[Any]) -> NDArray[Any]:
        view, start = self._view(owner["bufferView"]), owner.get("byteOffset", 0)
        row_size = width * dtype.itemsize
        stride = self.part("bufferViews", owner["bufferView"]).get("byteStride") or row_size
        if start < 0 or stride < row_size or start + stride * (count - 1) + row_size > len(view):
            raise InputError("an accessor reaches outside its buffer")
        return np.ndarray((count, width), dtype, view, start, (stride, dtype.itemsize))

    def _view(self, index: int) -> memoryview:
        view = self.part("bufferViews", index)
        uri = self.part("buffers", view["buffer"]).get("uri")
        if uri not in self._buffers:
            self._buffers[uri] = self._load(uri)
        start, length = view.get("byteOffset", 0), view["byteLength"]
        if not 0 <= start <= start + length <= len(self._buffers[uri]):
            raise InputError("is cut off: a buffer holds less than the file announces")
        return self._buffers[uri][start : start + length]

    def _load(self, uri: str | None) -> memoryview:
        if uri is None:
            return self._chunk
        if embedded := _embedded(uri):
            return memoryview(embedded)
        if (path := self._companions.named(unquote(uri))) is None:
            raise InputError(f"its buffer {uri[:MAX_QUOTED_LINE]!r} is not beside it")
        # One file under many spellings of its name counts as input once.
        status = path.stat()
        identity = (status.st_dev, status.st_ino)
        self._assembly.spend(status.st_size, 0 if identity in self._files else status.st_size)
        self._files.add(identity)
        with open_file(path) as file:
            return memoryview(file.read())


def _embedded(uri: str) -> bytes | None:
    return base64.b64decode(uri.partition(",")[2]) if uri.startswith("data:") else None


def _split_glb(data: bytes) -> tuple[bytes, memoryview]:
    _, version, size, json_size, _ = binary_array(data, 0, 5, "<u4").tolist()
    if version != 2:
        raise InputError(f"is glTF {version}, and only version 2 is read")
    if size > len(data):
        raise InputError(CUT_OFF)
    json_end = _GLB_HEADER_BYTES + json_size
    return data[_GLB_HEADER_BYTES:json_end], memoryview(data)[json_end + 8 :]
