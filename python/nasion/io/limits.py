"""How much a file may hold. Past a limit it is refused, before the memory is taken."""

from nasion._core import io as _native
from nasion.errors import InputError

MOST_POINTS = _native.MAX_POINTS
MAX_TRIANGLES = _native.MAX_TRIANGLES
MAX_PIXELS = 80_000_000
MAX_TEXTURE_PIXELS = 16_384**2  # the largest that graphics cards take; decoded at half the size
MAX_TEXTURES = 1000
MAX_MATERIAL_BYTES = 256 << 20
MAX_SCAN_BYTES = 4 << 30
MAX_IMAGE_BYTES = 512 << 20
MAX_TABLE_BYTES = 256 << 20
MAX_TABLE_LINES = 2_000_000
MAX_HEADER_BYTES = 1 << 20
MAX_COLUMNS = 10_000
MAX_NODES = 20_000
MAX_DEPTH = 100
# What packing or reuse may add: this much to any file, and beyond it only in proportion.
FREE_BYTES = 64 << 20
MAX_GROWTH = 50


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
