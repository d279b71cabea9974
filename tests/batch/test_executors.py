import multiprocessing
import os
import signal

import pytest

from nasion import NasionError, set_threads
from nasion.batch import executors, open_executor, run_batch
from tests.batch.work import die_on_three, slowly, write_scans


def test_a_scan_that_kills_its_process_fails_alone(tmp_path):
    jobs = write_scans(tmp_path, 8)
    set_threads(2)
    try:
        with open_executor(1000) as pool:
            outcomes = list(run_batch(die_on_three, jobs, executor=pool))
    finally:
        set_threads(None)
    assert [outcome.value for outcome in outcomes] == [0, 1, 2, None, 4, 5, 6, 7]
    assert "worker was lost twice" in outcomes[3].error
    assert not multiprocessing.active_children()


def test_a_cluster_gives_the_same_outcomes_when_a_worker_is_killed(tmp_path, monkeypatch):
    distributed = pytest.importorskip("distributed")
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        monkeypatch.chdir(tmp_path)  # the workers stay where they were
        jobs = write_scans(tmp_path.relative_to(tmp_path), 30)
        jobs[7].path.write_bytes(b"")
        victim, outcomes = next(iter(cluster.workers.values())).pid, []
        with open_executor(len(jobs), cluster.scheduler_address) as pool:
            for outcome in run_batch(slowly, jobs, executor=pool):
                outcomes.append(outcome)
                if len(outcomes) == 2:
                    os.kill(victim, getattr(signal, "SIGKILL", signal.SIGTERM))
        assert victim not in [worker.pid for worker in cluster.workers.values()]
    assert outcomes == list(run_batch(slowly, jobs))
    assert [outcome.value for outcome in outcomes] == [n if n != 7 else None for n in range(30)]


def test_a_cluster_without_workers_says_how_to_start_one(monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr(executors, "_FIRST_WORKER_SECONDS", 0)
    with (
        distributed.LocalCluster(
            n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0"
        ) as cluster,
        pytest.raises(NasionError, match="start `dask worker tcp://127"),
        open_executor(1, cluster.scheduler_address),
    ):
        pass
