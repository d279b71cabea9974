"""The `.abs` range images of Notre Dame's collections and FRGC."""

import re

from nasion._core import io as _native
from nasion.errors import InputError
from nasion.io.companions import IMAGE_SUFFIXES, Companions
from nasion.io.files import without_gz
from nasion.io.formats import common
from nasion.io.images import load_texture
from nasion.io.limits import MOST_POINTS, check_count
from nasion.scan import Scan

_HEADER = re.compile(rb"\s*(\d+)\s+rows\s+(\d+)\s+columns\s+pixels\s*\(flag X Y Z\):", re.I)


def parse(data: bytes, companions: Companions) -> Scan:
    if not (header := _HEADER.match(data)):
        raise InputError("doesn't begin with the rows, columns and pixels lines of an .abs file")
    rows = common.as_count(header[1], MOST_POINTS, "rows")
    columns = common.as_count(header[2], MOST_POINTS, "columns")
    count = check_count(rows * columns, MOST_POINTS, "points")
    flags, *xyz = _native.read_numbers(data, header.end(), 4 * count)[0].reshape(4, count)
    kept = flags != 0
    scan = Scan(common.side_by_side([plane[kept] for plane in xyz]))

    # The photograph takes the number after the scan's: 02463d562.abs has 02463d563.ppm.
    image = companions.with_suffix(IMAGE_SUFFIXES)
    if not image and (name := re.fullmatch(r"(\d+d)(\d+)", without_gz(companions.path).stem)):
        stem = f"{name[1]}{int(name[2]) + 1:0{len(name[2])}}"
        image = companions.with_suffix([*IMAGE_SUFFIXES, ".ppm.gz"], stem)
    scan.photo = load_texture(image, companions)
    if scan.photo is not None and scan.photo.shape[:2] == (rows, columns):
        scan.colors = scan.photo.reshape(-1, 3)[kept]
    return scan
