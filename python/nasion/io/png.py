"""A PNG's rows in pieces, which Pillow has no way to give."""

import struct
import zlib
from collections.abc import Iterator
from io import BytesIO
from itertools import accumulate

import numpy as np

from nasion.arrays import Bytes
from nasion.errors import InputError

TOO_FEW_ROWS = "is cut off: it has fewer rows than it declares"

_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}  # by colour type
# The first column and row, and the steps between them, of each pass of Adam7 interlacing.
_PASSES = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2)]
_PASSES += [(0, 1, 1, 2)]
_PIECE_BYTES = 1 << 14  # of packed data, which unpacks to 17 MB at most
_BAND_BYTES = 1 << 23  # of pixels decoded at once, to bound memory


class Png:
    def __init__(self, data: bytes) -> None:
        self._data = memoryview(data)
        header = struct.unpack_from(">IIBBxxB", data, 16)
        self.width, self.height, self.bits, color_type, self.interlaced = header
        self._pixel_bits = self.bits * _CHANNELS[color_type]

    def has_all_rows(self) -> bool:
        needed = sum(
            len(range(top, self.height, down)) * self._row_bytes(columns)
            for left, top, across, down in (_PASSES if self.interlaced else [(0, 0, 1, 1)])
            if (columns := len(range(left, self.width, across)))
        )
        return any(size >= needed for size in accumulate(map(len, self._pieces())))

    def subsampled(self, step: int, mode: str) -> Bytes:
        """Every `step`-th row and column, of an 8-bit image that is not interlaced."""
        from PIL import Image

        rows = max(1, _BAND_BYTES // self._row_bytes(self.width) // step) * step
        shape = (-(-self.height // step), -(-self.width // step), self._pixel_bits // 8)
        pixels = np.empty(shape, np.uint8)
        # A row is stored as its difference from the one above, so each band is led by that one.
        above = bytes(self._row_bytes(self.width))
        for top, count, stored in self._bands(rows):
            packed = zlib.compress(above + stored, 0)
            image = Image.frombytes(mode, (self.width, count + 1), packed, "zip", mode)
            band = np.atleast_3d(np.asarray(image))[1:]
            pixels[top // step : (top + rows) // step] = band[::step, ::step]
            above = b"\0" + band[-1].tobytes()
        return pixels

    def _bands(self, rows: int) -> Iterator[tuple[int, int, bytes]]:
        pieces, waiting = self._pieces(), BytesIO()
        for top in range(0, self.height, rows):
            count = min(rows, self.height - top)
            size = count * self._row_bytes(self.width)
            band = bytearray(waiting.read(size))
            while len(band) < size:
                if (piece := next(pieces, None)) is None:
                    raise InputError(TOO_FEW_ROWS)
                waiting = BytesIO(piece)
                band += waiting.read(size - len(band))
            yield top, count, bytes(band)

    def _row_bytes(self, columns: int) -> int:
        return 1 + (columns * int(self._pixel_bits) + 7) // 8  # the first names the row's filter

    def _pieces(self) -> Iterator[bytes]:
        stream, offset = zlib.decompressobj(), 8
        while offset + 8 <= len(self._data) and not stream.eof:
            length, kind = struct.unpack_from(">I4s", self._data, offset)
            body = self._data[offset + 8 : offset + 8 + length]
            for start in range(0, len(body) if kind == b"IDAT" else 0, _PIECE_BYTES):
                yield stream.decompress(body[start : start + _PIECE_BYTES])
            offset += length + 12
