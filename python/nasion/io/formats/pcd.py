"""The Point Cloud Library's PCD: text, binary and compressed."""

from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from nasion._core import io as _native
from nasion.arrays import Bools, Bytes
from nasion.errors import InputError
from nasion.io.companions import Companions
from nasion.io.formats import common
from nasion.io.formats.colors import as_rgb
from nasion.io.formats.declarations import declared, leading_comments
from nasion.io.limits import MAX_COLUMNS, MOST_POINTS, check_count, check_growth
from nasion.scan import Scan

_WANTED = ("x", "y", "z", "rgb", "rgba", "r", "g", "b")
_TYPES = {"f4", "f8", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8"}
_MAX_ROW_BYTES = 1 << 18  # of text; room for the most columns that a file may have


class _Field(NamedTuple):
    name: str
    dtype: np.dtype[Any]
    length: int


def parse(data: bytes, companions: Companions) -> Scan:
    header, offset = _parse_header(data)
    fields = _fields(header)
    height = common.as_count(header.get("height", ["1"])[0], MOST_POINTS, "rows")
    if "points" in header:
        count = common.as_count(header["points"][0], MOST_POINTS, "points")
    else:
        width = common.as_count(header.get("width", [""])[0], MOST_POINTS, "points")
        count = check_count(width * height, MOST_POINTS, "points")
    if not count:
        raise InputError("has no points")
    readers = {"ascii": _text, "binary": _binary, "binary_compressed": _compressed}
    if header["data"][0] not in readers:
        raise InputError(f"has DATA of the unknown kind {header['data'][0]!r}")
    columns = readers[header["data"][0]](data, offset, count, fields)

    x, y, z = (columns[name] for name in "xyz")
    kept = np.isfinite(x) & np.isfinite(y) & np.isfinite(z)
    if height > 1:
        kept &= (x != 0) | (y != 0) | (z != 0)
    colors = _colors(columns, kept, companions)
    scan = Scan(common.side_by_side([x[kept], y[kept], z[kept]]), colors=colors)
    scan.coordinate_system = declared(leading_comments(data), companions)
    photo = common.with_image(scan, companions).photo
    if photo is not None and height > 1 and photo.shape[:2] == (height, count / height):
        scan.colors = photo.reshape(-1, 3)[kept]
    return scan


def _parse_header(data: bytes) -> tuple[dict[str, list[str]], int]:
    header = {}
    for line, end in common.header_lines(data):
        match line.lower().split():
            case [key, *values] if values:
                header["fields" if key == "columns" else key] = values
                if key == "data" and end < len(data):
                    return header, end
    raise InputError("is cut off, or not a PCD file: it has no DATA")


def _fields(header: dict[str, list[str]]) -> list[_Field]:
    names = header.get("fields", [])
    sizes, kinds, lengths = (
        header.get(key, [default] * len(names))
        for key, default in (("size", "4"), ("type", "f"), ("count", "1"))
    )
    if not len(names) == len(sizes) == len(kinds) == len(lengths):
        raise InputError("its FIELDS, SIZE, TYPE and COUNT differ in length")
    fields = []
    for name, size, kind, length in zip(names, sizes, kinds, lengths, strict=True):
        if kind + size not in _TYPES:
            raise InputError(f"its field {name!r} has the unknown type {kind.upper()}{size}")
        count = common.as_count(length, MAX_COLUMNS, "values a point")
        if name in _WANTED and count != 1:
            raise InputError(f"its field {name!r} has {count} values a point")
        fields.append(_Field(name, np.dtype(f"<{kind}{size}"), count))
    check_count(sum(field.length for field in fields), MAX_COLUMNS, "values a point")
    if not {"x", "y", "z"} <= set(names):
        raise InputError("has no fields x, y and z")
    return fields


def _text(data: bytes, offset: int, count: int, fields: list[_Field]) -> dict[str, NDArray[Any]]:
    def read(fields: list[_Field]) -> NDArray[Any]:
        values = [("d", None, f.name in _WANTED) for f in fields for _ in range(f.length)]
        return _native.read_records(data, offset, count, values, _native.Encoding.text)[0]

    # Some versions of the library write the padding as text, and some leave it out.
    unpadded = [field for field in fields if field.name != "_"]
    first_line = next(common.header_lines(data[offset : offset + _MAX_ROW_BYTES]), ("", 0))[0]
    flat = read(unpadded if len(first_line.split()) == sum(f.length for f in unpadded) else fields)
    names = [field.name for field in fields if field.name in _WANTED]
    columns: dict[str, NDArray[Any]] = dict(zip(names, flat.reshape(count, -1).T, strict=True))
    for name in {"rgb", "rgba"} & columns.keys():
        # The text is the colour's bits, read as a whole number or as a float.
        values = columns[name]
        whole = (values == np.rint(values)) & (np.abs(values) < 2**32)
        bits = values.astype(np.float32).view(np.uint32)
        columns[name] = np.where(whole, values.astype(np.int64).astype(np.uint32), bits)
    return columns


def _starts(fields: list[_Field]) -> list[int]:
    return list(accumulate((f.dtype.itemsize * f.length for f in fields), initial=0))


def _binary(data: bytes, offset: int, count: int, fields: list[_Field]) -> dict[str, NDArray[Any]]:
    *starts, stride = _starts(fields)
    body = common.binary_array(data, offset, count * stride, np.uint8)
    return {
        field.name: np.ndarray(count, field.dtype, body, start, stride)
        for field, start in zip(fields, starts, strict=True)
        if field.name in _WANTED
    }


def _compressed(
    data: bytes, offset: int, count: int, fields: list[_Field]
) -> dict[str, NDArray[Any]]:
    packed_size, size = common.binary_array(data, offset, 2, "<u4").tolist()
    packed = common.binary_array(data, offset + 8, packed_size, np.uint8).tobytes()
    if size != count * _starts(fields)[-1]:
        fields = [field for field in fields if field.name != "_"]
    *starts, stride = _starts(fields)
    if size != count * stride:
        raise InputError("its compressed data doesn't have the size that its header announces")
    check_growth(size, packed_size)
    body = _native.unpack_lzf(packed, size)
    return {
        field.name: np.frombuffer(body, field.dtype, count, count * start)
        for field, start in zip(fields, starts, strict=True)
        if field.name in _WANTED
    }


def _colors(columns: dict[str, NDArray[Any]], kept: Bools, companions: Companions) -> Bytes | None:
    if columns.keys() >= {"r", "g", "b"}:
        return as_rgb(common.side_by_side([columns[name][kept] for name in "rgb"]))
    if (packed := columns.get("rgb", columns.get("rgba"))) is None:
        return None
    if packed.itemsize != 4:
        companions.notice(f"its packed colour has {packed.itemsize} bytes, not 4, and is not used")
        return None
    packed = packed[kept]
    return common.side_by_side(list(packed.view(np.uint8).reshape(-1, 4).T[2::-1]))
