"""Finding a change that is too broad and low to stand out as a patch, and growth.

Fuller cheeks or a larger face look like a strong background, and raise the very limit that they
must pass. But one simple shape then explains most of that background, as none does a scanner's
bends. So each of some hundred shapes is fitted along with the background, and is judged against the
background that is left: a matched filter, with the nuisances profiled out.
"""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from nasion.arrays import Bools, Floats, dots
from nasion.measurements.patches import Nuisances, Patches, background_rows, find_patches
from nasion.measurements.regions import region_mask
from nasion.measurements.scan_surface import Readings
from nasion.measurements.sheet import Sheet, spread, template_sheet
from nasion.models.face_model import FaceModel

_MAX_CHANGES = 3  # one for each cheek, and one for what those shapes missed
_MIN_WIDE_AREA, _MAX_TOP_HEIGHT = 1500.0, 4.0  # mm² and mm; a higher patch shows its own skirts
_SOFT = ("cheeks", "jaw", "chin", "lips")  # where a broad swelling has its middle
_WIDTHS, _SPACING = (17.0, 23.0, 31.0), 13.0  # mm: the deviations of Gaussians, and their pitch
_LEVELS, _RAMP = (15, 0, -15, -30, -45), 50.0  # mm up the face; all below is fuller, as with weight
_EXTENT = 0.15  # of a shape's height, where it is taken to end
_MAX_HEIGHT = 5.0  # mm, as a prior; it only steadies a shape that is hardly in view
# In deviations. Set on 101 unchanged pairs, simulated and real, of which none reached the first.
_SURE, _SUSPECT = 6.5, 4.5
_MIN_HEIGHT = 0.6  # mm; cheeks differ by so much in the course of a day
MIN_GROWTH = 0.005  # two scanners' scales may differ by so much
_GROWTH_UNIT = 0.01  # moves the skin by about a millimetre, like the other shapes
_MISFIT = 0.25  # of the bend: a real change has none of the shapes exactly
_MIN_BEND = 0.05  # mm; likewise


@dataclass(frozen=True, eq=False)
class BroadChange:
    extent: Bools
    """The vertices in such changes."""
    growth: float = 0.0
    """The share by which the whole face is larger; 0 unless that stands out."""
    suspected: float = 0.0
    """Cubic millimetres of one more change, which may be only the scanners' error."""


def find_changes(
    model: FaceModel, skin: Readings, heights: Floats, nuisances: Nuisances, stable: Bools | None
) -> tuple[Patches, BroadChange]:
    """As `find_patches`, with no background learned under a broad change."""
    sheet, extent = template_sheet(model), np.zeros(len(heights), bool)
    patches = find_patches(sheet, heights, nuisances, stable, extent)
    for _ in range(_MAX_CHANGES):
        # A wide, low patch may be only the top of a change, so the shapes get to see it.
        residuals = heights - patches.background
        tops = _wide(sheet, patches) & (np.abs(residuals[patches.summit_of]) < _MAX_TOP_HEIGHT)
        residuals[sheet.with_skirts(tops)] = 0
        usable = ~sheet.with_skirts(extent | (patches.members & ~tops))
        residuals[~usable] = np.nan
        # Beside one such change, a second is no surprise.
        limit = _SUSPECT if extent.any() else _SURE
        found = _best_shape(model, skin, heights, nuisances, patches, residuals, limit)
        if not found.extent.any():
            break
        extent |= found.extent if stable is None else found.extent & ~stable
        patches = find_patches(sheet, heights, nuisances, stable, extent)
    return patches, replace(found, extent=extent)


def _wide(sheet: Sheet, patches: Patches) -> Bools:
    labels = patches.summit_of + 1
    return np.asarray(patches.members & (np.bincount(labels, sheet.areas)[labels] > _MIN_WIDE_AREA))


def _best_shape(
    model: FaceModel,
    skin: Readings,
    heights: Floats,
    nuisances: Nuisances,
    patches: Patches,
    residuals: Floats,
    min_score: float,
) -> BroadChange:
    """Fitted where there are residuals and heights. Large residuals count less."""
    sheet, shapes, nowhere = template_sheet(model), _shapes(model), np.zeros(len(heights), bool)
    usable = ~np.isnan(residuals + heights)
    at = sheet.samples[usable[sheet.samples]]
    bend, noise = max(patches.bend, _MIN_BEND), max(patches.noise, _MISFIT * patches.bend)
    rows, scales = background_rows(sheet, nuisances, at, residuals, noise, bend)
    # Smoothed as the heights were.
    growing = sheet.graph.smoothed(dots(skin.points, skin.normals), 2) * _GROWTH_UNIT
    columns = np.column_stack([shapes[at], growing[at]]) * scales[:, None]
    values, bends = heights[at] * scales, slice(sheet.bends.shape[1])

    covariance = np.linalg.inv(rows.T @ rows + np.eye(rows.shape[1]))
    determined = (1 - covariance.diagonal()[bends]).sum()
    if determined < 1:
        return BroadChange(nowhere)
    shared, weights = rows.T @ columns, covariance @ (rows.T @ values)
    mimics = covariance @ shared  # the background's weights that come nearest to each shape
    information = np.square(columns).sum(axis=0) - (shared * mimics).sum(axis=0) + _MAX_HEIGHT**-2
    sizes = (values @ columns - weights @ shared) / information
    left = np.square(weights[bends, None] - mimics[bends] * sizes).sum(axis=0) / determined
    scores = np.abs(sizes) * np.sqrt(information / np.maximum(left, (_MIN_BEND / bend) ** 2))

    if scores[-1] >= max(_SURE, scores.max()):
        # The filter leans on fine shape, where noisy normals would make the size a fifth too small.
        similarity = np.column_stack([nuisances.motions[at] * scales[:, None], columns[:, -1]])
        growth = float(np.linalg.lstsq(similarity, values, rcond=None)[0][-1]) * _GROWTH_UNIT
        if abs(growth) > MIN_GROWTH:
            return BroadChange(nowhere, growth=growth)
    best = scores[:-1].argmax()
    if scores[best] > min_score and abs(sizes[best]) > _MIN_HEIGHT:
        return BroadChange(shapes[:, best] > _EXTENT)
    volume = abs(sizes[best]) * (sheet.areas[usable] @ shapes[usable, best])
    return BroadChange(nowhere, suspected=float(volume) if scores[best] > _SUSPECT else 0.0)


@cache
def _shapes(model: FaceModel) -> Floats:
    """(vertices, shapes), each 1 at its top: swellings of either side and of both, and ramps."""
    points = model.mean
    centers = points[spread(points, region_mask(_SOFT, model) & (points[:, 0] >= 0), _SPACING)]
    squares = np.square(points[:, None] - centers).sum(axis=2, dtype=float)
    left = np.hstack([np.exp(-squares / (2 * width**2)) for width in _WIDTHS])
    both = left + left[model.mirror]
    ramps = np.clip((np.array(_LEVELS) - points[:, 1:2]) / _RAMP + 0.5, 0, 1)
    ramps = ramps**2 * (3 - 2 * ramps)
    return np.hstack([left, left[model.mirror], both / both.max(axis=0), ramps])
