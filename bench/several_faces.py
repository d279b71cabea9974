"""How many faces `find_faces` finds in composed frames, and how long it takes.

python -m bench.several_faces

The adults are real Kinect scans. The children, the things and the wall are simulated.
"""

import argparse
import time
from collections.abc import Callable

import numpy as np

import nasion
from bench.scenes import Cutout, compose
from nasion.geometry import Camera
from nasion.simulate import Anatomy, Capture, Scanner, Simulator
from tools.ict import data_folder

_KINECT = Camera((424, 512), 365.5, perspective=True)
_FOUND_WITHIN = 25  # mm, of the nose
_FIRST_SEED = 8000


def layouts(rng: np.random.Generator) -> dict[str, Callable[[], list[Cutout]]]:
    """Each gives its people nearest first, and `things` gives none."""
    paths, simulator = sorted(data_folder().glob("kinect-near/*/*.ply")), Simulator()

    def adult(x: float, y: float, z: float) -> Cutout:
        face = nasion.find_face(nasion.read(paths[rng.integers(len(paths))]))
        return Cutout.of(face.scan, face.landmarks["pronasale"]).at((x, y, z))

    def child(x: float, y: float, z: float) -> Cutout:
        anatomy, capture = Anatomy(rng.uniform(0.5, 6)), Capture(*rng.normal(0, (15, 8, 6)))
        person = simulator.person(_FIRST_SEED + int(rng.integers(1000)), anatomy)
        shot = simulator.scan(person, capture, Scanner.depth_camera(z, 1))
        return Cutout.of(shot.scan, shot.landmarks["pronasale"]).at((x, y, z))

    def thing() -> Cutout:
        seed = _FIRST_SEED + int(rng.integers(1000))
        scan = simulator.clutter(seed, Scanner.depth_camera(step=1))
        ray = np.array([rng.choice([-1, 1]) * rng.uniform(0.3, 0.65), rng.uniform(-0.4, 0.4), 1])
        return Cutout.of(scan, np.median(scan.points, axis=0)).at(ray * rng.uniform(900, 1900))

    return {
        "things": lambda: [thing() for _ in range(5)],
        "one, among five things": lambda: [adult(0, 0, 800)],
        "two apart": lambda: [adult(-200, 0, 780), adult(220, -30, 1100)],
        "cheek to cheek": lambda: [adult(-85, 0, 780), adult(85, 0, 810)],
        "one partly behind": lambda: [adult(0, 0, 750), adult(190, -60, 1050)],
        "a child before an adult": lambda: [child(0, 130, 650), adult(0, -90, 800)],
        "five in a row": lambda: [adult(x, 0, 900 + abs(x)) for x in (0, -240, 250, -520, 540)],
        "nobody, and five things": list,
    }


def are_at(faces: list[nasion.Face], people: list[Cutout]) -> np.ndarray:
    noses = np.reshape([face.landmarks["pronasale"] for face in faces], (-1, 1, 3))
    places = np.reshape([person.anchor for person in people], (1, -1, 3))
    return np.asarray(np.linalg.norm(noses - places, axis=2) < _FOUND_WITHIN)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, default=20)
    scenes, kinds = parser.parse_args().scenes, layouts(np.random.default_rng(0))
    things = kinds.pop("things")
    for name, draw in kinds.items():
        found = people = false = firsts = 0
        seconds = []
        for _ in range(scenes):
            present = draw()
            scan = compose(present + (things() if "things" in name else []), camera=_KINECT)
            times = [time.process_time()]
            for thorough in (False, True):
                faces = nasion.find_faces(scan, thorough=thorough)
                times.append(time.process_time())
            seconds.append(np.diff(times))
            hits = are_at(faces, present)
            found, people = found + hits.any(axis=0).sum(), people + len(present)
            false += len(faces) - hits.any(axis=0).sum()
            firsts += hits[:1, :1].sum()
        glance, whole = 1000 * np.median(seconds, axis=0)
        print(
            f"{name}: {found} of {people} found, the nearest first in {firsts} of {scenes}, "
            f"{false} false; {whole:.0f} ms, or {glance:.0f} at a glance"
        )


if __name__ == "__main__":
    main()
