"""Making figures and turning them into files, without pyplot and its global state."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from nasion.errors import WriteError
from nasion.io.files import PathLike, write_whole

if TYPE_CHECKING:
    from matplotlib.figure import Figure

INK, FAINT, BLUE, ORANGE = "#1d2733", "#dde3ea", "#1769c2", "#d9590b"
# Without a date, equal figures give equal files.
_METADATA: dict[str, dict[str, str | None]] = {
    "png": {"Software": "Nasion"},
    "svg": {"Date": None},
    "pdf": {"CreationDate": None},
}


def new_figure(width: float, height: float) -> "Figure":
    """A blank figure, in inches."""
    from matplotlib.figure import Figure

    return Figure((width, height), dpi=100, facecolor="white")


def png_bytes(figure: "Figure", dpi: int = 100) -> bytes:
    """The figure as a PNG, such as a notebook shows."""
    buffer = BytesIO()
    with quiet_fonts():
        figure.savefig(buffer, format="png", dpi=dpi, pil_kwargs={"compress_level": 3})
    return buffer.getvalue()


def save_figure(path: PathLike, figure: "Figure") -> None:
    """Write a PNG, SVG or PDF, whole or not at all."""
    kind = Path(path).suffix[1:].lower()
    if kind not in _METADATA:
        raise WriteError(f"{path}: a picture can be written as .png, .svg or .pdf")
    with write_whole(path) as file, quiet_fonts():
        figure.savefig(file, format=kind, metadata=_METADATA[kind])


def refuse_foreign_picture(path: Path) -> None:
    """Raise WriteError if `path` exists and `save_figure` didn't write it: it may be a texture."""
    if path.is_file():
        with path.open("rb") as file:
            if b"tEXtSoftware\0Nasion" not in file.read(256):
                raise WriteError(f"{path}: exists, and is no picture of Nasion's; name another")


def literal(text: str) -> str:
    """Text that Matplotlib draws as it is, on one line, and never as a formula."""
    return "".join(c if c.isprintable() else "?" for c in str(text)).replace("$", r"\$")


@contextmanager
def quiet_fonts() -> Iterator[None]:
    """A letter that the font lacks shows as a box, which needs no warning too."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield
