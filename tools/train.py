"""python -m tools.train: fit a whole model folder."""

import time
from collections.abc import Callable, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import click
import numpy as np

from nasion.arrays import Ints
from nasion.face import FaceDetector
from nasion.face.head.refining import REFINED_NAMES
from nasion.landmarks import LANDMARK_NAMES
from nasion.models.face_model import load_face_model
from nasion.models.parameters import load_parameters, parameters_path
from nasion.threads import get_threads, set_threads
from tools import manifest
from tools.calibration_pairs import real_sets, simulated_sets
from tools.command import reporting_errors, save_arrays
from tools.finder_scans import FINDER_SEEDS, Example, clutter_example, finder_example
from tools.fit_face_model import EXPRESSION_DRAWS, SEED, fit_face_model, place_landmarks
from tools.fit_finder import CLASSIFIERS, fit_classifier
from tools.fit_head_model import HEAD_SEEDS, fit_head_model
from tools.fit_matcher import (
    Described,
    average_maps,
    describe_subject,
    fit_metric,
    held_out_pairs,
    portraits,
)
from tools.fit_regressors import fit_regressors
from tools.fit_weights import fit_weights, validate
from tools.ict import default_ict_path, load_ict
from tools.landmark_patches import PATCH_SEEDS, subject_patches
from tools.makehuman import default_makehuman_path
from tools.matcher_scans import MATCHER_SEEDS
from tools.population import Population

_CHUNK = 12  # tasks sent to a worker at once; a multiple of the finder's scans of one person
_AVERAGED_PART = 4  # one in so many of the matcher's people makes the average face
Result = TypeVar("Result")


@dataclass(frozen=True)
class Preset:
    finder_scans: int
    more_clutter: int
    patch_subjects: int
    matcher_subjects: int
    heads: int


PRESETS = {
    "full": Preset(
        finder_scans=4400, more_clutter=1100, patch_subjects=9000, matcher_subjects=720, heads=2000
    ),
    # Only to check the command: more positives than principal components, and a cohort a fold.
    "tiny": Preset(
        finder_scans=240, more_clutter=12, patch_subjects=60, matcher_subjects=24, heads=60
    ),
}


