"""Names for a batch's outputs that never collide."""

import os
from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

from nasion.io.companions import folded
from nasion.io.files import without_gz


def output_names(paths: Sequence[Path]) -> list[str]:
    """A name without a suffix for each path, distinct even where letter case is ignored.

    It is the file's own name if no other shares it: `a/x.ply` and `b/x.ply` give `a_x` and `b_x`,
    and `x.ply` and `x.obj` give `x_ply` and `x_obj`.
    """
    full = [without_gz(Path(os.path.abspath(path))) for path in paths]  # noqa: PTH100
    namesakes = defaultdict(list)
    for index, path in enumerate(full):
        namesakes[folded(path.stem)].append(index)
    taken, names = set(namesakes), [path.stem for path in full]
    for group in (group for group in namesakes.values() if len(group) > 1):
        shared = shared_folders([full[i] for i in group])
        formats_differ = len({full[i].suffix for i in group}) > 1
        for index in group:
            path = full[index]
            parts = [*path.parent.parts[max(shared, 1) :], path.stem]
            wanted = name = "_".join([*parts, path.suffix[1:]] if formats_differ else parts)
            number = 0
            while folded(name) in taken:
                number += 1
                name = f"{wanted}_{number}"
            taken.add(folded(name))
            names[index] = name
    return names


def shared_folders(paths: Sequence[Path]) -> int:
    """How many leading folders all the paths have in common."""
    levels = zip(*(path.parent.parts for path in paths), strict=False)
    return len(list(takewhile(lambda level: len(set(level)) == 1, levels)))
