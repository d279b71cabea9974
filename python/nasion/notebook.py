"""Objects that show as pictures in a notebook."""

from importlib import import_module


class Drawable:
    """Shows as the picture that `plots.objects` draws of it."""

    def _repr_png_(self) -> bytes:
        # Found by name, as pandas finds its plotting backend: `plots` is built on these objects,
        # and only a notebook calls this.
        png: bytes = import_module("nasion.plots.objects").object_png(self)
        return png
