import json

import numpy as np
import pytest

from nasion.errors import ReadError
from nasion.io import read_frames
from tests.io.samples import image_bytes

CAMERA = {"fx": 10, "fy": 10, "cx": 2, "cy": 1.5}


def depth(number, shape=(4, 5)):
    return image_bytes(np.full(shape, 500 + number, np.uint16))


def color(number):
    return image_bytes(np.full((4, 5, 3), number, np.uint8))


@pytest.fixture
def folder(save):
    for number in (8, 9, 10, 11):
        save(f"depth/{number:03}.png", depth(number))
    return save("intrinsics.json", json.dumps(CAMERA)).parent


@pytest.mark.parametrize(
    ("depths", "colors", "others"),
    [
        ("depth/{}.png", "color/{}.png", "ir/{}.png"),
        ("Depth/f{}.png", "rgb/f{}.png", "Depth/.{}.png"),
        ("{}_depth.png", "{}_rgb.png", "{}_mask.png"),
        ("depth{}.png", "color{}.png", "ir{}.png"),
        ("{}.png", "{}_color.png", "{}_infrared.png"),
        ("{}.TIF", "{}.png", "{}.txt"),
    ],
)
def test_layouts_and_natural_order(save, depths, colors, others):
    for number in (10, 9, 11):
        save(depths.format(number), depth(number))
        save(colors.format(number), color(number))
        save(others.format(number), depth(0))
    frames = list(read_frames(save("intrinsics.json", json.dumps(CAMERA)).parent))
    assert [frame.scan.points[0, 2] for frame in frames] == [509, 510, 511]
    assert [frame.scan.colors[0, 0] for frame in frames] == [9, 10, 11]
    assert all(frame.time is None and not frame.problem for frame in frames)


@pytest.mark.parametrize("names", [["1.25", "1.5", "2.0"], ["0", "33", "67"], ["a", "B", "c"]])
def test_names_that_dont_count_frames_have_no_gaps(save, tmp_path, names):
    for name in names:
        save(f"{name}.png", depth(0))
    assert [frame.name for frame in read_frames(tmp_path, CAMERA)] == names


@pytest.mark.parametrize(
    "table",
    [
        "frame,time\n008,0.5\n009,0.75\n010,\n011,1.25\n",
        "\ufeffMy video\nTime;Frame\n1,25;11\n0,5;8\n\n0,75;9\n;Total\n",
        "frame\ttimestamp (ms)\ndepth\\008.png\t500\ndepth/009.png\t750\n011.png\t1250\n",
    ],
)
def test_times(folder, save, table):
    save("Frames.csv", table.encode())
    for place in (folder, folder / "depth"):
        assert [frame.time for frame in read_frames(place)] == [0.5, 0.75, None, 1.25]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("frames.csv", "frame,time\n8,soon\n", "frames.csv: line 2.*'soon'"),
        ("frames.csv", "frame,time\n8,1\n008,2\n", "line 3: frame 008 has two times"),
        ("frames.csv", "frame,time\n1,1\n", "names none"),
        ("frames.csv", "frame,time (h)\n8,1\n", "times are in 'h'"),
        ("frames.csv", "number,time\n8,1\n", "no header"),
        ("intrinsics.json", "{", "intrinsics.json"),
    ],
)
def test_what_would_spoil_every_frame_is_refused_at_once(folder, save, name, text, message):
    save(name, text)
    with pytest.raises(ReadError, match=message):
        read_frames(folder)


def test_no_folder_no_frames_and_no_intrinsics(tmp_path, save):
    with pytest.raises(ReadError, match="nowhere"):
        read_frames(tmp_path / "nowhere")
    with pytest.raises(ReadError, match="no depth images"):
        read_frames(tmp_path)
    with pytest.raises(ReadError, match=r"intrinsics\.json"):
        read_frames(save("1.png", depth(1)).parent)


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (None, "frame 009 is missing"),
        (b"", "is empty"),
        (depth(9)[:45], "damaged"),
        (depth(-500), "every pixel is a hole"),
        (depth(9, (8, 10)), "another size"),
        (color(9), "ordinary picture"),
    ],
    ids=range(6),
)
def test_a_bad_frame_costs_that_frame(folder, contents, message):
    path = folder / "depth/009.png"
    path.unlink() if contents is None else path.write_bytes(contents)
    frames = list(read_frames(folder))
    assert [frame.scan is None for frame in frames] == [False, True, False, False]
    assert message in frames[1].problem and "009" in frames[1].problem


def test_a_first_frame_of_another_size_needs_its_own_intrinsics(folder, save):
    save("depth/008.png", depth(8, (8, 10)))
    assert [frame.scan is None for frame in read_frames(folder)] == [True, False, False, False]
    save("depth/008.json", json.dumps(CAMERA))
    assert not any(frame.problem for frame in read_frames(folder))


def test_the_table_shows_that_the_last_frame_is_missing(folder, save):
    save("frames.csv", "frame,time\n11,1\n12,2\n")
    *_, last = frames = read_frames(folder)
    assert len(frames) == 5 and last[:3] == ("012", 2, None)


def test_options_reach_each_frame(folder):
    first, *_ = read_frames(folder, CAMERA | {"cx": 1}, depth_scale=2000, mirrored=True)
    assert first.scan.points[0, 2] == 254 and first.scan.camera.cx == 3
