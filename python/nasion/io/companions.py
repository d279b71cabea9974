"""Finding the files that belong with a scan. Only local files beside it are ever opened."""

import os
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path, PureWindowsPath

from nasion.io.files import without_gz

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".ppm", ".tif", ".tiff")
_MAX_NOTICES = 10  # a file; more would bury the first


class Companions:
    """The surroundings of one file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[str] = []
        self.images: list[Path] = []
        """Those that were read."""

    def notice(self, sentence: str) -> None:
        """Tell the user of something that the file states, and that could not be used."""
        if sentence not in self.notices and len(self.notices) < _MAX_NOTICES:
            self.notices.append(sentence)

    def named(self, name: str) -> Path | None:
        """The file that this one names.

        A relative name is followed, at most one folder up. Of an address, a network share or an
        absolute path only the last part is used, and looked for beside the file.
        """
        written = PureWindowsPath(name.strip().strip('"'))  # splits at either kind of slash
        local = not written.anchor and ":" not in name and written.parts.count("..") <= 1
        if local and is_file(found := self.path.parent.joinpath(*written.parts)):
            return found
        return self._neighbors.get(folded(written.name))

    def with_suffix(self, suffixes: Iterable[str], stem: str | None = None) -> Path | None:
        """The first file beside this one that has its stem, or `stem`, and one of the suffixes."""
        start = f"{self.path.parent}{os.sep}{stem or without_gz(self.path).stem}"
        names = (start + spelled for suffix in suffixes for spelled in (suffix, suffix.upper()))
        # Most scans have no companion, and `access` says so without the cost of an exception.
        return next((Path(n) for n in names if os.access(n, os.R_OK) and is_file(Path(n))), None)

    @cached_property
    def _neighbors(self) -> dict[str, Path]:
        try:
            with os.scandir(self.path.parent) as entries:
                names = sorted(entry.name for entry in entries if entry.is_file())
        except OSError:
            return {}
        return {folded(name): self.path.parent / name for name in names}


def is_file(path: Path) -> bool:
    """Unlike `Path.is_file`, False for a name that the system can't even look up."""
    return os.path.isfile(path)  # noqa: PTH113


def folded(name: str) -> str:
    """Windows and macOS take names as equal that differ in case or in how accents are composed."""
    import unicodedata

    return unicodedata.normalize("NFC", name).casefold()
