"""How a face changed between two scans."""

from dataclasses import dataclass

import numpy as np

from nasion.arrays import Bools, Floats, transformed
from nasion.errors import InputError
from nasion.face.face import Face
from nasion.face.finder import as_face
from nasion.geometry import fit_rigid
from nasion.landmarks import ALL_LANDMARK_NAMES, ESTIMATED, GIVEN, MEASURED
from nasion.measurements.pair_verdict import both_verdicts, judge_pair
from nasion.measurements.regions import REGION_NAMES, UPPER_FACE, region_mask, vertex_regions
from nasion.measurements.scan_surface import ScanSurface, denoised, reading_radius
from nasion.measurements.superimposition import superimpose
from nasion.measurements.surface_map import SurfaceMap, map_fields, seen_landmarks
from nasion.measurements.volumes import swept_volumes
from nasion.scan import Scan

MOVING_LANDMARKS = tuple(n for n in ALL_LANDMARK_NAMES if not n.startswith(("tragion", "oto")))
"""All but the ears', which the map doesn't reach."""

_MAX_UNSEEN = (0.2, 0.03)  # ml, or a share of the change: what may be missing without a flag


@dataclass(frozen=True, eq=False, repr=False)
class Change(SurfaceMap):
    """`distances` are positive outwards. The map lies on the first scan, and in its frame."""

    volume: float
    """Net millilitres, of what stands out from the scans' noise. If NaN, see `reasons`."""
    uncertainty: float
    """Millilitres either way, in which the scans' noise leaves it 19 times in 20."""
    volumes: dict[str, float]
    """The same by region, with what lies past the template's outline. NaN for one not seen."""
    changed: Bools
    """The vertices in those patches."""
    growth: float
    """The share by which the whole face is larger, such as 0.02; 0 unless that stands out."""
    noise: float
    """Millimetres by which the scans differ where nothing changed, as a standard deviation."""
    movements: dict[str, Floats]
    """Of each landmark, in millimetres to the subject's left, up and forward."""
    before_from_after: Floats
    """(4, 4): lays `after.points` on `before.points`, with any change of units."""

    def __repr__(self) -> str:
        volume = f"{self.volume:+.2f} ± {self.uncertainty:.2f} ml"
        return f"<Change: {'no volume' if np.isnan(self.volume) else volume}, {self.verdict}>"


def change(
    before: Scan | Face, after: Scan | Face, *, stable: str | list[str] | Bools | None = None
) -> Change:
    """Superimpose two scans of one person on what didn't change, and measure what did.

    stable: the regions that are known not to have changed, by name or as a mask of the template's
        vertices. By default they are found.
    """
    first = as_face(before, after.model if isinstance(after, Face) else None)
    second = as_face(after, first.model)
    model, size = first.model, first.size
    if second.model is not model:
        raise InputError("the two faces were found with different face models")
    named = None if stable is None else region_mask(stable, model)
    faces = first.resized(1), second.resized(second.size / size)
    radius = reading_radius(*faces)
    old, new = ScanSurface(faces[0], radius, faces[1]), ScanSurface(faces[1], radius, faces[0])

    def distances_at(after_from_before: Floats) -> Floats:
        return np.where(new.covered, np.nan, new.distances_from(old.skin, after_from_before))

    bony = region_mask(UPPER_FACE, model)
    start = fit_rigid(old.face.surface[bony], new.face.surface[bony])
    found = superimpose(model, old.skin, distances_at, start, model.vertex_areas, stable=named)
    swept = None if found is None else swept_volumes(old, new, found, named)

    verdict = both_verdicts(first.verdict, second.verdict)
    pose, distances = np.full((4, 4), np.nan), None
    by_vertex, changed = np.full(len(model.mean), np.nan), np.zeros(len(model.mean), bool)
    uncertainty = noise = growth = np.nan
    no_volume = ""
    if found is None or swept is None:
        found = None
    elif "unknown_unit" not in verdict.codes:
        pose, distances = np.linalg.inv(found.pose), denoised(found.distances, *faces)
        to_ml = size**3 / 1000
        by_vertex, changed = swept.by_vertex * to_ml, swept.counted
        uncertainty, noise = swept.uncertainty * to_ml, found.noise * size
        least, share = _MAX_UNSEEN
        verdict, growth = judge_pair(verdict, *faces, found), found.broad.growth
        # In both cases all is background, and 0 ml would mislead.
        if "different_people" in verdict.codes:
            no_volume, growth = "the faces differ everywhere", growth or np.nan
        elif growth and named is None:
            no_volume = "the face changed in size, so millilitres need a named stable region"
        else:
            verdict = verdict.judged(
                "change_cut_off",
                "a change runs off a scan, under a covering or down the neck, "
                "and isn't all counted",
                float(swept.unseen * to_ml / max(least, share * np.abs(by_vertex).sum())),
            )
    if no_volume:
        by_vertex, uncertainty = by_vertex * np.nan, np.nan
    shared = list(
        dict.fromkeys([*MOVING_LANDMARKS, *(n for n in first.given if n in second.given)])
    )
    starts, ends = (seen_landmarks(face, shared) for face in (first, second))
    fields = map_fields(old, size, distances, found, verdict, sorted(starts.unseen | ends.unseen))
    fields["sources"] += tuple(second.scan.sources)
    if no_volume:
        fields["reasons"]["volume"] = no_volume

    sums = np.bincount(vertex_regions(model), by_vertex, len(REGION_NAMES))
    before_from_after = old.face.scan_from_face @ pose @ new.face.face_from_scan
    to_face = first.face_from_scan[:3, :3]
    return Change(
        **fields,
        source={name: _weaker(starts.source[name], ends.source[name]) for name in shared},
        volume=float(by_vertex.sum()),
        uncertainty=uncertainty,
        volumes={
            name: float(ml) if ml or not np.isnan(fields["regions"][name].rms) else np.nan
            for name, ml in zip(REGION_NAMES, sums, strict=True)
        },
        changed=changed,
        growth=growth,
        noise=noise,
        movements={
            name: to_face @ (transformed(ends[name], before_from_after) - starts[name])
            for name in shared
        },
        before_from_after=before_from_after,
    )


def _weaker(*sources: str) -> str:
    return min(sources, key=(ESTIMATED, MEASURED, GIVEN).index)
