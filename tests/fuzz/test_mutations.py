"""Damaged files, through the public readers: each gives a result or a ReadError, and nothing else.

NASION_FUZZ_ROUNDS sets how many are tried for each sample.
"""

import os
import random
import re
from functools import partial

import numpy as np
import pytest

from nasion.errors import ReadError
from nasion.io import from_depth, read, read_depth, read_landmark_table, read_manifest
from tests.io import samples

ROUNDS = int(os.environ.get("NASION_FUZZ_ROUNDS", "40"))
WORDS = b'0 -1 2147483648 99999999999999999999 1e999 nan 0.5 " [ ] { } [] {} null , \xff \0'.split()
DEPTH = np.arange(12, dtype=np.uint16).reshape(3, 4)
TEXTS = samples.NAMED_LANDMARKS | samples.UNNAMED_LANDMARKS
CASES = [(read, name, data) for name, data in samples.SCANS.items()]
CASES += [(read_landmark_table, name, text.encode()) for name, text in TEXTS.items()]
CASES += [(read_manifest, "a.csv", b'path,subject,capture\nC:\\a\\1.ply,007,a\n"b.ply",2,b\n')]
CASES += [
    (partial(read_depth, intrinsics=(1, 1, 0, 0)), "a.png", samples.image_bytes(DEPTH)),
    (partial(from_depth, DEPTH), "a.json", b'{"fx":1,"fy":1,"cx":0,"cy":0,"depth_scale":1}'),
    (read, "textured.ply", samples.textured_ply("a.png").encode()),
    (read, "artec.ply", samples.artec_ply()),
    (read, "grouped.csv", "x;y;z\n1.234,5;−2;3\n#N/A;1;2\n".encode()),
    (read, "textured.wrl", samples.textured_vrml("PixelTexture { image 1 2 3 0xFF 7 }")),
]


def mutated(data, rng):
    for _ in range(rng.randint(1, 3)):
        words = list(re.finditer(rb'"\w*"|[\w.-]+|.|\Z', data, re.DOTALL))
        start, end = rng.choice(words).span()
        new = rng.choice([rng.choice(WORDS), rng.choice(words)[0], rng.randbytes(end - start), b""])
        data = data[:start] + new + (data[end:] if rng.random() < 0.95 else b"")
    return data


@pytest.mark.filterwarnings("error", "ignore::nasion.errors.NasionWarning")
@pytest.mark.parametrize(("reader", "name", "data"), CASES, ids=[name for _, name, _ in CASES])
def test_damage_is_a_read_error(tmp_path, reader, name, data):
    rng, path = random.Random(name), tmp_path / name
    for _ in range(ROUNDS):
        path.write_bytes(mutated(data, rng))
        try:
            reader(path)
        except ReadError as error:
            assert str(error).startswith(f"{path}: ") and str(error).isprintable()
