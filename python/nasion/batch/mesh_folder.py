"""The record, in a folder of corresponded meshes, of what was written there and from what."""

import json
import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from nasion.errors import InputError, WriteError
from nasion.io import write_whole
from nasion.io.files import read_text, reading

_VERSION = 1
_UNFINISHED = "its batch didn't finish"


@dataclass
class Written:
    source: str = ""
    """The scan that the file came from; empty for a table of many."""
    unit: float | None = None
    """Millimetres in one unit of a mesh."""
    problem: str = ""
    """Why a mesh shouldn't go into a model."""


class MeshFolder:
    def __init__(self, folder: Path) -> None:
        self.folder, self._file = folder, folder / ".nasion-meshes.json"
        self._written: dict[str, Written] = {}
        if not self._file.is_file():
            return
        with reading(self._file):
            try:
                stored = json.loads(read_text(self._file))
                if stored["version"] != _VERSION:
                    raise InputError(f"has format version {stored['version']}: upgrade Nasion")
                self._written = {name: Written(**it) for name, it in stored["files"].items()}
            except (KeyError, TypeError, AttributeError):
                raise InputError("is damaged; write the meshes to a new folder") from None

    def record(self, path: Path) -> Written | None:
        return self._written.get(self._name(path))

    def claim(self, sources: Mapping[Path, Path | None]) -> None:
        """Record files that are about to be written, unless that would replace others' files."""
        for path, scan in sources.items():
            source, earlier = os.path.realpath(scan) if scan else "", self.record(path)
            if earlier is None and path.exists():
                raise WriteError(f"{path}: exists, and won't be overwritten; write elsewhere")
            if earlier is None or not path.exists():
                self._written[self._name(path)] = Written(source, problem=_UNFINISHED)
            elif earlier.source != source and Path(earlier.source).exists():
                raise WriteError(f"{path}: was made from {earlier.source}; write elsewhere")
            else:
                earlier.source, earlier.problem = source, _UNFINISHED
        names = {self._name(path) for path in sources}
        redone = {self._written[name].source for name in names} - {""}
        for name, written in self._written.items():
            if name not in names and written.source in redone:
                written.problem = "a later run wrote its scan under another name"
        self.save()

    def note(self, mesh: Path, unit: float | None, problem: str) -> None:
        written = self._written[self._name(mesh)]
        written.unit, written.problem = unit or written.unit, problem

    def save(self) -> None:
        files = {name: asdict(written) for name, written in self._written.items()}
        with write_whole(self._file) as file:
            file.write(json.dumps({"version": _VERSION, "files": files}).encode())

    def _name(self, path: Path) -> str:
        return (
            Path(os.path.realpath(path))
            .as_posix()
            .removeprefix(Path(os.path.realpath(self.folder)).as_posix() + "/")
        )
