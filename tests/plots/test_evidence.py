from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from nasion import Problem, Scan, correspond, find_face
from nasion.plots import plot_face, png_bytes
from nasion.plots.models import plot_check
from nasion.plots.shading import FACE_CENTER
from nasion.simulate import Simulator
from tests.evidence import FLAGGED, OK, judged


@pytest.fixture(scope="module")
def face():
    simulator = Simulator()
    scan = simulator.scan(simulator.person(1)).scan
    face = find_face(Scan(scan.points, scan.triangles))
    return judged(replace(face, covered=np.zeros_like(face.covered)), OK)


def check_picture(face):
    return plot_check(face.scan, judged(correspond(face), face.verdict), face)


def legend(figure):
    return [text.get_text() for text in figure.legends[0].texts]


def pixels(png):
    return np.asarray(Image.open(BytesIO(png)).convert("RGB")).astype(int)


@pytest.mark.parametrize("plot", [plot_face, check_picture])
def test_sources_differ_in_shape_and_colour_as_the_legend_says(face, plot):
    figure = plot(judged(face, FLAGGED))
    lines = sorted(figure.axes[0].lines, key=lambda line: -len(line.get_xdata()))
    assert [len(line.get_xdata()) for line in lines] == [10, 2, 1]
    assert legend(figure) == ["measured", "estimated", "given"]
    for look in (lambda line: line.get_marker(), lambda line: line.get_markerfacecolor()):
        assert len(set(map(look, lines))) == 3
        assert list(map(look, lines)) == list(map(look, figure.legends[0].legend_handles))
    assert figure.texts[-1].get_text().replace("\\", "") == f"flagged: {FLAGGED}"
    assert plot(face).texts[-1].get_text().startswith("ok: ")


def test_landmarks_from_elsewhere_do_not_pass_for_measured(face):
    figure = plot_face(face, dict(face.landmarks))
    assert not figure.legends
    assert figure.axes[0].lines[0].get_marker() != plot_face(face).axes[0].lines[0].get_marker()


@pytest.mark.parametrize(("plot", "panel"), [(plot_face, 0), (check_picture, 1)])
@pytest.mark.parametrize("side", [-1, 1])
@pytest.mark.filterwarnings("error")
def test_a_covered_patch_is_marked_where_it_lies(face, plot, panel, side):
    patch = np.linalg.norm(face.vertices[:, :2] - [side * 40, -10], axis=1) < 12
    figure = plot(replace(face, covered=patch))
    outline = figure.axes[panel].collections[-1].get_paths()[0].vertices
    center = (outline.min(axis=0) + outline.max(axis=0)) / 2
    assert center + FACE_CENTER[:2] == pytest.approx([side * 40, -10], abs=6)
    assert legend(figure)[-1] == "covered" and not plot(face).axes[panel].collections


def test_a_long_verdict_stays_on_the_page_and_off_the_face(face):
    problems = tuple(Problem(str(n), "12% of the face is 3.4 mm from the scan") for n in range(10))
    short = pixels(png_bytes(plot_face(judged(face, FLAGGED))))
    long = pixels(png_bytes(plot_face(judged(face, replace(FLAGGED, problems=problems)))))
    assert len(long) > len(short) and (long[440:, -5:] == 255).all()
    assert np.abs(long[:440] - short[:440]).mean() < 1


def test_a_small_face_fills_the_picture(face):
    small, usual = (pixels(png_bytes(plot_face(face.resized(size)))) for size in (0.5, 1))
    assert np.abs(small - usual).mean() < 1


def test_a_notebooks_drawings_show_a_flag(face):
    for good, bad in [
        (judged(each, OK), judged(each, FLAGGED)) for each in (face, correspond(face))
    ]:
        for drawn, flagged in ((good, 0), (bad, 1), (good.landmarks, 0), (bad.landmarks, 1)):
            red, _, blue = pixels(drawn._repr_png_())[-18:].T
            assert (red - blue > 100).any() == flagged
