"""The trained support vector machines: "nose", "eye", "pose" and "face"."""

from functools import cache

from nasion._core import face as _native
from nasion.models.parameters import load_parameters


@cache
def classifier(name: str) -> _native.Svm:
    """Its decision is positive for the real thing."""
    stored = load_parameters(f"{name}_svm")
    return _native.Svm(
        stored["projection"], stored["support"], stored["weights"], float(stored["bias"])
    )
