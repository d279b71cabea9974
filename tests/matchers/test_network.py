import pickle
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from nasion import Scan, find_face
from nasion.errors import InputError, NasionError, ReadError
from nasion.matchers.network import FaceNetwork
from nasion.matchers.network_pictures import face_pictures
from nasion.simulate import Simulator


@pytest.fixture(scope="module")
def face():
    simulator = Simulator()
    return find_face(simulator.scan(simulator.person(1)).scan)


def pooled(picture):
    """What the test's models work out."""
    return (
        ((picture - 127.5) / 127.5).reshape(7, 16, 7, 16, 3).mean((1, 3)).transpose(2, 0, 1).ravel()
    )


def write_model(path, steps=(), shape=("N", 3, 112, 112), dtype="FLOAT", last="Identity"):
    """steps: what is done to the pixels first, each as an operation and its operand."""
    pytest.importorskip("onnxruntime")
    onnx = pytest.importorskip("onnx")
    make, nodes, constants = onnx.helper, [], []

    def add(operation, operand=None, **attributes):
        inputs = [f"v{len(nodes)}"]
        if operand is not None:
            inputs.append(f"c{len(nodes)}")
            constants.append(onnx.numpy_helper.from_array(np.array(operand, "f4"), inputs[1]))
        nodes.append(make.make_node(operation, inputs, [f"v{len(nodes) + 1}"], **attributes))

    add("Cast", to=onnx.TensorProto.FLOAT)
    if shape[3] == 3:
        add("Transpose", perm=[0, 3, 1, 2])
    for step in steps:
        add(*step)
    add("Conv", np.full((3, 1, 16, 16), 1 / 256), group=3, strides=[16, 16])
    add("Mul", 2)  # after the first layer, so no scaling of the pixels
    add("Flatten")
    add(last)
    source = make.make_tensor_value_info("v0", getattr(onnx.TensorProto, dtype), shape)
    result = make.make_tensor_value_info(f"v{len(nodes)}", onnx.TensorProto.FLOAT, None)
    graph = make.make_graph(nodes, "tiny", [source], [result], constants)
    onnx.save(make.make_model(graph, opset_imports=[make.make_opsetid("", 13)], ir_version=8), path)
    return path


INSIDE = [("Sub", 127.5), ("Mul", 1 / 127.5)]


@pytest.mark.parametrize(
    ("model", "given", "settled"),
    [
        ({}, "auto", "-1..1"),
        ({"steps": INSIDE}, "auto", "0..255"),
        ({"steps": [("Div", 127.5), ("Sub", 1)], "shape": (1, 112, 112, 3)}, "auto", "0..255"),
        ({"shape": ("N", "H", "W", 3)}, "auto", "-1..1"),
        ({"steps": INSIDE, "dtype": "UINT8"}, "auto", "0..255"),
        ({"dtype": "DOUBLE"}, "auto", "-1..1"),
        ({"steps": [("Sub", 0.5), ("Mul", 2)]}, "0..1", "0..1"),
    ],
)
def test_each_convention_gets_the_pixels_it_expects(tmp_path, face, model, given, settled):
    network = FaceNetwork(write_model(tmp_path / "a.onnx", **model), input_range=given)
    assert (network.input_range, network.size) == (settled, 147)
    assert_allclose(network.embed(face), FaceNetwork(pooled).embed(face), atol=1e-5)


def test_the_vector_combines_three_pictures(face):
    seen, frontal = face_pictures(face)
    total = sum(pooled(p) / np.linalg.norm(pooled(p)) for p in (seen, seen[:, ::-1], frontal))
    vector = FaceNetwork(pooled).embed(face)
    assert vector.dtype == np.float32
    assert_allclose(vector, total / np.linalg.norm(total), atol=1e-6)


def test_a_scan_without_colors_has_no_vector(face):
    assert FaceNetwork(pooled).embed(Scan(face.scan.points)) is None


def test_a_files_identifier_follows_its_contents_and_range(tmp_path):
    a, b = (FaceNetwork(str(write_model(tmp_path / name))) for name in "ab")
    assert a.identifier == b.identifier and a == b
    assert FaceNetwork(tmp_path / "a", input_range="0..1").identifier != a.identifier
    assert FaceNetwork(write_model(tmp_path / "a", last="Tanh")).identifier != a.identifier


