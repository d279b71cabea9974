"""How objects that `plots` imports can draw themselves without importing `plots`."""

from collections.abc import Callable

painter: Callable[[object], bytes] | None = None  # set by `import nasion`


class Drawable:
    """Shows as a picture in a notebook."""

    def _repr_png_(self) -> bytes | None:
        return painter(self) if painter else None
