"""The manual's examples run, and what it names and links to exists."""

import pkgutil
import re
import shlex
from inspect import signature
from pathlib import Path

import numpy as np
import pytest

from nasion.cli.group import nasion as commands
from nasion.cli.group import run
from nasion.simulate import Simulator, write_dataset

ROOT = Path(__file__).parents[1]
PAGES = {path.stem: path for path in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]}
every_page = pytest.mark.parametrize("page", sorted(PAGES))


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def text_of(page):
    return PAGES[page].read_text(encoding="utf-8")


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL)


def command_lines(code):
    lines = [line for line in code.splitlines() if line.startswith("nasion ")]
    return [shlex.split(line, comments=True)[1:] for line in lines]


def follow(page):
    """Run a page's commands and Python in order, as one session, and return its variables."""
    variables = {"__name__": "example"}
    for language, code in blocks(page):
        if language == "python":
            exec(compile(code, f"an example of {page}", "exec"), variables)
        elif language == "sh":
            for arguments in command_lines(code):
                assert run(arguments) == 0, arguments
    return variables


def test_the_readme(capsys):
    write_dataset("nasion-demo/simulated", 1, captures=["frontal1", "smile"])
    follow("README")
    assert capsys.readouterr().out.splitlines()[-2:] == ["True", "ann"]


def test_the_researchers_page():
    assert follow("for-researchers")["found"]["default"].rank1 == 1
    for name in ("report.html", "det.pdf", "cmc.pdf", "results.json", "scores.csv"):
        assert Path("results", name).stat().st_size > 0
    assert Path("figure.pdf").exists()


def test_the_labs_page():
    assert 22 < follow("for-labs")["marks"].distance("endocanthion_right", "endocanthion_left") < 45
    assert len(list(Path("slicer").glob("*.mrk.json"))) == len(list(Path("meshes").glob("*.ply")))
    for name in ("distances.csv", "marks.tps", "faces.report.html", "faces.coefficients.csv"):
        assert Path(name).stat().st_size > 0


def test_the_engineers_page():
    assert follow("for-engineers")["gallery"].subjects() == ["ann", "ben"]


def test_the_architectures_matcher_and_format():
    variables, simulator = follow("architecture"), Simulator()
    matcher, people = variables["IdentityMatcher"](), [simulator.person(seed) for seed in (1, 2)]
    templates = [matcher.describe(simulator.scan(person).scan) for person in people]
    probe = matcher.describe(simulator.scan(people[1], "frontal2").scan)
    assert matcher.fit(templates, ["ann", "ben"]).scores([probe]).argmax() == 1
    points = np.eye(3, dtype="<f4")
    assert np.array_equal(variables["parse"](points.tobytes(), None).points, points)


def test_the_tracking_page():
    assert follow("tracking")["track"].frame_count == 15 and Path("fused.ply").exists()


def test_the_heads_page():
    write_dataset("scans", 1, captures=["frontal1"])
    Path("scans/s001/frontal1.ply").rename("scans/ann.ply")
    Path("scans/scans.csv").unlink()
    assert len(follow("head")["marks"]) == 38 and Path("heads/ann.ply").exists()


def test_the_geometry_page():
    assert follow("geometry")["fit"].transform[:3, 3] == pytest.approx([-1.5, 1, -0.5], abs=0.01)


def test_the_simulators_page():
    assert follow("simulator")["manifest"].exists()


@every_page
def test_the_other_examples_import_what_exists_and_use_real_options(page):
    for language, code in blocks(page):
        if language == "python":
            compile(code, page, "exec")
            for line in re.findall(r"^from nasion\S* import [\w, ]+$", code, re.MULTILINE):
                exec(line, {})
        for name, *arguments in command_lines(code) if language == "sh" else ():
            commands.get_command(None, name).make_context(name, arguments)


@every_page
def test_names_exist_and_take_the_arguments_shown(page):
    for name, arguments in re.findall(r"`(nasion(?:\.\w+)+)(?:\((.*?)\))?`", text_of(page)):
        if name == "nasion.gnathion":  # a column of distances
            continue
        found = pkgutil.resolve_name(name)
        for keyword in re.findall(r"(\w+)=", arguments):
            assert keyword in signature(found).parameters, name


@every_page
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^:)#]*)#?([^:)]*)\)", text_of(page)):
        target = PAGES[page].parent / file if file else PAGES[page]
        assert target.exists(), file
        if anchor:
            titles = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]


def test_the_reference_has_every_public_name():
    names = pkgutil.resolve_name("nasion.__all__")
    assert [name for name in names if f"`nasion.{name}" not in text_of("reference")] == []
