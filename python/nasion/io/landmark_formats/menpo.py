"""Menpo's `.ljson`, versions 2 and 3."""

import json

from nasion.errors import InputError
from nasion.io.landmark_formats.common import Mark, Specimens, json_position


def parse(text: str) -> Specimens:
    document = json.loads(text)
    marks: list[Mark] = []
    try:
        for group in document["groups"].values() if "groups" in document else [document]:
            # A label names a set of points, and is a landmark's name only if the set has one.
            labels = group.get("labels", ())
            names = {
                label["mask"][0]: label["label"] for label in labels if len(label["mask"]) == 1
            }
            for index, point in enumerate(group["landmarks"]["points"]):
                where = f"point {len(marks) + 1}"
                marks.append(Mark(str(names.get(index, "")), json_position(point, where), where))
    except (KeyError, TypeError, AttributeError):
        raise InputError("is not LJSON of version 2 or 3: it has no landmarks.points") from None
    return {"": marks}
