"""The whole of Nasion on scans that it makes itself."""

import tempfile
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from nasion.batch import Progress
from nasion.evaluation import Evaluation, evaluate
from nasion.evaluation.evaluation import planned_outputs
from nasion.face.finder import find_face
from nasion.io import read
from nasion.io.outputs import Output, check_outputs
from nasion.plots import plot_face, save_figure
from nasion.simulate import Scanner
from nasion.simulate.dataset import write_dataset

_PEOPLE = 20  # enough for curves, and few enough to be quick
_POINTS = 10_000  # a scan
_CAPTURES = ("frontal1", "frontal2", "yaw25_left", "pitch_down", "smile", "open_mouth", "light1")
_MATCHERS = ("default", "icp", "hausdorff", "profiles")


@dataclass(frozen=True)
class Demo:
    scans: Path
    picture: Path
    report: Path
    evaluation: Evaluation


def run_demo(folder: Path, progress: Progress, overwrite: bool = False) -> Demo:
    """Simulate people, draw the landmarks of one, and measure how well they are told apart."""
    scans = folder / "simulated"
    picture = Output(folder / "landmarks.png", "demo's picture", overwrite)
    check_outputs([picture, *planned_outputs(folder, [], overwrite).values()], [])
    if not (scans / "scans.csv").exists():
        folder.mkdir(parents=True, exist_ok=True)
        done, total = count(1), _PEOPLE * len(_CAPTURES)
        # The scans appear all at once, so that an interrupted demo can simply be run again.
        with tempfile.TemporaryDirectory(dir=folder, prefix=".") as temporary:
            draft = Path(temporary, "simulated")
            write_dataset(
                draft,
                _PEOPLE,
                captures=_CAPTURES,
                scanner=Scanner.laser(_POINTS),
                on_scan=lambda: progress("simulating", next(done), total),
            )
            draft.rename(scans)
    with picture.draft([]) as draft:
        save_figure(draft, plot_face(find_face(read(scans / "s001" / "frontal1.ply"))))
    evaluation = evaluate(
        scans / "scans.csv",
        _MATCHERS,
        gallery="frontal1",
        output=folder,
        overwrite=overwrite,
        progress=progress,
    )
    return Demo(scans, picture.path, folder / "report.html", evaluation)
