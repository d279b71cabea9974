"""How much a file may hold. Past a limit it is refused, before the memory is taken."""

from nasion._core import io as _native
from nasion.errors import InputError

MOST_POINTS = _native.MAX_POINTS  # the manual gives it this name
MAX_TRIANGLES = _native.MAX_TRIANGLES
MAX_PIXELS = 80_000_000  # more than any photograph that comes with a scan
MAX_TEXTURE_PIXELS = 16_384**2  # the largest that graphics cards take; decoded at half the size
MAX_TEXTURES = 1000  # a file; photogrammetry writes some dozens
MAX_MATERIAL_BYTES = 256 << 20  # of text, which real files keep to kilobytes
MAX_SCAN_BYTES = 4 << 30  # a file is held in memory whole
MAX_IMAGE_BYTES = 512 << 20  # room for MAX_PIXELS without compression
MAX_TABLE_BYTES = 256 << 20  # a table is parsed in Python, and takes many times its size
MAX_TABLE_LINES = 2_000_000  # 13 landmarks each of 150,000 scans
MAX_HEADER_BYTES = 1 << 20  # real headers have a few hundred
MAX_COLUMNS = 10_000  # three each for thousands of landmarks
MAX_NODES = 20_000  # of a scene graph; a scan has a handful
MAX_DEPTH = 100  # of nested nodes, well within Python's stack
# Characters of a file's own text that a message quotes, so that it stays one short line.
MAX_QUOTED_WORD, MAX_QUOTED_LINE = 40, 80
# What packing or reuse may add: this much to any file, and beyond it only in proportion.
FREE_BYTES = 64 << 20
MAX_GROWTH = 50  # times its size; real scans pack far less well


def check_count(count: int, limit: int, things: str) -> int:
    """Returns a count that a file states, if it is within its limit."""
    if count < 0:
        raise InputError(f"claims {count:,} {things}")
    if count > limit:
        raise InputError(f"has {count:,} {things}, and the limit is {limit:,}")
    return count


def max_unpacked_bytes(packed_bytes: int) -> int:
    return min(FREE_BYTES + MAX_GROWTH * packed_bytes, MAX_SCAN_BYTES)


def check_growth(unpacked_bytes: int, packed_bytes: int) -> None:
    """Refuses a small file that would fill the memory."""
    if unpacked_bytes > max_unpacked_bytes(packed_bytes):
        raise InputError(
            f"unpacks to more than the limit: {FREE_BYTES >> 20} MB plus {MAX_GROWTH} times "
            f"its size, and {MAX_SCAN_BYTES >> 30} GB at most"
        )
