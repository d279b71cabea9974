"""A small seeded study, and what R makes of it.

`python -m tests.groups.r_answers` asks R again. It needs the packages shapes, vegan and jsonlite.
"""

import json
import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from nasion.groups.permutation import draw_orders
from nasion.io import write_csv

ANSWERS = Path(__file__).with_suffix(".json")
PERMUTATIONS = 199


def study():
    """Two visits of 18 subjects, with six landmarks in any pose and size, and their table."""
    rng, count = np.random.RandomState(7), 18
    subject, visit = np.repeat(np.arange(count), 2), np.tile([0, 1], count)
    site, sex = rng.randint(0, 3, count)[subject], rng.randint(0, 2, count)[subject]
    age = rng.uniform(5, 60, count).round(1)[subject]
    causes = np.c_[0.4 * sex, 0.3 * (site == 2), 0.015 * age, 0.15 * visit]
    shapes = rng.normal(0, 30, (6, 3)) + np.tensordot(causes, rng.normal(0, 2, (4, 6, 3)), 1)
    shapes += rng.normal(0, 1.5, (count, 6, 3))[subject] + rng.normal(0, 0.7, shapes.shape)
    shapes *= rng.uniform(0.8, 1.2, (2 * count, 1, 1))
    turns = Rotation.from_quat(rng.normal(size=(2 * count, 4))).as_matrix()
    table = {
        "subject": subject,
        "visit": np.array(["first", "second"])[visit],
        "site": np.array(list("abc"))[site],
        "sex": np.array(["female", "male"])[sex],
        "age": age,
    }
    return shapes @ turns + rng.normal(0, 50, (2 * count, 1, 3)), table


def orders(blocks):
    """Those of the default seed. Dealing residuals by one is moving the design by its inverse."""
    return np.argsort(draw_orders(blocks, PERMUTATIONS, np.random.default_rng(0))) + 1


if __name__ == "__main__":
    shapes, table = study()
    with tempfile.TemporaryDirectory() as folder:
        np.savetxt(f"{folder}/shapes.txt", shapes.reshape(-1, 3))
        np.savetxt(f"{folder}/free.txt", orders(np.zeros(len(shapes), int)), "%d")
        np.savetxt(f"{folder}/within.txt", orders(table["subject"]), "%d")
        write_csv(f"{folder}/table.csv", list(table), zip(*table.values(), strict=True))
        printed = subprocess.check_output(
            ["Rscript", Path(__file__).with_suffix(".R").absolute()],
            cwd=folder,
            env=os.environ | {"RGL_USE_NULL": "TRUE"},
        )
    lines = (f" {json.dumps(k)}: {json.dumps(v)}" for k, v in json.loads(printed).items())
    ANSWERS.write_text("{\n" + ",\n".join(lines) + "\n}\n")
