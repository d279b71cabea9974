"""Finding the textures that a scan names, also after its files were renamed."""

import re
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath

from nasion.io.companions import IMAGE_SUFFIXES, Companions
from nasion.io.files import without_gz
from nasion.io.limits import MAX_QUOTED_LINE, MAX_TEXTURES

NO_UVS = "it names a texture and has no texture coordinates that fit, so the texture is not used"

_MAX_NAME_LENGTH = 255  # characters, as on every common file system


def find_textures(
    names: Iterable[str],
    companions: Companions,
    named_in: Companions | None = None,
    alone: bool = True,
) -> dict[str, Path]:
    """The file of each name that has one. The others get a notice.

    named_in: the surroundings of the file that holds the names, if that is not the scan.
    alone: whether these are all the names that the scan has.
    """
    distinct = list(dict.fromkeys(names))
    if len(distinct) > MAX_TEXTURES:
        companions.notice(f"only the first {MAX_TEXTURES:,} of its textures are used")
    found, missing = {}, []
    for name in distinct[:MAX_TEXTURES]:
        path = (named_in or companions).named(name)
        if path := path or _renamed(name, companions, alone and len(distinct) == 1):
            found[name] = path
        else:
            missing.append(name)
    if missing:
        more = f", nor are {len(missing) - 1:,} more" if len(missing) > 1 else ""
        companions.notice(f"its texture {missing[0][-MAX_QUOTED_LINE:]!r} is not beside it{more}")
    return found


def image_ending_in(ending: str, companions: Companions) -> Path | None:
    """`ann_0.jpg` for `ann.ply` and the ending `_0`, unless there is an `ann_0.ply` to own it."""
    scan = without_gz(companions.path)
    if ending and companions.with_suffix([scan.suffix], scan.stem + ending):
        return None
    return companions.with_suffix(IMAGE_SUFFIXES, scan.stem + ending)


def _renamed(name: str, companions: Companions, alone: bool) -> Path | None:
    """Renaming a set of files changes how their names begin: `old_0.jpg` becomes `new_0.jpg`."""
    stem = PureWindowsPath(name[-_MAX_NAME_LENGTH:].replace("\0", "")).stem
    endings = [stem[match.start() :] for match in re.finditer(r"[-_. ]|(?<=[^\W\d_])\d", stem)]
    found = (image_ending_in(ending, companions) for ending in [""] * alone + endings)
    return next(filter(None, found), None)
