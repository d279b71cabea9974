"""One face's measures, each with its evidence."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from nasion.landmarks import ESTIMATED, GIVEN, MEASURED, Landmarks
from nasion.measurements.measure_kinds import RATIO
from nasion.measurements.measure_table import SIDES, spelled_as_in
from nasion.text_table import TextTable
from nasion.verdict import Verdict


@dataclass(frozen=True)
class Measurement:
    name: str
    description: str
    unit: str
    """One of "mm", "degrees" and "ratio"."""
    value: float
    """NaN if it is blank."""
    reason: str = ""
    """Why it is blank."""
    estimated: tuple[str, ...] = ()
    """Those of its landmarks that the face model placed."""
    given: tuple[str, ...] = ()
    """Those that the user placed."""
    z: float = math.nan
    z_reason: str = ""
    """Why it has a value and norms, but no z-score."""

    @property
    def source(self) -> str:
        """It is "estimated" if any landmark is, else "given" or "measured"; a blank has none."""
        if self.reason:
            return ""
        return ESTIMATED if self.estimated else GIVEN if self.given else MEASURED


@dataclass(frozen=True, eq=False, repr=False)
class Measures(Mapping[str, float]):
    """From a measure's name to its millimetres, degrees or ratio; NaN where it is blank."""

    details: dict[str, Measurement]
    verdict: Verdict
    """The face's."""
    landmarks: Landmarks
    """All that were measured between, in the frame of `scan.points`."""
    notes: tuple[str, ...] = ()
    """What bears on the values without being a fault of the scan, such as a smile."""

    def __getitem__(self, name: str) -> float:
        if (own := spelled_as_in(self.details, str(name))) is None:
            sided = (spelled_as_in(self.details, f"{name}{side}") for side in SIDES)
            alike = list(filter(None, sided)) or get_close_matches(str(name), self.details)
            raise KeyError(
                f"there is no measure {name!r}" + f"; try {', '.join(alike)}" * bool(alike)
            )
        return self.details[own].value

    def __iter__(self) -> Iterator[str]:
        return iter(self.details)

    def __len__(self) -> int:
        return len(self.details)

    @property
    def units(self) -> dict[str, str]:
        return {name: each.unit for name, each in self.details.items()}

    @property
    def source(self) -> dict[str, str]:
        """For each that has a value: "measured", "estimated" or "given"."""
        return {name: each.source for name, each in self.details.items() if each.source}

    @property
    def reasons(self) -> dict[str, str]:
        """For each that is blank, why."""
        return {name: each.reason for name, each in self.details.items() if each.reason}

    @property
    def z(self) -> dict[str, float]:
        """Standard deviations from the norm's mean; NaN where there is no norm or no value."""
        return {name: each.z for name, each in self.details.items()}

    def __repr__(self) -> str:
        lines = [["measure", "value", "unit", "z", ""]]
        for name, each in self.details.items():
            value = "" if each.reason else f"{each.value:.{3 if each.unit == RATIO else 1}f}"
            z = "" if math.isnan(each.z) else f"{each.z:+.1f}"
            lines.append([name, value, each.unit, z, each.reason or each.source])
        table = TextTable(lines[0], lines[1:], labels=len(lines[0]))
        verdict = "ok" if self.verdict.ok else f"flagged: {self.verdict}"
        return "\n".join([str(table), *self.notes, verdict])
