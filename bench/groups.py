"""Group statistics on simulated scans: false alarms, a planted effect, and speed.

python -m bench.groups
"""

import time
import warnings
from dataclasses import replace

import numpy as np
from scipy.stats import kstest

import nasion
from nasion.arrays import transformed
from nasion.groups import procrustes, regress
from nasion.models.face_model import builtin_model
from nasion.simulate import Anatomy, Scanner, Simulator

PEOPLE = 300
CAPTURES = ("frontal1", "yaw5_right", "yaw25_left")
CHEEK, OUTWARD = np.array([45.0, -12.0, -42.0]), np.array([0.7, 0.0, 0.714])
RADIUS, HEIGHT = 35.0, 3.0  # mm, of the planted swelling
STUDIES, STUDY_SIZE, NULL_PERMUTATIONS = 1000, 40, 99
NULL_VERTICES = 300  # the first ones, which cover the face evenly


def swelling(points):
    """The motion of points in the head's frame."""
    away = np.minimum(np.linalg.norm(points - CHEEK, axis=1) / RADIUS, 1)
    return HEIGHT * np.cos(away * np.pi / 2)[:, None] ** 2 * OUTWARD


def scan_of(simulator, person, capture="frontal1", swollen=False):
    shot = simulator.scan(person, capture, Scanner.laser(points=8000))
    points = transformed(shot.scan.points, np.linalg.inv(shot.scan_from_head))
    moved = transformed(points + swollen * swelling(points), shot.scan_from_head)
    return nasion.Scan(moved, shot.scan.triangles, shot.scan.colors)


def cohort(rng):
    """Each person's age, mesh, and second mesh with the swelling; none that is flagged."""
    simulator, found, seed = Simulator(), [], 5000
    while len(found) < PEOPLE:
        age, seed = rng.uniform(18, 70), seed + 1
        person = simulator.person(seed, Anatomy(age=age))
        scans = (
            scan_of(simulator, person, rng.choice(CAPTURES)),
            scan_of(simulator, person, "frontal2", True),
        )
        meshes = [nasion.correspond(scan) for scan in scans]
        if all(mesh.verdict.ok for mesh in meshes):
            found.append((age, *meshes))
    return [np.array(part) for part in zip(*found, strict=True)]


def null_study(kind, ages, meshes, rng):
    """The shapes and the table of a study in which the group has no effect."""
    chosen = rng.choice(len(meshes), STUDY_SIZE, replace=False)
    seen = np.array([mesh.observed[:NULL_VERTICES] for mesh in meshes[chosen]])
    shapes = np.array(
        [transformed(m.points[:NULL_VERTICES], m.face_from_scan) for m in meshes[chosen]]
    )
    group, age = np.arange(STUDY_SIZE) < STUDY_SIZE // 2, ages[chosen]
    if kind == "8 against 32":
        group = np.arange(STUDY_SIZE) < 8
    elif kind == "the groups differ in a covariate with an effect":
        age = rng.normal(40, 10, STUDY_SIZE) + 15 * group
        shapes += 0.1 * (age - age.mean())[:, None, None] * swelling(shapes[0])
    elif kind == "half of one group lacks the forehead":
        seen[: STUDY_SIZE // 4] &= shapes[0, :, 1] < 45
    table = {"group": group, "age": age}
    if kind == "one to three scans a subject":
        rows = np.repeat(np.arange(STUDY_SIZE), rng.integers(1, 4, STUDY_SIZE))
        table = {name: cells[rows] for name, cells in table.items()} | {"subject": rows}
        shapes, seen = shapes[rows] + rng.normal(0, 0.5, shapes[rows].shape), seen[rows]
    return procrustes(np.where(seen[..., None], shapes, np.nan)), table


def false_alarms(ages, meshes, rng):
    print(f"{STUDIES} studies of {STUDY_SIZE} subjects: p ≤ 0.05 for the shape, and any vertex")
    for kind in (
        "20 against 20",
        "8 against 32",
        "the groups differ in a covariate with an effect",
        "half of one group lacks the forehead",
        "one to three scans a subject",
    ):
        found = []
        for seed in range(STUDIES):
            options = {"adjust": "age", "permutations": NULL_PERMUTATIONS, "seed": seed}
            test = regress(*null_study(kind, ages, meshes, rng), "group", **options).tests["group"]
            found.append((test.p, np.nanmin(test.point_p)))
        whole, anywhere = (np.array(found) <= 0.05).mean(axis=0)
        spread = np.array(found)[:, 0] - rng.random(STUDIES) / (NULL_PERMUTATIONS + 1)
        uniform = kstest(spread, "uniform").pvalue
        print(f"  {kind}: {whole:.1%}, {anywhere:.1%}; Kolmogorov-Smirnov p {uniform:.2f}")


def recovery(label, meshes, ideal, table, **question):
    """ideal: the same people's plain meshes, with the swelling added to their vertices."""
    truth = np.linalg.norm(swelling(builtin_model().mean), axis=1)
    top, off = truth > 0.9 * truth.max(), truth < 1e-9
    found, best = (regress(procrustes(given), table, **question) for given in (meshes, ideal))
    (effect,), (test,) = found.effects.values(), found.tests.values()
    heights = [np.nanmean(e.lengths[top]) for e in (effect, *best.effects.values())]
    elsewhere, sure = np.sqrt(np.nanmean(effect.lengths[off] ** 2)), test.point_p <= 0.05
    print(
        f"{label}: {heights[0]:.2f} mm at the top, for {truth[top].mean():.2f} planted and "
        f"{heights[1]:.2f} from ideal meshes; {elsewhere:.2f} mm RMS elsewhere; p {test.p:.3f}; "
        f"{sure[~off].sum()} vertices found on it, and {sure[off].sum()} off it"
    )


def main():
    warnings.simplefilter("ignore", nasion.NasionWarning)
    rng = np.random.default_rng(0)
    ages, plain, swollen = cohort(rng)
    group, field = np.arange(PEOPLE) % 2 == 1, swelling(builtin_model().mean)
    ideal = [replace(m, points=m.points + field @ m.face_from_scan[:3, :3]) for m in plain]

    began = time.process_time()
    shapes, table = procrustes(plain), {"group": group, "age": ages}
    aligned = time.process_time()
    regress(shapes, table, "group", adjust=["age", "centroid_size"])
    print(
        f"{PEOPLE} meshes: aligned in {aligned - began:.1f} s; a term with two covariates and 999 "
        f"permutations in {time.process_time() - aligned:.1f} s"
    )
    mixed = (np.where(group, changed, plain) for changed in (swollen, ideal))
    recovery("150 against 150", *mixed, table, by="group", adjust="age")
    table = {"visit": ["before"] * 20 + ["after"] * 20, "subject": [*range(20)] * 2}
    pairs = ([*plain[:20], *changed[:20]] for changed in (swollen, ideal))
    recovery("20 before and after", *pairs, table, within="visit")
    false_alarms(ages, plain, rng)


if __name__ == "__main__":
    main()
