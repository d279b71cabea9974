"""Which scans are enrolled, and which are probed against them."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from nasion.errors import InputError
from nasion.io import Entry

PROTOCOLS = ("feret", "frav3d", "all-pairs")

_FRONTAL = ("frontal1", "frontal2", "frontal3", "frontal4")
_LIGHT = ("light1", "light2")
_MIXED_TRAINING = (*_FRONTAL[:3], "yaw5_right")
_MIXED_PROBES = ("frontal4", "yaw5_left")
# The tests of Conde, Serrano and Cabello, in their order: training captures, probe captures.
FRAV3D_TESTS = (
    (_FRONTAL[:3], _FRONTAL[3:]),
    (_FRONTAL, ("smile",)),
    (_FRONTAL, ("open_mouth",)),
    (_FRONTAL, _LIGHT),
    (_FRONTAL, ("yaw5_right", "yaw5_left")),
    (_FRONTAL, ("roll_slight",)),
    (_FRONTAL, ("pitch_up", "pitch_down")),
    (_FRONTAL, ("yaw25_right", "yaw25_left")),
    (_FRONTAL, ("roll_strong",)),
    ((*_FRONTAL[:2], *_LIGHT), _FRONTAL[2:]),
    (_MIXED_TRAINING, _MIXED_PROBES),
    ((*_MIXED_TRAINING, "light1"), (*_MIXED_PROBES, "light2")),
    ((*_MIXED_TRAINING, "light1"), (*_MIXED_PROBES, "light2", "smile")),
    (_FRONTAL, ("smile", "open_mouth")),
    (_FRONTAL[:2], _FRONTAL[2:]),
)
_MAX_CAPTURES_NAMED = 20  # in a message of one line


@dataclass(frozen=True)
class Split:
    """One test, as positions in the manifest. With no training scans, each meets every other."""

    name: str
    training: tuple[int, ...]
    probes: tuple[int, ...]

    @property
    def all_pairs(self) -> bool:
        return not self.training


@dataclass(frozen=True)
class Plan:
    """The tests that a manifest allows, and for each of the others the captures that it lacks."""

    splits: list[Split]
    skipped: dict[str, list[str]] = field(default_factory=dict)


def make_plan(entries: Sequence[Entry], protocol: str, gallery: str | None = None) -> Plan:
    """Split a manifest by one of `PROTOCOLS`. `gallery` is the capture that feret enrols."""
    if protocol not in PROTOCOLS:
        raise InputError(f"there is no protocol {protocol!r}; use one of {', '.join(PROTOCOLS)}")
    if gallery is not None and protocol != "feret":
        raise InputError(f"only feret takes a gallery capture; leave it out for {protocol}")
    for entry in entries:
        if not entry.subject:
            raise InputError(f"{entry.path} has no subject: list it in a manifest that gives one")
    if len({entry.subject for entry in entries}) < 2:
        raise InputError("an evaluation needs scans of at least two subjects")
    if protocol == "frav3d":
        plan = _frav3d(entries)
    elif protocol == "feret":
        plan = Plan([_feret(entries, gallery)])
    else:
        plan = Plan([Split(protocol, (), tuple(range(len(entries))))])
    for split in plan.splits:
        _require_mates(entries, split)
    return plan


def refuse_overlap(
    entries: Sequence[Entry], splits: Iterable[Split], identities: Mapping[int, Hashable]
) -> None:
    """Raise if a probe has the identity, a real path or a digest, of a scan that it would meet."""
    for split in splits:
        enrolled = {identities[i]: i for i in split.training or split.probes if i in identities}
        for probe in split.probes:
            if (twin := enrolled.get(identities.get(probe), probe)) != probe:
                first, second = entries[twin].path, entries[probe].path
                cause = "is listed twice" if first == second else f"is the same scan as {second}"
                raise InputError(
                    f"{first} {cause}, and would be both trained on and probed: "
                    "take one of the two out of the manifest"
                )


def _feret(entries: Sequence[Entry], gallery: str | None) -> Split:
    if gallery is None:
        training = _first_of_each_subject(entries)
    elif not (training := _having(entries, [gallery])):
        raise InputError(f"no scan has the capture {gallery!r}; {_captures_present(entries)}")
    return Split("feret", training, tuple(sorted(set(range(len(entries))) - set(training))))


def _first_of_each_subject(entries: Sequence[Entry]) -> tuple[int, ...]:
    """A subject's frontal capture, by its usual names, else their first in the manifest."""
    chosen: dict[str | None, int] = {}
    for index in (*_having(entries, ["frontal1", "frontal", "front"]), *range(len(entries))):
        chosen.setdefault(entries[index].subject, index)
    return tuple(sorted(chosen.values()))


def _frav3d(entries: Sequence[Entry]) -> Plan:
    plan = Plan([])
    for number, (training, probes) in enumerate(FRAV3D_TESTS, start=1):
        if missing := [name for name in training + probes if not _having(entries, [name])]:
            plan.skipped[str(number)] = missing
        else:
            split = Split(str(number), _having(entries, training), _having(entries, probes))
            plan.splits.append(split)
    if not plan.splits:
        raise InputError(
            f"no frav3d test can run without the captures {', '.join(plan.skipped['1'])}; "
            f"{_captures_present(entries)}. Rename them, or use the feret protocol"
        )
    return plan


def _having(entries: Sequence[Entry], captures: Iterable[str]) -> tuple[int, ...]:
    wanted = {capture.casefold() for capture in captures}
    return tuple(i for i, entry in enumerate(entries) if (entry.capture or "").casefold() in wanted)


def _captures_present(entries: Sequence[Entry]) -> str:
    captures = sorted({entry.capture for entry in entries if entry.capture})
    more = ", ..." if len(captures) > _MAX_CAPTURES_NAMED else ""
    return f"the manifest has {', '.join(captures[:_MAX_CAPTURES_NAMED]) or 'no captures'}{more}"


def _require_mates(entries: Sequence[Entry], split: Split) -> None:
    enrolled = {entries[i].subject for i in split.training or split.probes}
    if split.all_pairs:
        mated = len(enrolled) < len(split.probes)
    else:
        mated = any(entries[i].subject in enrolled for i in split.probes)
    if not mated:
        raise InputError(f"test {split.name} has no subject with both an enrolled scan and a probe")
    if len(enrolled) < 2:
        raise InputError(f"test {split.name} enrols one subject, and needs at least two")
