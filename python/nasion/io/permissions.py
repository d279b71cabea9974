"""Who may read a file that is made from others: nobody who can't read those."""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

_GROUP, _OTHERS = stat.S_IRWXG, stat.S_IRWXO


def closed_bits(target: Path, sources: Iterable[Path], group: int | None = None) -> int:
    """The permission bits that `target` must not have.

    A source is as private as the most private folder on the way to it, unless that folder guards
    the target too.

    group: the target's; by default the process's.
    """
    if os.name == "nt":  # its access lists are inherited from the folder
        return 0
    group = os.getegid() if group is None else group
    seen, closed = set(Path(os.path.realpath(target)).parents), 0
    for source in sources:
        real = Path(os.path.realpath(source))
        folders = [folder for folder in real.parents if folder not in seen]
        seen.update(folders)
        with suppress(OSError):  # a scan that is missing shows nothing
            closed |= _closed_by(real.stat(), stat.S_IRGRP, stat.S_IROTH, group)
            for folder in folders:
                closed |= _closed_by(folder.stat(), stat.S_IXGRP, stat.S_IXOTH, group)
    return closed


def restrict(file: Path, target: Path, sources: Iterable[Path]) -> None:
    """Give a file that is to become `target` its permissions, less those that a source lacks."""
    own = file.stat()
    mode = stat.S_IMODE((target.stat() if target.exists() else own).st_mode)
    if (wanted := mode & ~closed_bits(target, sources, own.st_gid)) != stat.S_IMODE(own.st_mode):
        file.chmod(wanted)


def _closed_by(status: os.stat_result, group_bit: int, others_bit: int, group: int) -> int:
    to_group, to_others = status.st_mode & group_bit, status.st_mode & others_bit
    if to_group and to_others:
        return 0
    return _OTHERS if to_group and status.st_gid == group else _GROUP | _OTHERS