def test_a_callables_identifier_follows_its_output_but_not_rounding():
    identifier = FaceNetwork(pooled).identifier
    assert FaceNetwork(lambda p: 3 * pooled(p).astype("f4") + 1e-7).identifier == identifier
    assert FaceNetwork(lambda p: pooled(p) + 0.02).identifier != identifier
    code = "from tests.matchers.test_network import *; print(FaceNetwork(pooled).identifier)"
    other = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[2])
    assert other.decode().strip() == identifier


def test_it_pickles_by_path_or_callable(tmp_path, face, monkeypatch):
    monkeypatch.chdir(tmp_path)
    networks = FaceNetwork(write_model("a.onnx", INSIDE)), FaceNetwork(np.ravel)
    monkeypatch.chdir(tmp_path.parent)
    for network in networks:
        sent = pickle.dumps(network)
        assert len(sent) < 1000
        assert pickle.loads(sent) == network
        assert_array_equal(pickle.loads(sent).embed(face), network.embed(face))
    sent = pickle.dumps(FaceNetwork(write_model(tmp_path / "b.onnx")))
    write_model(tmp_path / "b.onnx", INSIDE)
    with pytest.raises(InputError, match=r"b\.onnx has changed"):
        pickle.loads(sent)


def test_threads_may_share_it(tmp_path, face):
    buffer = np.zeros(147)

    def unsafe(picture):
        buffer[:] = pooled(picture)
        picture[:] = 0
        time.sleep(0.03)
        return buffer

    expected = FaceNetwork(pooled).embed(face)
    for source in (unsafe, write_model(tmp_path / "a.onnx")):
        with ThreadPoolExecutor(4) as pool:
            for vector in pool.map(FaceNetwork(source).embed, [face] * 4):
                assert_allclose(vector, expected, atol=1e-5)


@pytest.mark.parametrize(
    ("model", "message"),
    [
        ({"shape": (1, 3, 160, 160)}, r"takes \(1, 3, 160, 160\)"),
        ({"shape": (8, 3, 112, 112)}, r"takes \(8, 3"),
        ({"dtype": "INT64"}, "floats or bytes"),
        ({"last": "Log"}, "NaN"),
    ],
)
def test_a_bad_model_is_named(tmp_path, model, message):
    with pytest.raises(NasionError, match=rf"bad\.onnx.*{message}"):
        FaceNetwork(write_model(tmp_path / "bad.onnx", **model))


def test_a_bad_file_is_named(tmp_path):
    path = write_model(tmp_path / "a.onnx", dtype="UINT8")
    with pytest.raises(ReadError, match=r"a\.onnx: takes bytes"):
        FaceNetwork(path, input_range="0..1")
    for contents in (path.read_bytes()[:-200], b"", b"version https://git-lfs"):
        path.write_bytes(contents)
        with pytest.raises(ReadError, match=r"a\.onnx: is (not an ONNX model|empty)"):
            FaceNetwork(path)
    with pytest.raises(ReadError, match=r"missing\.onnx"):
        FaceNetwork(tmp_path / "missing.onnx")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (lambda p: p[0], r"shape \(112, 3\)"),
        (lambda p: 1.0, r"shape \(\)"),
        (lambda p: [], r"shape \(0,\)"),
        (lambda p: None, "array of numbers"),
        (lambda p: [np.inf, 1], "NaN or infinity"),
        (lambda p: [0, 0], "zeros"),
        (lambda p: [1, 2], "same vector"),
        (lambda p: {}["key"], "<lambda> failed: KeyError"),
        (7, "a path or a callable"),
    ],
)
def test_a_bad_callable(source, message):
    with pytest.raises(InputError, match=message):
        FaceNetwork(source)


def test_a_length_that_changes(face):
    calls = count()
    network = FaceNetwork(lambda p: pooled(p)[: 147 if next(calls) < 2 else 100])
    with pytest.raises(InputError, match="gave 100 numbers, and before that 147"):
        network.embed(face)


def test_wrong_ranges():
    with pytest.raises(InputError, match="one of auto"):
        FaceNetwork("a.onnx", input_range="bytes")
    with pytest.raises(InputError, match="for an ONNX model"):
        FaceNetwork(pooled, input_range="0..1")


def test_only_a_file_needs_onnxruntime(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    assert FaceNetwork(pooled).size == 147
    with pytest.raises(NasionError, match=r"nasion\[onnx\]"):
        FaceNetwork("a.onnx")
