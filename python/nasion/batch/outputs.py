"""Names for a batch's outputs that harm neither its inputs nor each other."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import takewhile
from pathlib import Path

from nasion.errors import WriteError
from nasion.io.files import without_gz


def output_names(paths: Sequence[Path]) -> list[str]:
    """A name without a suffix for each path, distinct even where letter case is ignored.

    It is the file's own name if no other shares it: `a/x.ply` and `b/x.ply` give `a_x` and `b_x`,
    and `x.ply` and `x.obj` give `x_ply` and `x_obj`.
    """
    full = [without_gz(Path(os.path.abspath(path))) for path in paths]  # noqa: PTH100
    namesakes = defaultdict(list)
    for index, path in enumerate(full):
        namesakes[_folded(path.stem)].append(index)
    taken, names = set(namesakes), [path.stem for path in full]
    for group in (group for group in namesakes.values() if len(group) > 1):
        shared = shared_folders([full[i] for i in group])
        formats_differ = len({full[i].suffix for i in group}) > 1
        for index in group:
            path = full[index]
            parts = [*path.parent.parts[max(shared, 1) :], path.stem]
            wanted = name = "_".join([*parts, path.suffix[1:]] if formats_differ else parts)
            number = 0
            while _folded(name) in taken:
                number += 1
                name = f"{wanted}_{number}"
            taken.add(_folded(name))
            names[index] = name
    return names


def shared_folders(paths: Sequence[Path]) -> int:
    """How many leading folders all the paths have in common."""
    levels = zip(*(path.parent.parts for path in paths), strict=False)
    return len(list(takewhile(lambda level: len(set(level)) == 1, levels)))


def refuse_overwrite(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Raise WriteError if an output is an input or another output, by any path or link."""
    protected = {file_identity(path) for path in inputs}
    seen = set()
    for path in outputs:
        identity = file_identity(path)
        if identity in protected:
            raise WriteError(f"{path}: is an input, and won't be overwritten; write elsewhere")
        if identity in seen:
            raise WriteError(f"{path}: two outputs would share this file; name another")
        seen.add(identity)


def file_identity(path: Path) -> Hashable:
    """Equal for two paths to one file."""
    try:
        status = Path(path).stat()
    except OSError:
        return os.path.normcase(os.path.realpath(path))
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
