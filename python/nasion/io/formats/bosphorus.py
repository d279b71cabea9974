"""The `.bnt` range images of the Bosphorus database."""

import numpy as np

from nasion.errors import InputError
from nasion.io.companions import IMAGE_SUFFIXES, Companions
from nasion.io.formats.common import as_name, binary_array, side_by_side
from nasion.io.images import load_texture, sample
from nasion.io.limits import MAX_QUOTED_LINE, MOST_POINTS, check_count
from nasion.scan import Scan

_HEADER = np.dtype("<u2, <u2, <f8, <u2")


def parse(data: bytes, companions: Companions) -> Scan:
    rows, columns, background, name_length = binary_array(data, 0, 1, _HEADER).item()
    count = check_count(rows * columns, MOST_POINTS, "points")
    name_end = _HEADER.itemsize + name_length
    stated = binary_array(data, name_end, 1, "<u4").item()
    if stated != 5 * count:
        raise InputError(
            f"announces {stated:,} values, not five for each of {rows} × {columns} cells"
        )
    x, y, z, u, v = binary_array(data, name_end + 4, stated, "<f8").reshape(5, count)
    kept = (z != background) & np.isfinite(z)
    scan = Scan(side_by_side([x[kept], y[kept], z[kept]]))

    named = as_name(data[_HEADER.itemsize : name_end].rstrip(b"\0"))
    image = companions.with_suffix(IMAGE_SUFFIXES) or companions.named(named)
    if named and not image:
        companions.notice(f"its image {named[-MAX_QUOTED_LINE:]!r} is not beside it")
    scan.photo = load_texture(image, companions)
    if scan.photo is not None:
        scan.colors = sample(scan.photo, side_by_side([u[kept], 1 - v[kept]]))
    return scan
