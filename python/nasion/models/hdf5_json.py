"""A tree of named arrays as HDF5/JSON, in the part of that format that scalismo reads."""

import json
import uuid
from collections.abc import Mapping
from typing import Any, BinaryIO

import numpy as np

from nasion.errors import InputError

_STRING = {
    "class": "H5T_STRING",
    "charSet": "H5T_CSET_UTF8",
    "strPad": "H5T_STR_NULLPAD",
    "length": "H5T_VARIABLE",
}
_DAMAGED = "is not an HDF5/JSON shape model, or is damaged"


def write(
    file: BinaryIO, items: Mapping[str, Any], attributes: Mapping[str, Mapping[str, str]]
) -> None:
    """By path, an item is an array, a string, or None for an empty group."""
    collections: dict[str, dict[str, Any]] = {"groups": {}, "datasets": {}}

    def node(path: str, collection: str) -> dict[str, Any]:
        nodes, key = collections[collection], _identifier(path)
        if key not in nodes:
            nodes[key] = {"alias": [f"/{path}"]}
            if path:
                parent, _, title = path.rpartition("/")
                link = {"class": "H5L_TYPE_HARD", "title": title, "collection": collection}
                node(parent, "groups").setdefault("links", []).append(link | {"id": key})
        found: dict[str, Any] = nodes[key]
        return found

    for path, item in items.items():
        if item is None:
            node(path, "groups")
        else:
            node(path, "datasets").update(_described(item))
    for path, texts in attributes.items():
        node(path, "groups")["attributes"] = [{"name": n} | _described(texts[n]) for n in texts]
    file.write(json.dumps({"apiVersion": "1.0.0", "root": _identifier(""), **collections}).encode())


def _identifier(path: str) -> str:
    """Not random, so that equal models give equal files."""
    return str(uuid.uuid5(uuid.NAMESPACE_URL, path))


def _described(item: Any) -> dict[str, Any]:
    array, kind = np.asarray(item), _STRING
    if array.dtype.kind == "f":
        kind = {"class": "H5T_FLOAT", "base": f"H5T_IEEE_F{8 * array.itemsize}LE"}
    elif array.dtype.kind in "iu":
        kind = {"class": "H5T_INTEGER", "base": f"H5T_STD_I{8 * array.itemsize}LE"}
    shape = {"class": "H5S_SIMPLE", "dims": array.shape} if array.ndim else {"class": "H5S_SCALAR"}
    return {"type": kind, "shape": shape, "value": array.tolist()}


class JsonTree:
    def __init__(self, data: bytes) -> None:
        try:
            self._document = json.loads(data)
        except json.JSONDecodeError as error:
            raise InputError(f"{_DAMAGED}: {error}") from None

    def __contains__(self, path: str) -> bool:
        return self._node(path) is not None

    def numbers(self, path: str) -> Any:
        """The array at this path, or None."""
        if (node := self._node(path)) is None:
            return None
        try:
            values = np.array(node["value"], np.float64)
            whole = node["type"]["class"] == "H5T_INTEGER" and (np.abs(values) < 2**53).all()
        except (KeyError, TypeError, ValueError):
            return None
        return values.astype(np.int64) if whole else values

    def _node(self, path: str) -> Any:
        try:
            node = self._document["groups"][self._document["root"]]
            for title in path.split("/"):
                link = next((it for it in node.get("links", ()) if it["title"] == title), None)
                if link is None:
                    return None
                node = self._document[link["collection"]][link["id"]]
        except (KeyError, TypeError, AttributeError):
            raise InputError(_DAMAGED) from None
        return node
