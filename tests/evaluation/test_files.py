import csv
import json
import pickle
import re
from dataclasses import replace

import numpy as np
import pytest

from nasion import __version__
from nasion.errors import WriteError
from nasion.evaluation import equal_error_rate, evaluate
from tests.evaluation.toys import Nearest, write_feature, write_people

MARKUP = '=<script>alert("$x_$")</script>'


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    entries = write_people(folder, 12, noise=0.5)
    entries = [
        replace(e, subject=MARKUP, capture=MARKUP) if e.subject == "p0" else e for e in entries
    ]
    write_feature(entries[1].path, [99, 0, 0])
    return folder / "out", evaluate(
        entries, {"a": Nearest(), MARKUP: Nearest()}, output=folder / "out"
    )


def test_results_hold_figures_counts_settings_and_version(written):
    folder, found = written
    results = json.loads((folder / "results.json").read_text())
    assert results["version"] == __version__
    assert results["settings"]["matchers"] == ["a", MARKUP]
    assert results["counts"] == {"scans": 36, "subjects": 12, "failed_scans": 1}
    assert results["results"][0]["eer"] == found["a"].eer > 0
    assert [v["false_accept_rate"] for v in results["results"][0]["verification"]] == [0.01]
    assert repr(pickle.loads(pickle.dumps(found))) == repr(found)
    assert found["a"]._repr_png_().startswith(b"\x89PNG")


def test_the_score_file_gives_the_same_eer_when_read_as_bob_reads_it(written):
    folder, found = written
    with (folder / "scores" / "a-feret.csv").open() as file:
        rows = list(csv.DictReader(file))
    scores = np.array([float(row["score"]) for row in rows])
    same = np.array([row["bio_ref_subject_id"] == row["probe_subject_id"] for row in rows])
    assert len(rows) == 24 * 12
    assert equal_error_rate(scores[same], scores[~same & ~np.isnan(scores)]) == found["a"].eer
    assert len((folder / "scores.csv").read_text().splitlines()) == 1 + 2 * len(rows)


def test_names_stay_text_and_the_report_needs_no_other_file(written):
    folder, _ = written
    page = (folder / "report.html").read_text("utf-8")
    assert "<script" not in page
    assert "&lt;script&gt;" in page
    links = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert all(link.startswith(("data:image/", "#")) for link in links)
    assert any(link.startswith("data:image/jpeg") for link in links)
    for name in ("scores.csv", "status.csv"):
        with (folder / name).open() as file:
            assert not any(cell.startswith("=") for row in csv.reader(file) for cell in row)
    assert (folder / "det.pdf").read_bytes().startswith(b"%PDF")


def test_a_manifest_is_never_overwritten(tmp_path):
    write_people(tmp_path)
    manifest, matcher = (tmp_path / "scans.csv").rename(tmp_path / "scores.csv"), Nearest()
    with pytest.raises(WriteError, match="is an input"):
        evaluate(manifest, matcher, output=tmp_path)
    assert matcher.described == []
