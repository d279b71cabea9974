"""Which scan is before, and which after: from two files, two folders or a manifest."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from nasion.errors import InputError, warn
from nasion.io import Entry, list_scans, read_manifest
from nasion.io.companions import folded, is_file
from nasion.io.files import format_suffix, read_text, reading, without_gz
from nasion.io.folders import is_manifest
from nasion.io.tables import find_header, is_summary, parse_table

_MAX_LISTED = 5  # names in a message of one line
_COLUMNS = ("before", "after")


class Pair(NamedTuple):
    before: Entry
    after: Entry
    subject: str | None = None


def list_pairs(before: Path, after: Path | None, baseline: str | None = None) -> list[Pair]:
    """Without `after`, `before` is a manifest. baseline: its capture that the others follow."""
    if after is None:
        return _from_manifest(before, baseline)
    if baseline is not None:
        raise InputError("--baseline serves only for a manifest")
    for path in filter(is_manifest, (before, after)):
        raise InputError(f"{path}: is a manifest; give it alone, with --baseline")
    if before.is_dir() and after.is_dir():
        return _from_folders(before, after)
    if before.is_dir():
        raise InputError(f"{before}: is a folder, so {after} must be one too")
    first = list_scans(before)[0]
    later = list_scans(after)
    if after.is_dir():  # a series, which may hold its own first scan
        later = [entry for entry in later if entry.path.resolve() != before.resolve()]
    if not later:
        raise InputError(f"{after}: holds no scan to compare with {before}")
    return [Pair(first, entry) for entry in later]


def _from_folders(before: Path, after: Path) -> list[Pair]:
    first, second = _by_name(before), _by_name(after)
    pairs = [Pair(first[name], second[name]) for name in first if name in second]
    if not pairs:
        raise InputError(f"no scan in {before} has a namesake in {after}; list them in a manifest")
    alone = [str((first | second)[name].path) for name in sorted(first.keys() ^ second.keys())]
    if alone:
        warn(f"left out, for lack of a namesake: {_listed(alone)}")
    return pairs


def _by_name(folder: Path) -> dict[str, Entry]:
    """By the path within the folder, whatever its letter case and format."""
    found: dict[str, Entry] = {}
    for entry in list_scans(folder):
        name = folded(without_gz(entry.path.relative_to(folder)).with_suffix("").as_posix())
        if (other := found.setdefault(name, entry)) is not entry:
            raise InputError(
                f"{other.path} and {entry.path} have one name; list them in a manifest"
            )
    return found


def _from_manifest(path: Path, baseline: str | None) -> list[Pair]:
    with reading(path):
        if path.is_dir() or format_suffix(path) not in (".csv", ".tsv", ".txt"):
            raise InputError("is not a CSV manifest; give two scans, or two folders")
        text = read_text(path)
        if find_header(text, _COLUMNS):
            if baseline is not None:
                raise InputError("names its pairs itself, so --baseline has no use")
            return _from_columns(text, path.parent)
        if not find_header(text, ["path"]):
            raise InputError("needs the columns before and after, or path, subject and capture")
    entries = read_manifest(path)
    with reading(path):
        return _from_captures(entries, baseline)


def _from_columns(text: str, folder: Path) -> list[Pair]:
    def entry(cell: str) -> Entry:
        cell = cell.strip('"')
        path = folder / (cell if is_file(folder / cell) else cell.replace("\\", "/"))
        return Entry(path, path.stem, path.stem)

    pairs = []
    for line, row in parse_table(text, _COLUMNS, ["subject"]).rows:
        if any(map(is_summary, row.values())):
            continue
        for column in _COLUMNS:
            if not row[column]:
                raise InputError(f"line {line}: has no {column}")
        pairs.append(Pair(entry(row["before"]), entry(row["after"]), row.get("subject")))
    if not pairs:
        raise InputError("lists no pairs")
    return list(dict.fromkeys(pairs))


def _from_captures(entries: Sequence[Entry], baseline: str | None) -> list[Pair]:
    """The order of rows is never taken for time: sorted, "after" comes before "before"."""
    captures = list(dict.fromkeys(entry.capture for entry in entries))
    if baseline is None or folded(baseline) not in map(folded, captures):
        raise InputError(f"say which capture came first with --baseline: {_listed(captures)}")
    by_subject = defaultdict(list)
    for entry in dict.fromkeys(entries):
        by_subject[entry.subject].append(entry)
    pairs, alone = [], []
    for subject, own in by_subject.items():
        firsts = [entry for entry in own if folded(entry.capture) == folded(baseline)]
        if len(firsts) > 1:
            raise InputError(f"the subject {subject} has {len(firsts)} scans called {baseline}")
        if not firsts or len(own) == 1:
            alone.append(subject)
        pairs += [Pair(first, e, subject) for first in firsts for e in own if e is not first]
    if not pairs:
        raise InputError(f"no subject has both {baseline} and another capture")
    if alone:
        warn(f"left out, for lack of {baseline} or of another scan: {_listed(alone)}")
    return pairs


def _listed(names: Sequence[str]) -> str:
    return ", ".join(names[:_MAX_LISTED]) + ", ..." * (len(names) > _MAX_LISTED)
