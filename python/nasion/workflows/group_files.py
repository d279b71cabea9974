"""The files of `nasion groups`."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeAlias

import numpy as np

from nasion.arrays import Floats
from nasion.batch.naming import output_names
from nasion.errors import InputError
from nasion.groups import CENTROID_SIZE, Effect, Regression, Superimposition, write_tps
from nasion.groups.columns import Column, cell_text
from nasion.groups.design import Study
from nasion.io import write, write_csv
from nasion.io.landmark_formats.common import Numbers
from nasion.io.manifests import Manifest
from nasion.io.verdict_text import verdict_text
from nasion.plots import save_figure
from nasion.plots.maps import map_colors, plot_effects, scale_limit
from nasion.scan import Scan
from nasion.workflows.cohort import GroupResult

Writer: TypeAlias = Callable[[Path], None]

ALWAYS_WRITTEN = ("procrustes.tps", "specimens.csv", "means.csv")
WRITTEN_FOR_TESTS = ("tests.csv", "effects.csv", "effects.png")
_DIGITS = 6  # significant ones in a table, finer than any scan
_MAX_NAME = 80  # letters of a user's words in a file's name, well inside any system's limit
_MAX_PICTURED = 12  # effects in one picture, which is then four screens tall


def writers(manifest: Manifest, study: Study | None, result: GroupResult) -> dict[str, Writer]:
    """What writes each file, by its name."""
    shapes, regression = result.shapes, result.regression
    ids = [manifest.entries[row].path.as_posix() for row in result.rows]
    means = {"all": (len(ids), shapes.seen_surface)}
    if regression:
        means |= {name: (mean.subjects, mean.points) for name, mean in regression.means.items()}
    files: dict[str, Writer] = {
        "procrustes.tps": lambda path: write_tps(path, shapes, ids),
        "specimens.csv": partial(_write_specimens, manifest, study, result, ids),
        "means.csv": partial(_write_means, shapes, means),
    }
    effects = list(regression.effects.values()) if regression else []
    if regression:
        pictured = effects[:_MAX_PICTURED]
        files |= {
            "tests.csv": partial(_write_tests, regression),
            "effects.csv": partial(_write_effects, shapes, regression),
            "effects.png": lambda p: save_figure(p, plot_effects(shapes, regression, pictured)),
        }
    if shapes.triangles is not None:
        for name, (_, points) in zip(_file_names("mean", means), means.values(), strict=True):
            files[name] = partial(_write_mean_mesh, shapes, points)
        if regression:
            for name, effect in zip(
                _file_names("effect", regression.effects), effects, strict=True
            ):
                files[name] = partial(_write_effect_mesh, shapes, regression, effect)
    return files


def rows_of_tests(regression: Regression) -> list[dict[str, object]]:
    return [
        {
            "term": test.term,
            "tested": "within subjects" if test.within else "between subjects",
            "df": test.df,
            "residual_df": _number(test.residual_df),
            "ss": _number(test.ss),
            "r_squared": _number(test.r_squared),
            "f": _number(test.f),
            "p": _number(test.p),
            "subjects": regression.subjects,
            "scans": regression.specimens,
            "permutations": regression.question.permutations,
            "seed": regression.question.seed,
        }
        for test in regression.tests.values()
    ]


def _file_names(kind: str, labels: Iterable[str]) -> list[str]:
    plain = (re.sub(r"\W+", "_", label.replace("−", "vs")).strip("_") for label in labels)
    paths = [
        Path(f"{kind}.{label.encode()[:_MAX_NAME].decode(errors='ignore')}.ply") for label in plain
    ]
    return [f"{name}.ply" for name in output_names(paths)]


def _number(value: float) -> float | None:
    return float(f"{value:.{_DIGITS}g}") if math.isfinite(value) else None


def _point_rows(shapes: Superimposition, columns: Sequence[Floats]) -> Iterator[list[object]]:
    """Vertices count from 1, as in R."""
    names = shapes.names or range(1, len(shapes.mean) + 1)
    for name, row in zip(names, np.column_stack(columns).tolist(), strict=True):
        yield [name, *map(_number, row)]


def _write_specimens(
    manifest: Manifest, study: Study | None, result: GroupResult, ids: list[str], path: Path
) -> None:
    shapes = result.shapes
    counted = ~np.isnan(shapes.mean[:, 0])
    paths = [manifest.entries[row].path for row in result.rows]
    columns: dict[str, Sequence[object]] = {
        "path": ids,
        CENTROID_SIZE: [_number(size) for size in shapes.centroid_sizes],
        "observed": [_number(share) for share in shapes.seen[:, counted].mean(axis=1)],
        "distance_from_mean": [_number(distance) for distance in shapes.distances],
        "verdict": [verdict_text(verdict) for verdict in shapes.verdicts],
        "left_out": [result.left_out.get(path) for path in paths],
    }
    for name, cells in manifest.columns.items():
        read = study.columns[name].cells if study and name in study.columns else _for_r(cells)
        columns.setdefault(name, [read[row] for row in result.rows])
    write_csv(path, list(columns), zip(*columns.values(), strict=True))


def _for_r(cells: list[str]) -> Sequence[object]:
    """As text, a decimal comma or the guard before a minus sign would make numbers a factor."""
    with suppress(InputError):
        if any("," in cell or cell.startswith("-") for cell in cells):
            numbers = Numbers(cells)
            values = [numbers.number(cell_text(cell), "") for cell in cells]
            return Column("", np.array(values)).cells
    return cells


def _write_means(shapes: Superimposition, means: dict[str, tuple[int, Floats]], path: Path) -> None:
    rows = (
        [name, count, *row]
        for name, (count, points) in means.items()
        for row in _point_rows(shapes, [points])
    )
    write_csv(path, ["group", "n", "point", "x", "y", "z"], rows)


def _write_tests(regression: Regression, path: Path) -> None:
    rows = rows_of_tests(regression)
    write_csv(path, list(rows[0]), (row.values() for row in rows))


def _effect_columns(regression: Regression, effect: Effect) -> dict[str, Floats]:
    test = regression.tests[effect.term]
    columns = dict(zip(("dx", "dy", "dz"), effect.displacements.T, strict=True))
    columns |= {"length": effect.lengths}
    columns |= {} if effect.outward is None else {"outward": effect.outward}
    return columns | {"f": test.point_f, "p_corrected": test.point_p}


def _write_effects(shapes: Superimposition, regression: Regression, path: Path) -> None:
    found = {name: _effect_columns(regression, e) for name, e in regression.effects.items()}
    rows = (
        [name, *row]
        for name, columns in found.items()
        for row in _point_rows(shapes, list(columns.values()))
    )
    write_csv(path, ["effect", "point", *next(iter(found.values()))], rows)


def _mesh(shapes: Superimposition, points: Floats, colors: Floats | None = None) -> Scan:
    """Where `points` has none, the mean's surface goes on, as unobserved."""
    return Scan(
        shapes.continued(points),
        shapes.triangles,
        colors,
        unit=1,
        observed=~np.isnan(points[:, 0]),
        template_id=shapes.template_id,
    )


def _write_mean_mesh(shapes: Superimposition, points: Floats, path: Path) -> None:
    write(path, _mesh(shapes, points))


def _write_effect_mesh(
    shapes: Superimposition, regression: Regression, effect: Effect, path: Path
) -> None:
    columns = {
        name: v.astype(np.float32) for name, v in _effect_columns(regression, effect).items()
    }
    colors = map_colors(columns["outward"], scale_limit(columns["outward"]))
    write(path, _mesh(shapes, shapes.seen_surface, colors), columns)
