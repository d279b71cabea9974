"""Images that are very large, or smaller than they declare."""

import struct
import subprocess
import sys
import zlib
from io import BytesIO

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image

from nasion.errors import InputError, ReadError
from nasion.io import images, png, read_depth
from tests.io.samples import COLORS, TEXTURE, image_bytes, textured_ply

NOISE = np.random.default_rng(0).integers(1, 256, (48, 65, 3), np.uint8)


def png_file(width, height, rows, bits=8, color_type=2, interlaced=0):
    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    packer = zlib.compressobj(1)
    packed = b"".join(packer.compress(b"\0" + row) for row in rows) + packer.flush()
    header = struct.pack(">IIBBxxB", width, height, bits, color_type, interlaced)
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", packed) + chunk(b"IEND", b"")
    )


def encoded(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def test_a_depth_image_with_two_of_its_rows(save):
    path = save("a.png", png_file(50, 7000, [b"\1\2" * 50] * 2, bits=16, color_type=0))
    with pytest.raises(ReadError, match=r"a\.png: .*fewer rows"):
        read_depth(path, (1, 1, 0, 0))


def short_images():
    yield png_file(4, 3, [b"abc" * 4] * 2)
    yield png_file(1, 3, [b"abc"] * 2, interlaced=1)
    for progressive in (False, True):
        data = encoded(Image.fromarray(NOISE), "JPEG", progressive=progressive)
        yield data.replace(struct.pack(">HH", 48, 65), struct.pack(">HH", 7000, 65), 1)
    yield image_bytes(NOISE, "JPEG")[:1200] + b"\xff\xd9"
    yield image_bytes(NOISE, "TIFF").replace(b"\1\1\4\0\1\0\0\0\x30", b"\1\1\4\0\1\0\0\0\x60")


@pytest.mark.parametrize("data", list(short_images()), ids=lambda _: "")
def test_missing_rows_are_refused(data):
    with pytest.raises(InputError, match="fewer rows"):
        images.read_rgb(data)


@pytest.mark.parametrize(
    ("kind", "filler", "options"),
    [
        ("PNG", 0, {}),
        ("JPEG", 128, {}),
        ("JPEG", 128, {"progressive": True}),
        ("JPEG", 128, {"restart_marker_rows": 1}),
    ],
)
def test_a_whole_image_may_end_in_the_fillers_colour(kind, filler, options):
    pixels = np.concatenate([NOISE, np.full_like(NOISE, filler)])
    assert (images.read_rgb(encoded(Image.fromarray(pixels), kind, **options))[-1] == filler).all()


def test_a_whole_interlaced_png():
    pixels = images.read_rgb(png_file(1, 3, [b"aaa", b"ccc", b"bbb"], interlaced=1))
    assert pixels.tobytes() == b"aaabbbccc"


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L", "LA", "P"])
def test_a_png_is_halved_band_by_band(monkeypatch, mode):
    monkeypatch.setattr(images, "MAX_PIXELS", 1000)
    monkeypatch.setattr(png, "_BAND_BYTES", 1000)
    image = Image.fromarray(NOISE[:47].cumsum(axis=0, dtype=np.uint8) // 8).convert(mode)
    halved = images.read_rgb(encoded(image, "PNG"))
    assert_array_equal(halved, np.asarray(image.convert("RGB"))[::2, ::2])


_UNDER_A_CAP = """
import resource, sys
from nasion.io import read
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + (800 << 20),) * 2)
print(*read(sys.argv[1]).colors.ravel())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")
@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_16k_texture_is_read_in_less_memory_than_it_fills(save, kind):
    side = 16_384
    if kind == "PNG":
        top, bottom = (row.repeat(side // 2, axis=0).tobytes() for row in TEXTURE)
        save("t", png_file(side, side, [top] * (side // 2) + [bottom] * (side // 2)))
    else:
        save("t", encoded(Image.fromarray(TEXTURE).resize((side, side), Image.NEAREST), kind))
    command = [sys.executable, "-c", _UNDER_A_CAP, save("a.ply", textured_ply("t"))]
    words = subprocess.run(command, capture_output=True, check=True).stdout.split()
    assert_allclose(list(map(int, words)), COLORS.ravel().astype(int), atol=2)
