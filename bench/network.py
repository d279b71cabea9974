"""A face network alone on real scans: python -m bench.network DATA [--onnx MODEL] [--save FILE]

Each scan is turned by a random rotation, and `front` is enrolled. The default network is dlib's.
"""

import argparse
import time
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

import nasion
from bench.dlib_network import dlib_network
from nasion.evaluation import roc_curve
from nasion.io import read_manifest
from nasion.matchers.network import FaceNetwork

SETS = ("kinect-near", "kinect-far", "kinect-dark")
GALLERY_CAPTURES = ("front", "front_neutral")


def embeddings(network, entries):
    """A row a scan, which is NaN if it failed, and the seconds that `embed` took on average."""
    vectors, seconds = np.full((len(entries), network.size), np.nan, np.float32), []
    for row, entry in enumerate(entries):
        scan = nasion.read(entry.path)
        points = Rotation.random(random_state=row).apply(scan.points)
        try:
            face = nasion.find_face(nasion.Scan(points, colors=scan.colors, unit=1))
        except nasion.NoFaceError:
            continue
        start = time.perf_counter()
        if (vector := network.embed(face)) is not None:
            vectors[row] = vector
        seconds.append(time.perf_counter() - start)
    return vectors, np.mean(seconds)


def figures(entries, vectors):
    subjects = np.array([entry.subject for entry in entries])
    enrolled = np.array([entry.capture in GALLERY_CAPTURES for entry in entries])
    scores = vectors[~enrolled] @ vectors[enrolled].T
    same = subjects[~enrolled, None] == subjects[enrolled]
    genuine, impostor = np.fmax(scores[same], -np.inf), scores[~same & ~np.isnan(scores)]
    roc = roc_curve(genuine, impostor)
    return (
        f"{len(genuine)} true pairs, {len(impostor)} of strangers, "
        f"{np.isnan(vectors[:, 0]).sum()} scans failed; "
        f"{roc.operating_point(0.001)[0]:.1%} accepted at 0.1%, EER {roc.equal_error_rate:.1%}; "
        f"strangers' cosine {impostor.mean():.3f} ± {impostor.std():.3f}"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of real scans")
    parser.add_argument("--onnx", type=Path, help="a model to measure in place of dlib's")
    parser.add_argument("--save", type=Path, help="an .npz for the vectors, by SET/SUBJECT/CAPTURE")
    arguments = parser.parse_args()
    network, saved = FaceNetwork(arguments.onnx or dlib_network), {}
    for name in SETS:
        entries = read_manifest(arguments.data / name / "scans.csv")
        vectors, seconds = embeddings(network, entries)
        print(f"{name}: {figures(entries, vectors)}; {1000 * seconds:.0f} ms a face", flush=True)
        for entry, vector in zip(entries, vectors, strict=True):
            if np.isfinite(vector).all():
                saved[f"{name}/{entry.subject}/{entry.capture}"] = vector
    if arguments.save:
        np.savez(arguments.save, **saved)


if __name__ == "__main__":
    main()
