"""The 38 landmarks, and the head template: python -m bench.head

Prints Markdown, and exits with 1 if a target is missed.
"""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

import numpy as np

import nasion
from bench import changes
from bench.anatomy import ADULTS, GROSS_ERROR, INFANTS
from bench.changes import Upright
from bench.heads import drawn_heads, simulated_heads
from bench.labelled import Line, print_header, print_lines, print_row, random_rotation, turned
from nasion.face.head.model import head_template
from nasion.geometry import normals
from nasion.landmarks import ALL_LANDMARK_NAMES, LANDMARK_NAMES
from nasion.models.face_model import builtin_model
from tools.ict import data_folder

MORE = ALL_LANDMARK_NAMES[len(LANDMARK_NAMES) :]
# Which of james.ljson's 68 points stand for a landmark, by their mean. Model-labelled.
JAMES = {
    "nasion": [34],
    "gnathion": [8],
    "stomion": [62, 66],
    "subalare_right": [38],
    "subalare_left": [42],
    "crista_philtri_right": [50],
    "crista_philtri_left": [52],
    "palpebrale_superius_right": [18, 19],
    "palpebrale_superius_left": [24, 25],
    "palpebrale_inferius_right": [21, 22],
    "palpebrale_inferius_left": [27, 28],
}
# A direction to the subject's left, up and forward, and a radius in mm.
LOCAL_MOVES = (
    ("sellion", (0, 0, 1), 18),
    ("columella", (0, 1, 0), 15),
    ("stomion", (0, 1, 0), 20),
    ("sublabiale", (0, 0, 1), 18),
    ("pogonion", (0, 0, 1), 25),
    ("alare_left", (1, 0, 0), 14),
    ("alar_curvature_right", (1, 0, 0), 18),
    ("subalare_left", (0, 1, 0), 15),
    ("crista_philtri_left", (0, 0, 1), 12),
    ("palpebrale_superius_left", (0, 1, 0), 14),
    ("palpebrale_inferius_right", (0, 1, 0), 14),
    ("zygion_left", (1, 0, 0), 35),
    ("gonion_right", (1, 0, 0), 40),
    ("tragion_left", (0, 1, 0), 70),
    ("otobasion_inferius_right", (0, 0, 1), 70),
)


def published_lines() -> Iterator[Line]:
    folder, published = data_folder() / "faces", defaultdict(dict)
    for row in (folder / "landmarks.csv").read_text().splitlines()[1:]:
        file, name, *point = row.split(",")
        published[file][name] = np.array(point, float)
    points = json.loads((folder / "james.ljson").read_text())["groups"]["LJSON"]["landmarks"]
    published["james.obj"] |= {n: np.array(points["points"])[i].mean(0) for n, i in JAMES.items()}
    errors = []
    for file, truth in published.items():
        marks = nasion.find_landmarks(nasion.read(folder / file), names="all")
        errors += [(name, np.linalg.norm(marks[name] - point)) for name, point in truth.items()]
    for what, names in (("all", ALL_LANDMARK_NAMES), ("beyond the 13", MORE)):
        own = [error for name, error in errors if name in names]
        line = f"real: mean distance from published points, {what} ({len(own)})"
        yield line, f"{np.mean(own):.2f} mm", "2 mm", np.mean(own) <= 2


