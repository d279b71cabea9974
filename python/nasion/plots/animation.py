"""A video's frames with their tracks drawn on them, as a GIF that is written frame by frame."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import numpy as np

from nasion.arrays import Bytes, transformed
from nasion.camera import is_measured
from nasion.scan import DepthFrame
from nasion.tracking import Track

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageDraw import ImageDraw
    from PIL.ImageFont import FreeTypeFont

_SIDE = 640  # pixels, of the longer one
_COLORS = ("#ffd21f", "#35d0ff", "#ff7bd5", "#7dff6b", "#ff9440", "#b9a3ff")  # bright on any room
_FONT_SIZE, _DOT_RADIUS = 13, 1.5  # pixels
_POINTER = 70  # mm of the line that shows where a face points
_MIN_STRENGTH = 0.4  # of an expression that is named
_FALLOFF = 1500.0  # mm, at which depth alone is drawn half as bright
# Hundredths of a second, as GIF counts them. Browsers slow down a frame shorter than the least.
_USUAL_DELAY, _MIN_DELAY, _MAX_DELAY = 3, 2, 100


class Animation:
    """Pillow's own writer would keep every frame until the end."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._size: tuple[int, int] | None = None
        self._time: float | None = None

    def add(
        self, frame: DepthFrame, tracks: Sequence[Track], name: str, time: float | None
    ) -> None:
        from PIL import GifImagePlugin, Image

        is_first, (rows, columns) = self._size is None, frame.depth.shape
        scale = _SIDE / max(rows, columns)
        self._size = self._size or (max(round(columns * scale), 1), max(round(rows * scale), 1))
        picture = annotated(frame, tracks, f"frame {name}", self._size)
        picture = picture.quantize(method=Image.Quantize.FASTOCTREE)
        if is_first:
            self._file.writelines(GifImagePlugin.getheader(picture, info={"loop": 0})[0])
        delay = _USUAL_DELAY
        if time is not None and self._time is not None:
            delay = min(max(round(100 * time) - round(100 * self._time), _MIN_DELAY), _MAX_DELAY)
        self._time = time
        pieces = GifImagePlugin.getdata(picture, duration=10 * delay, include_color_table=True)
        self._file.writelines(pieces)
        pieces.clear()  # the list belongs to a class, which only the garbage collector frees

    def finish(self) -> None:
        self._file.write(b";")


def annotated(
    frame: DepthFrame, tracks: Sequence[Track], caption: str, size: tuple[int, int]
) -> "Image":
    """The frame at this width and height, with each face's id, box, landmarks and pose."""
    from PIL import Image, ImageDraw

    pixels = _shaded(frame) if frame.color is None else frame.color
    picture = Image.fromarray(pixels).resize(size, Image.Resampling.BILINEAR)
    pen, scale = ImageDraw.Draw(picture), np.divide(size, frame.depth.shape[::-1])
    for track in reversed(tracks):  # the nearest on top
        color = _COLORS[(track.id - 1) % len(_COLORS)]
        left, top, right, bottom = (np.reshape(track.box or (0,) * 4, (2, 2)) * scale).ravel()
        pen.rectangle((left, top, right, bottom), outline=color, width=2)
        nose = track.face.landmarks["pronasale"]
        ahead = transformed(nose, track.face_from_scan) + np.array([0, 0, _POINTER])
        points = [
            *track.face.landmarks.values(),
            nose,
            transformed(ahead, track.face.scan_from_face),
        ]
        places = (frame.camera.project(points) + 0.5) * scale
        if np.isfinite(places).all():
            for place in places[:-2]:
                pen.ellipse((*(place - _DOT_RADIUS), *(place + _DOT_RADIUS)), fill=color)
            pen.line(places[-2:].ravel().tolist(), fill=color, width=2)
        _label(pen, size, (left, bottom + 4), _description(track), color)
    _label(pen, size, (4, 4), caption.encode(errors="replace").decode(), "white")
    return picture


def _description(track: Track) -> str:
    angles = " ".join(f"{round(angle):+}°" for angle in track.head_pose)
    shown = [name for name, strength in track.expressions.items() if strength > _MIN_STRENGTH]
    return "\n".join([f"#{track.id}  {angles}", *shown])


def _label(
    pen: "ImageDraw", size: tuple[int, int], corner: tuple[float, float], text: str, color: str
) -> None:
    """On black, and moved into the picture if it would stick out."""
    *_, width, height = pen.textbbox((0, 0), text, font=_font())
    x, y = min(corner[0], size[0] - width - 2), min(corner[1], size[1] - height - 2)
    pen.rectangle((x - 2, y, x + width + 2, y + height + 2), fill="black")
    pen.text((x, y), text, fill=color, font=_font())


@cache
def _font() -> "FreeTypeFont":
    from matplotlib import get_data_path
    from PIL import ImageFont

    return ImageFont.truetype(str(Path(get_data_path(), "fonts/ttf/DejaVuSans.ttf")), _FONT_SIZE)


def _shaded(frame: DepthFrame) -> Bytes:
    """Lit from the camera, and darker further off."""
    from scipy.ndimage import gaussian_filter

    measured = is_measured(frame.depth)
    depth = np.where(measured, frame.depth * np.float32(frame.millimeters_per_count), 0)
    depth = gaussian_filter(depth, 1) / gaussian_filter(measured.astype(np.float32), 1).clip(1e-6)
    steps = (np.diff(depth, axis=axis, append=0) for axis in (0, 1))
    slope = np.hypot(*steps) * frame.camera.fx / depth.clip(1)
    levels = 255 * measured / np.hypot(1, slope) / (1 + (depth / _FALLOFF) ** 2)
    gray: Bytes = levels.astype(np.uint8)[..., None].repeat(3, axis=2)
    return gray
