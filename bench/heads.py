"""Scans of whole heads, each with the true place of every vertex of the head template."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

import nasion
from bench.labelled import FIRST_PERSON
from nasion.arrays import Bools, Floats, Ints, transformed
from nasion.face.head.fit import fit_head
from nasion.face.head.model import head_template
from nasion.models.barycentric import project_to_mesh
from nasion.models.face_model import builtin_model
from nasion.simulate import Anatomy, Capture, Label, Scanner, Simulator, random_anatomy
from nasion.simulate.mesh import SceneMesh, join
from tools.ict import EYE_SOCKETS, SCLERAS, SKIN, load_ict
from tools.makehuman import LINEAGES, head_of_all_ages, load_makehuman

_EAR_TARGETS = 5  # of MakeHuman's, at once


@dataclass(frozen=True)
class KnownHead:
    kind: str
    scan: nasion.Scan
    vertices: Floats
    hair: Bools | None = None
    """Whether hair grows over a vertex; unknown under long hair."""


def simulated_heads(people: int, first: int = 0) -> Iterator[KnownHead]:
    simulator, template = Simulator(head_of_all_ages()), head_template(builtin_model())
    source = simulator.head
    skin, outer = (
        load_ict().triangles_within(SKIN, *more) for more in ([], [SCLERAS, EYE_SOCKETS])
    )
    on_source, _ = project_to_mesh(template.mean, source.mean, skin)
    for seed in range(FIRST_PERSON + first, FIRST_PERSON + first + people):
        rng = np.random.default_rng(seed)
        person = simulator.person(seed, random_anatomy(rng) if seed % 2 else Anatomy())
        head, size = _outside(person.head, outer), person.anatomy.size
        hair = (
            None
            if person.long_hair
            else on_source(np.isin(head.labels, [Label.HAIR, Label.BEARD]) * 1.0) > 0.5
        )
        truth = on_source(person.head.points) * size
        bald = nasion.Scan(head.points * size, head.triangles, unit=1)
        yield KnownHead("whole, bald", bald, truth, np.zeros(len(truth), bool))
        whole = replace(head, points=head.points + person.hair_offsets)
        if person.long_hair:  # no scanner sees what it hides
            hidden = (source.mean[whole.triangles, 2] < -95).any(axis=1)
            whole = join([_outside(whole, whole.triangles[~hidden]), person.long_hair])
        for kind, colors in (("colour", whole.albedo.clip(0, 1)), ("no colour", None)):
            scan = nasion.Scan(whole.points * size, whole.triangles, colors, unit=1)
            yield KnownHead(f"whole, with hair, {kind}", scan, truth, hair)
        turned = Capture(yaw=rng.choice([-1, 1]) * rng.uniform(30, 60))
        for kind, capture, scanner in (
            ("laser, from the front", "frontal1", Scanner.laser(20_000)),
            ("laser, turned", turned, Scanner.laser(20_000)),
            ("depth camera, turned", turned, Scanner.depth_camera()),
        ):
            shot = simulator.scan(person, capture, scanner)
            yield KnownHead(kind, shot.scan, on_source(shot.vertices), hair)


def _outside(mesh: SceneMesh, triangles: Ints) -> SceneMesh:
    """With these triangles alone, and holes in the place of the other points."""
    used = np.isin(np.arange(len(mesh.points)), triangles)
    return replace(mesh, points=np.where(used[:, None], mesh.points, np.nan), triangles=triangles)


def drawn_heads(count: int, seed: int = 0) -> Iterator[KnownHead]:
    """MakeHuman's, with shapes of ears that training doesn't see.

    The truth is the result on its average adult, carried along by the targets.
    """
    source, rng = load_makehuman(), np.random.default_rng(seed)
    adult = np.mean([source.head(lineage, "young") for lineage in LINEAGES], axis=0)
    head = fit_head(nasion.find_face(nasion.Scan(adult, source.triangles, unit=1)))
    fitted = transformed(head.surface, head.face.scan_from_face)
    on_source, _ = project_to_mesh(fitted, adult, source.triangles)
    targets = [name for name in source.offsets if "-ear-" in name and "l-ear" in name]
    for _ in range(count):
        points = source.head(rng.choice(LINEAGES), rng.choice(["baby", "child", "young", "old"]))
        for name in rng.choice(targets, _EAR_TARGETS, replace=False):
            for side in ("l-ear", "r-ear"):
                points = (
                    points + rng.uniform(0.15, 0.45) * source.offsets[name.replace("l-ear", side)]
                )
        scan = nasion.Scan(points, source.triangles, unit=1)
        yield KnownHead(
            "MakeHuman, other ears", scan, on_source(points), np.zeros(len(fitted), bool)
        )
