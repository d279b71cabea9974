"""Shape models of partly seen faces, against the model of the same faces seen whole.

The faces are the built-in model's, with noise. What is hidden of each is what a simulated scan
leaves unobserved, and is filled by continuing the template smoothly.

python -m bench.missing_data [--meshes 100]
"""

import argparse

import numpy as np

from bench.timing import markdown
from nasion import Scan, correspond
from nasion.models import build_model
from nasion.models.face_model import builtin_model
from nasion.models.harmonic import HarmonicInterpolator
from nasion.models.procrustes import aligned, rms
from nasion.simulate import Scanner, Simulator

CAPTURES = ("frontal1", "frontal2", "yaw25_left", "yaw25_right")
NOISE = 0.1  # millimetres
PROBES = 30


def observed_masks(count: int) -> list[np.ndarray]:
    """What simulated laser scans of so many people show of the template."""
    simulator, scanner = Simulator(), Scanner.laser(10_000)
    shots = (simulator.scan(simulator.person(i), CAPTURES[i % 4], scanner) for i in range(count))
    return [correspond(shot.scan).observed for shot in shots]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--meshes", type=int, default=100)
    count = parser.parse_args().meshes
    template, rng, masks = builtin_model(), np.random.default_rng(0), observed_masks(20)
    continuation = HarmonicInterpolator(template.triangles, len(template.mean))
    kinds = {"seen whole": [], "filled vertices as data": [], "observed vertices only": []}
    for number in range(count + PROBES):
        points = rng.normal(template.shape(rng.normal(size=template.identity_count)), NOISE)
        seen = masks[number % len(masks)]
        filled = template.mean + continuation(points - template.mean, seen)
        meshes = (points, None), (filled, None), (filled, seen)
        for kind, (vertices, observed) in zip(kinds.values(), meshes, strict=True):
            kind.append(Scan(vertices, template.triangles, observed=observed))
    models = {name: build_model(meshes[:count]) for name, meshes in kinds.items()}
    whole, rows = models["seen whole"], []
    truths = [mesh.points for mesh in kinds["seen whole"][count:]]
    modes = min(len(model.quality.compactness.values) for model in models.values())
    for name, model in models.items():
        rebuilt = [model.reconstruct(model.project(mesh)) for mesh in kinds[name][count:]]
        figures = (
            rms(aligned(model.mean, whole.mean) - whole.mean),
            model.shape.total_variance / len(model.mean),
            model.quality.generalization.values[modes - 1],
            np.mean([rms(aligned(a, b) - b) for a, b in zip(rebuilt, truths, strict=True)]),
        )
        rows.append([name, *(f"{figure:.2f}" for figure in figures)])
    print(f"{count} meshes, {1 - np.mean(masks):.0%} unobserved; generalisation at {modes} modes")
    header = ["", "error of the mean, mm", "variance, mm²", "generalisation, mm²"]
    print(markdown([*header, "error of a new face, mm"], rows))


if __name__ == "__main__":
    main()
