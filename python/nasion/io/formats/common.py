"""What the scan formats share."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import DTypeLike, NDArray

from nasion._core import io as _native
from nasion.arrays import Bools, Floats, Ints
from nasion.errors import InputError
from nasion.io.companions import IMAGE_SUFFIXES, Companions
from nasion.io.images import load_texture, paint
from nasion.io.limits import MAX_HEADER_BYTES, MAX_QUOTED_WORD, check_count
from nasion.scan import Scan

CUT_OFF = "is cut off: it holds less than its header announces"

_LINES_AT_ONCE = 1 << 16  # bounds the memory that text takes
_LINE = re.compile(rb"([^\r\n]*)(\r\n?|\n|\Z)")


def header_lines(data: bytes) -> Iterator[tuple[str, int]]:
    """Each line of a header that isn't blank, and the offset just after it."""
    first_ending = None
    for match in _LINE.finditer(data, 0, MAX_HEADER_BYTES):
        if match.end() == MAX_HEADER_BYTES:
            raise InputError(f"its header is longer than the limit of {MAX_HEADER_BYTES >> 20} MB")
        first_ending = first_ending or match[2]
        if line := match[1].strip():
            # Where lines end in a bare return, a line feed after one is the first byte of the data.
            end = match.end(1) + 1 if first_ending == b"\r" and match[2] else match.end()
            yield as_name(line), end


def as_name(text: bytes) -> str:
    """Text from a scan file. Bytes that aren't UTF-8 still find the file of that name."""
    return text.decode("utf-8", "surrogateescape").strip()


def as_count(word: str | bytes, limit: int, things: str) -> int:
    try:
        count = int(word[:30])
    except ValueError:
        raise InputError(
            f"expected the number of {things}, found {word[:MAX_QUOTED_WORD]!r}"
        ) from None
    return check_count(count, limit, things)


def binary_array(data: bytes, offset: int, count: int, dtype: DTypeLike) -> NDArray[Any]:
    """A view of `count` values, if the file has them."""
    if offset + count * np.dtype(dtype).itemsize > len(data):
        raise InputError(CUT_OFF)
    return np.frombuffer(data, dtype, count, offset)


def side_by_side(columns: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """The columns as one contiguous array, in this machine's byte order."""
    dtype = np.result_type(*columns).newbyteorder("=")
    columns = [column.astype(dtype, copy=False) for column in columns]
    return _native.interleave(columns) if len(columns) == 3 else np.column_stack(columns)


def as_indices(values: NDArray[Any]) -> Ints:
    """Numbers that a file gives as indices, as int32."""
    indices = values.astype(np.int32, copy=False)
    if indices is not values and not np.array_equal(indices, values):
        raise InputError(f"{values[indices != values][0]} is not a vertex's number")
    return indices


def are_below(indices: NDArray[Any], count: int) -> bool:
    return not len(indices) or bool(0 <= indices.min() <= indices.max() < count)


def triangulate(lengths: Ints, corners: NDArray[Any]) -> Ints:
    """Triangles from polygons laid end to end."""
    corners = as_indices(corners)
    if len(corners) == 3 * len(lengths) and (lengths == 3).all():
        return corners.reshape(-1, 3)
    return _native.triangulate_polygons(lengths, corners)


def split_runs(indices: NDArray[Any]) -> tuple[Ints, Bools]:
    """The lengths of runs that each end in −1, or at the end, and which indices are corners."""
    is_corner = indices != -1
    ends = np.append(np.flatnonzero(~is_corner), len(indices))
    return (np.diff(ends, prepend=-1) - 1).astype(np.int32), is_corner


def per_point(corners: Ints, values: NDArray[Any], point_count: int, fill: float) -> NDArray[Any]:
    """For each point, the value of the first corner that uses it."""
    first = np.full(point_count, len(corners))
    valid = np.flatnonzero((corners >= 0) & (corners < point_count))
    np.minimum.at(first, corners[valid], valid)
    padded: NDArray[Any] = np.concatenate(
        [values, np.full((1, *values.shape[1:]), fill, values.dtype)]
    )
    return padded.take(first, axis=0)


def exact_format(values: NDArray[Any]) -> str:
    """The `%` format whose text gives these numbers back exactly."""
    if values.dtype.kind != "f":
        return "%d"
    return "%.9g" if values.dtype == np.float32 else "%r"


def write_lines(file: BinaryIO, line: str, rows: NDArray[Any]) -> None:
    for start in range(0, len(rows), _LINES_AT_ONCE):
        block = rows[start : start + _LINES_AT_ONCE]
        file.write((f"{line}\n" * len(block) % tuple(block.ravel().tolist())).encode())


def with_image(scan: Scan, companions: Companions, uvs: Floats | None = None) -> Scan:
    """Gives a scan without colour the image of its own name, if there is one.

    With texture coordinates that image is a texture; without, it is a photograph.
    """
    if scan.colors is None:
        image = companions.with_suffix(IMAGE_SUFFIXES)
        if uvs is None:
            scan.photo = load_texture(image, companions)
        else:
            scan.colors = paint(uvs, [image], companions)
    return scan
