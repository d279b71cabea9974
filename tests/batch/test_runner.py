import os
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from nasion import NasionError, Scan
from nasion.batch import Cache, Job, StatusTable, run_batch
from nasion.errors import WriteError
from nasion.io import write
from nasion.io.outputs import Output
from nasion.landmarks import Landmarks
from tests.batch.work import number, write_scans


def test_bad_files_and_errors_get_a_row_each_and_the_rest_is_done(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    jobs = write_scans(Path(), 6)
    jobs[1].path.write_bytes(b"")
    jobs[2].path.write_bytes(jobs[2].path.read_bytes()[:-20])
    jobs[3].path.unlink()
    calls, status = [], StatusTable()
    outcomes = list(
        run_batch(lambda task: 20 // (number(task) - 4), jobs, progress=lambda *a: calls.append(a))
    )
    assert [outcome.value for outcome in outcomes] == [-5, None, None, None, None, 20]
    assert outcomes[1].error == "1.ply: is empty"
    assert outcomes[4].error.startswith("ZeroDivisionError")
    assert calls == [("scans", done, 6) for done in range(7)]
    for outcome in outcomes:
        status.add(outcome)
    status.write(Path("status.csv"))
    lines = Path("status.csv").read_text().splitlines()
    assert lines[:3] == ["path,status,message", "0.ply,ok,", "1.ply,failed,1.ply: is empty"]
    assert repr(status) == "2 done, 4 failed"


def test_values_are_let_go_and_stopping_cancels_the_rest(tmp_path):
    jobs, made = write_scans(tmp_path, 1) * 2000, []

    def work(task):
        made.append(weakref.ref(value := np.zeros(3)))
        return value

    with ThreadPoolExecutor(2) as pool:
        batch = run_batch(work, jobs, executor=pool)
        for _ in range(600):
            next(batch)
        assert sum(reference() is not None for reference in made[:590]) == 0
        batch.close()
    assert len(made) < 600 + max(257, 4 * os.cpu_count())


def test_a_rerun_does_only_what_is_missing_or_changed(tmp_path):
    jobs = [
        replace(j, outputs=(Output(j.path.with_suffix(".txt"), "number"),))
        for j in write_scans(tmp_path, 6)
    ]

    def work(task):
        task.outputs[0].path.write_text(str(number(task)))
        return number(task)

    def redone(settings="a"):
        outcomes = list(run_batch(work, jobs, cache=Cache(tmp_path / "cache", settings)))
        assert [o.value for o in outcomes] == [int(j.outputs[0].path.read_text()) for j in jobs]
        return [index for index, outcome in enumerate(outcomes) if not outcome.reused]

    assert redone() == [0, 1, 2, 3, 4, 5]
    os.utime(jobs[0].path, (1, 1))
    assert redone() == []
    before = jobs[1].path.stat()
    write(jobs[1].path, Scan(np.arange(30).reshape(10, 3) + 7))
    os.utime(jobs[1].path, ns=(before.st_atime_ns, before.st_mtime_ns))
    jobs[2].outputs[0].path.unlink()
    jobs[3].outputs[0].path.write_text("edited")
    jobs[4] = replace(jobs[4], landmarks=Landmarks(nasion=np.ones(3)))
    assert redone() == [1, 2, 3, 4]
    for file in (tmp_path / "cache").iterdir():
        file.write_bytes(file.read_bytes()[:-1])
    assert len(redone()) == 6
    assert len(redone("b")) == 6


def test_given_landmarks_are_scaled_with_the_scan(tmp_path):
    job = Job(write_scans(tmp_path, 1)[0].path, landmarks=Landmarks(a=np.ones(3)), scale=10)
    (outcome,) = run_batch(lambda task: task.landmarks["a"].tolist(), [job])
    assert outcome.value == [10, 10, 10]


def test_no_work_starts_if_an_output_is_an_input_or_another_output(tmp_path):
    first, second = write_scans(tmp_path, 2)
    os.link(second.path, tmp_path / "link.ply")
    with pytest.raises(WriteError, match="is an input"):
        next(
            run_batch(
                number, [replace(first, outputs=(Output(tmp_path / "link.ply", "number"),)), second]
            )
        )
    shared = (Output(tmp_path / "out.ply", "number"),)
    with pytest.raises(WriteError, match="two outputs"):
        next(run_batch(number, [replace(first, outputs=shared), replace(second, outputs=shared)]))


def test_an_executor_that_has_stopped_is_one_error(tmp_path):
    pool = ThreadPoolExecutor(1)
    pool.shutdown()
    with pytest.raises(NasionError, match="take no more jobs"):
        next(run_batch(number, write_scans(tmp_path, 1), executor=pool))
