"""Ctrl-C stops every long kernel. Left alone, each job here would run for many seconds or hours."""

import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import numpy as np
import pytest

import nasion
from nasion.geometry import (
    Camera,
    KDTree,
    MeshTree,
    fit_bspline,
    icp,
    mean_curvature,
    normals,
    rasterize,
    spin_images,
)
from nasion.simulate import Simulator
from nasion.threads import get_threads

pytestmark = pytest.mark.skipif(os.name != "posix", reason="uses timers and fork")


def sphere(count):
    """From its center every point is equally far, so a search can rule out none."""
    points = np.random.default_rng(0).normal(size=(count, 3))
    return points / np.linalg.norm(points, axis=1, keepdims=True)


def center(count):
    return np.zeros((count, 3))


@contextmanager
def handling(handler, interval):
    """Calls the handler, as for Ctrl-C, whenever the process has worked for so many seconds."""
    before = signal.signal(signal.SIGVTALRM, handler)
    signal.setitimer(signal.ITIMER_VIRTUAL, interval, interval)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def assert_stops(job):
    """In processor time, which a busy machine doesn't stretch, and with a wide margin."""
    start = time.process_time()
    with pytest.raises(KeyboardInterrupt), handling(signal.default_int_handler, 0.1):
        job()
    assert time.process_time() - start < 5


@pytest.fixture(params=[1, 3], ids=["one thread", "three threads"])
def threads(request):
    before = get_threads()
    nasion.set_threads(request.param)
    yield
    nasion.set_threads(before)


@pytest.fixture(scope="module")
def ball():
    return sphere(300_000)


@pytest.fixture(scope="module")
def tree(ball):
    tree = KDTree(ball)
    tree.within(ball[:1], 0)
    return tree


def test_searches_stop_and_the_tree_answers_as_before(threads, tree, ball):
    before = tree.nearest(ball[:50] * 1.1), tree.k_nearest(ball[:50], 3)
    assert_stops(lambda: tree.nearest(center(500_000)))
    assert_stops(lambda: tree.k_nearest(center(500_000), 2))
    assert_stops(lambda: tree.k_nearest(center(40), len(ball)))
    assert_stops(lambda: tree.within(center(500_000), 0.999999))
    after = tree.nearest(ball[:50] * 1.1), tree.k_nearest(ball[:50], 3)
    np.testing.assert_equal(after, before)


def test_closest_points_stop_and_the_mesh_answers_as_before(threads, ball):
    mesh = MeshTree(ball, np.arange(len(ball)).repeat(3).reshape(-1, 3))
    before = mesh.closest(ball[:8]).points
    assert_stops(lambda: mesh.closest(center(500_000)))
    assert np.array_equal(mesh.closest(ball[:8]).points, before)


@pytest.mark.parametrize("metric", ["point", "plane"])
def test_icp_stops_among_many_quick_steps_and_within_a_slow_one(threads, tree, ball, metric):
    assert_stops(lambda: icp(ball[:20], ball[:200], metric, 10**9, 0))
    assert_stops(lambda: icp(ball * 1e-9, tree, metric, tolerance=0))


def test_spin_images_stop(threads, ball):
    assert_stops(lambda: spin_images(ball, ball, np.arange(len(ball)), bins=4))


def test_the_rasterizer_stops():
    corners, triangles = [[-9, -9, 1], [9, -9, 1], [0, 9, 1]], np.tile([0, 1, 2], (100_000, 1))
    assert_stops(lambda: rasterize(corners, triangles, Camera((1000, 1000), 200)))


def test_a_matchers_table_stops(threads):
    simulator, matcher = Simulator(), nasion.make_matcher("default")
    templates = [matcher.describe(simulator.scan(simulator.person(0)).scan)] * 512
    assert_stops(lambda: matcher.compare(templates, templates))


JOBS = {
    "k_nearest": lambda points: KDTree(points).k_nearest(points, 2)[1],
    "normals": lambda points: normals(points[:500_000]),
    "fit_bspline": lambda points: fit_bspline(points, points[::-1], 5).lattice,
    "curvature": lambda points: mean_curvature(
        points, np.random.default_rng(0).integers(len(points), size=(2 * len(points), 3))
    ),
}


@pytest.mark.parametrize("job", JOBS.values(), ids=JOBS)
def test_a_handler_that_returns_changes_no_result_and_may_call_a_kernel(job):
    points, found, busy = sphere(1_000_000), [], threading.Lock()

    def handler(*_):
        if busy.acquire(blocking=False):
            found.append(KDTree(points[:9]).nearest(points[4:5])[1][0])
            busy.release()

    with handling(handler, 0.01):
        disturbed = job(points)
    assert set(found) == {4} and disturbed.tobytes() == job(points).tobytes()


def test_a_kernel_on_another_thread_is_left_to_finish(tree):
    expected = tree.nearest(center(8))[0][0]
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(tree.nearest, center(4000))
        assert_stops(lambda: tree.nearest(center(500_000)))
        assert (running.result()[0] == expected).all()


def test_a_real_signal_stops_the_child_that_a_side_thread_forked():
    code = """
import os, signal, threading, numpy as np, nasion
points = np.random.default_rng(0).normal(size=(200, 3))

def fork():
    if child := os.fork():
        return os.waitpid(child, 0)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.alarm(30)  # ends the child if nothing else does
    try:
        threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
        nasion.icp(points, points, "point", 10**9, 0)
    except KeyboardInterrupt:
        print("stopped", flush=True)
    os._exit(0)

thread = threading.Thread(target=fork)
thread.start()
thread.join()
"""
    finished = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert finished.stdout == "stopped\n", finished.stderr