def real_lines(rng: np.random.Generator) -> Iterator[Line]:
    scans = [nasion.read(data_folder() / "faces" / n, scale=scale) for n, scale in ADULTS.items()]
    shares, spreads = defaultdict(list), []
    for face in map(Upright.of, scans):
        marks = nasion.find_landmarks(face.scan, names="all")
        rotation = random_rotation(rng)
        again = nasion.find_landmarks(turned(face.scan, rotation), names="all").points @ rotation.T
        spreads.append(np.linalg.norm(again - marks.points, axis=1).max())
        for name, direction, radius in LOCAL_MOVES:
            for sign in (-1, 1) if name not in marks.unseen else ():
                move = sign * rng.uniform(3, 4) * np.array(direction)
                found = nasion.find_landmarks(
                    face.changed(changes.pushed(marks[name], radius, move)), [name]
                )
                kind = name.removesuffix("_left").removesuffix("_right")
                shares[kind].append((found[name] - marks[name]) @ move / (move @ move))
    each = ", ".join(f"{name} {np.mean(values):.0%}" for name, values in shares.items())
    yield "real: share of a 3 to 4 mm local change that shows", each, "", True
    yield "real: the most that a turn moved a landmark", f"{max(spreads):.2f} mm", "", True

    scans += [nasion.read(data_folder() / "infants" / name) for name in INFANTS]
    template, gaps = head_template(builtin_model()), []
    for scan in scans:
        mesh = nasion.correspond(scan, template="head")
        outer = template.on_ear & (
            normals(template.mean, template.triangles)[:, 0] * template.mean[:, 0] > 0
        )
        for side in (-1, 1):
            ear = outer & (side * template.mean[:, 0] > 0)
            if mesh.observed[ear].mean() > 1 / 2:
                gaps.append(
                    nasion.closest_points(
                        scan.points, scan.triangles, mesh.points[ear]
                    ).distances.mean()
                )
    result = f"{len(gaps)} of {2 * len(scans)}; {np.mean(gaps):.2f} mm, at worst {max(gaps):.2f}"
    yield "real: ears found, and from their outer side to the scan", result, "", True


def print_known_heads(people: int, first: int) -> None:
    template, rows = head_template(builtin_model()), defaultdict(lambda: defaultdict(list))
    beyond = (template.face_share == 0) & ~template.on_ear & (template.mean[:, 1] > -100)
    for known in chain(simulated_heads(people, first), drawn_heads(people, first)):
        row = rows[known.kind]
        try:
            mesh = nasion.correspond(known.scan, template="head")
        except nasion.NoFaceError:
            row["lost"].append(1)
            continue
        marks, truth = mesh.landmarks, template.landmark_map(known.vertices)
        errors = dict(zip(marks, np.linalg.norm(marks.points - truth, axis=1), strict=True))
        measured = [errors[name] for name in MORE if marks.source[name] == "measured"]
        row["landmarks"] += measured
        row["gross"] += [error > GROSS_ERROR for error in measured if mesh.verdict.ok]
        for side, sign in (("right", -1), ("left", 1)):
            ear = template.on_ear & (sign * template.mean[:, 0] > 0)
            if f"tragion_{side}" not in marks.unseen:
                row["ears"].append(np.linalg.norm(mesh.points - known.vertices, axis=1)[ear].mean())
        if known.hair is not None:
            shown = beyond & (mesh.observed | mesh.hair)
            row["hair"] += mesh.hair[shown & known.hair].tolist()
            row["skin"] += mesh.hair[shown & ~known.hair].tolist()
    print_header(
        "simulated scans", "no face", "the 25, where measured", "over 5 mm off", "ears found",
        "ear vertices", "hair marked", "skin marked as hair",
    )  # fmt: skip
    for kind, row in rows.items():
        print_row(
            kind,
            len(row["lost"]),
            f"{np.mean(row['landmarks']):.1f} mm",
            f"{np.mean(row['gross']):.1%}",
            f"{len(row['ears'])} of {2 * people}",
            f"{np.mean(row['ears']):.1f} mm",
            f"{np.mean(row['hair']):.0%}" if row["hair"] else "",
            f"{np.mean(row['skin']):.0%}",
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=60)
    parser.add_argument("--first", type=int, default=100, help="those before it were tuned on")
    arguments = parser.parse_args()
    met = print_lines("error", [*published_lines(), *real_lines(np.random.default_rng(0))])
    print()
    print_known_heads(arguments.people, arguments.first)
    sys.exit(not met)


if __name__ == "__main__":
    main()
