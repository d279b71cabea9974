"""MeshLab's picked points, `.pp`."""

from xml.etree import ElementTree

from nasion.errors import InputError
from nasion.io.landmark_formats.common import NOT_PLACED, Mark, Numbers, Specimens


def parse(text: str) -> Specimens:
    if "<!ENTITY" in text:  # they can make a few lines fill the memory, and MeshLab writes none
        raise InputError("defines XML entities, which aren't read")
    try:
        points = list(ElementTree.fromstring(text.lstrip()).iter("point"))
    except ElementTree.ParseError as error:
        raise InputError(f"is cut off, or not XML: {error}") from None
    numbers = Numbers(point.get(axis, "") for point in points for axis in "xyz")
    marks = []
    for number, point in enumerate(points, 1):
        where = f"point {number}"
        cells = [point.get(axis, "") for axis in "xyz"]
        position = NOT_PLACED if point.get("active") == "0" else numbers.position(cells, where)
        marks.append(Mark(point.get("name", ""), position, where))
    return {"": marks}
