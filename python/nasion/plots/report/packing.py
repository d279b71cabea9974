"""Views as the JSON that viewer.js reads: small, and with each array once."""

from base64 import b64encode
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nasion.arrays import Floats
from nasion.plots.report.views import View

_STEPS = 32767  # of a signed 16-bit number, on each side of zero; viewer.js takes less for NaN


class Packer:
    def __init__(self) -> None:
        self._places: dict[bytes, int] = {}

    @property
    def arrays(self) -> list[str]:
        """In base64. Views refer to them by their places here."""
        return [b64encode(content).decode() for content in self._places]

    def view(self, view: View) -> dict[str, Any]:
        marks, is_large = view.landmarks, len(view.points) > np.iinfo(np.uint16).max
        observed = None if view.observed is None else np.packbits(view.observed, bitorder="little")
        return {
            "points": self._quantized(view.points),
            "triangles": self._place(view.triangles, "<u4" if is_large else "<u2"),
            "isLarge": is_large,
            "colors": self._place(view.colors, "u1"),
            "observed": self._place(observed, "u1"),
            "values": None if view.values is None else self._quantized(view.values),
            "limit": view.limit,
            "framed": view.framed,
            "landmarks": {
                "names": self._text("\n".join(" ".join(name.split()) for name in marks)),
                "sources": self._text("\n".join(marks.source[name] for name in marks)),
                "points": self._quantized(marks.points),
                "arrows": None if view.arrows is None else self._quantized(view.arrows),
            },
        }

    def _place(self, array: NDArray[Any] | None, kind: str) -> int | None:
        if array is None:
            return None
        return self._places.setdefault(array.astype(kind).tobytes(), len(self._places))

    def _text(self, text: str) -> int | None:
        return self._place(np.frombuffer(text.encode("utf-8", "backslashreplace"), "u1"), "u1")

    def _quantized(self, values: Floats) -> list[Any]:
        """The array's place, and what one step is."""
        known = np.isfinite(values)
        step = float(np.abs(values[known]).max(initial=0)) / _STEPS or 1.0
        return [self._place(np.where(known, np.rint(values / step), -_STEPS - 1), "<i2"), step]