@dataclass
class Training:
    """Each step writes one file, and reads only the sources and what the folder holds."""

    folder: Path
    population: Population
    preset: Preset
    real_scans: tuple[Path, ...] = ()
    """Manifests, for the score's weights and threshold."""

    def face_model(self, name: str) -> None:
        arrays = fit_face_model(load_ict(self.population.ict), self.population.simulator.head)
        sizes = {"expression_draws": EXPRESSION_DRAWS}
        self._write(name, arrays, self.population.sources, {"template": SEED}, sizes)

    def landmarks(self, name: str) -> None:
        model = load_parameters("face_model", self.folder)
        arrays = place_landmarks(model["mean"], model["triangles"])
        source = parameters_path("face_model", self.folder)
        self._write(name, arrays, {source.name: source}, seeds={}, sizes={})

    def head_model(self, name: str) -> None:
        count = self.preset.heads
        arrays = fit_head_model(self.population, load_face_model(self.folder), count)
        self._write(name, arrays, self.population.sources, HEAD_SEEDS, {"subjects": count})

    def classifier(self, name: str) -> None:
        detector, classifier = self._detector(), CLASSIFIERS[name]
        examples = self._finder_examples[: classifier.max_scans]
        if classifier.judges_fits:
            clutter = partial(clutter_example, self.population, len(examples))
            examples += _in_workers(clutter, self.preset.more_clutter)
        arrays = fit_classifier(classifier, detector, examples)
        self._write(name, arrays, self.population.sources, FINDER_SEEDS, {"scans": len(examples)})

    def regressors(self, name: str) -> None:
        is_more = name == "head_regressors"
        names = REFINED_NAMES if is_more else LANDMARK_NAMES
        count = self.preset.patch_subjects // (2 if is_more else 1)  # most of those are pairs
        patches = _in_workers(
            partial(subject_patches, self.population, load_face_model(self.folder), names), count
        )
        arrays = fit_regressors(patches, names, compact=is_more)
        self._write(name, arrays, self.population.sources, PATCH_SEEDS, {"subjects": count})

    def matcher(self, name: str) -> None:
        count = self.preset.matcher_subjects
        detector = self._detector()

        def described(average: Ints | None, subjects: int) -> Described:
            work = partial(describe_subject, self.population, detector, average)
            return Described.joined(chain.from_iterable(_in_workers(work, subjects)))

        average = average_maps(described(None, count // _AVERAGED_PART))
        scans = described(average, count)
        arrays = fit_metric(scans) | {"average": average}
        sets = simulated_sets(held_out_pairs(scans), alone=not self.real_scans)
        sets |= real_sets(self.real_scans, detector, arrays)
        weights, calibration = fit_weights(sets)
        arrays["weights"] = np.array(weights)
        arrays["calibration"] = np.array([calibration.rate, calibration.score, calibration.step])
        arrays["portraits"] = portraits(self.population, detector)
        sources = self.population.sources | {path.parent.name: path for path in self.real_scans}
        self._write(name, arrays, sources, MATCHER_SEEDS, {"subjects": count})
        for own, counts in (validate(sets) if self.real_scans else {}).items():
            click.echo(f"{own}, on people held out: {counts}")

    @cached_property
    def _finder_examples(self) -> list[Example]:
        return _in_workers(partial(finder_example, self.population), self.preset.finder_scans)

    def _detector(self) -> FaceDetector:
        return FaceDetector(load_face_model(self.folder))

    def _write(
        self,
        name: str,
        arrays: Mapping[str, Any],
        sources: Mapping[str, Path],
        seeds: Mapping[str, int],
        sizes: Mapping[str, int],
    ) -> None:
        path = parameters_path(name, self.folder)
        save_arrays(path, arrays)
        load_parameters.cache_clear()  # or later steps would get the file that this one replaced
        manifest.record(path, sources, seeds, sizes)


STEPS: dict[str, Callable[[Training, str], None]] = {
    "face_model": Training.face_model,
    "landmarks": Training.landmarks,
    "head_model": Training.head_model,
    **dict.fromkeys(CLASSIFIERS, Training.classifier),
    "landmark_regressors": Training.regressors,
    "head_regressors": Training.regressors,
    "matcher": Training.matcher,
}


def _in_workers(work: Callable[[int], Result], count: int) -> list[Result]:
    with ProcessPoolExecutor(get_threads(), initializer=set_threads, initargs=(1,)) as pool:
        return list(pool.map(work, range(count), chunksize=_CHUNK))


@click.command()
@click.option(
    "--output",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The model folder. Parameter files in it are replaced.",
)
@click.option(
    "--ict",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    default=default_ict_path,
    help="What `python -m tools.convert ict` wrote. By default, the one in NASION_DATA.",
)
@click.option(
    "--makehuman",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    default=default_makehuman_path,
    help="What `python -m tools.convert makehuman` wrote. By default, the one in NASION_DATA.",
)
@click.option(
    "--real",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    multiple=True,
    help="A manifest of one depth camera's real scans, for the score's weights. May be repeated.",
)
@click.option("--preset", type=click.Choice(list(PRESETS)), default="full", show_default=True)
@click.option(
    "--only",
    type=click.Choice(list(STEPS)),
    multiple=True,
    help="Run just this step, on the earlier ones' files in the folder. May be repeated.",
)
@reporting_errors()
def main(
    output: Path,
    ict: Path,
    makehuman: Path,
    real: tuple[Path, ...],
    preset: str,
    only: tuple[str, ...],
) -> None:
    """Fit a face model, its classifiers and its matcher, on simulated faces."""
    manifest.read_manifest(output)  # refuses a folder of something else before any work is done
    training = Training(output.absolute(), Population(ict, makehuman), PRESETS[preset], real)
    for name, step in STEPS.items():
        if name in only or not only:
            start = time.monotonic()
            step(training, name)
            click.echo(f"{parameters_path(name, output)}: {time.monotonic() - start:.0f} s")


if __name__ == "__main__":
    main()
