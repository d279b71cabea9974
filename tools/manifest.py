"""manifest.json: for each parameter file of a model folder, its hash and what made it."""

import hashlib
import json
import platform
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy
import scipy
import sklearn

import nasion
from nasion.io.files import read_text, reading, write_whole

_NAME = "manifest.json"


def sha256(path: Path) -> str:
    with reading(path):
        return hashlib.sha256(path.read_bytes()).hexdigest()


def read_manifest(folder: Path) -> dict[str, dict[str, Any]]:
    """An entry for each file's name. Each is whole, since a step can be run again alone."""
    if not (path := folder / _NAME).exists():
        return {}
    with reading(path):
        entries = json.loads(read_text(path))
        if not (isinstance(entries, dict) and all(isinstance(e, dict) for e in entries.values())):
            raise ValueError("is not a manifest of parameter files")
    return entries


def record(
    path: Path, sources: Mapping[str, Path], seeds: Mapping[str, int], sizes: Mapping[str, int]
) -> None:
    """Enter a parameter file that was just written in the manifest beside it."""
    entries = read_manifest(path.parent)
    entries[path.name] = {
        "sha256": sha256(path),
        "sources": {name: sha256(source) for name, source in sources.items()},
        "seeds": dict(seeds),
        "sizes": dict(sizes),
        "versions": {
            "python": platform.python_version(),
            **{module.__name__: module.__version__ for module in (nasion, numpy, scipy, sklearn)},
        },
    }
    with write_whole(path.parent / _NAME) as file:
        file.write(json.dumps(entries, indent=2).encode() + b"\n")


def mismatches(folder: Path) -> list[str]:
    """The parameter files that are changed, missing or not in the manifest."""
    stated = {name: entry.get("sha256") for name, entry in read_manifest(folder).items()}
    found = {path.name: sha256(path) for path in folder.glob("*.npz")}
    return sorted(name for name in {*stated, *found} if stated.get(name) != found.get(name))
