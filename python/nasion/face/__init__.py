"""Finding the face and its landmarks."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["DetectorOptions", "FaceDetector"]

if TYPE_CHECKING:
    from nasion.face.finder import FaceDetector
    from nasion.face.options import DetectorOptions
else:

    def __getattr__(name: str) -> object:
        """On first use, since `import nasion` loads this package for `Face` alone."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("nasion.face.finder"), name)
