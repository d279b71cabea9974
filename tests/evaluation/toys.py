"""Scans that carry a small feature vector in their first point, and matchers that read it."""

import numpy as np

from nasion import NoFaceError, Scan
from nasion.io import Entry, write, write_manifest


def write_people(folder, people=5, captures=("front", "smile", "turn"), noise=0.05):
    rng, entries = np.random.default_rng(0), []
    for person in range(people):
        centre = rng.normal(size=3)
        for capture in captures:
            entries.append(Entry(folder / f"p{person}_{capture}.ply", f"p{person}", capture))
            write_feature(entries[-1].path, centre + noise * rng.normal(size=3))
    write_manifest(folder / "scans.csv", entries)
    return entries


def write_feature(path, feature):
    write(path, Scan([feature, [1, 2, 3]]))


class Nearest:
    """A user's matcher, with no base class and its subjects in an order of its own."""

    def __init__(self):
        self.described, self.probed = [], 0

    def describe(self, scan):
        self.described.append(scan.path.name)
        if scan.points[0, 0] == 99:
            raise NoFaceError(f"{scan.name}: no face")
        return scan.points[0]

    def fit(self, templates, subjects):
        self.subjects_ = sorted(set(subjects), reverse=True)
        pairs = list(zip(templates, subjects, strict=True))
        self.means = np.array([np.mean([t for t, s in pairs if s == n], 0) for n in self.subjects_])
        return self

    def scores(self, probes):
        self.probed += len(probes)
        return -np.linalg.norm(np.array(probes)[:, None] - self.means, axis=2)
