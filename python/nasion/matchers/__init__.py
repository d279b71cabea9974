"""Ways to tell people apart, all behind one interface."""

from importlib import import_module

from nasion.errors import InputError
from nasion.matchers.base import BaseMatcher, Matcher, PairwiseMatcher

__all__ = ["MATCHER_NAMES", "BaseMatcher", "Matcher", "PairwiseMatcher", "make_matcher"]

# A matcher's module is imported when it is first asked for.
_CLASSES = {
    "default": ("default", "DefaultMatcher"),
    "shape-model": ("shape_model", "ShapeModelMatcher"),
}
MATCHER_NAMES = tuple(_CLASSES)


def make_matcher(name: str = "default") -> Matcher:
    """A new matcher, by one of `MATCHER_NAMES`."""
    if name not in _CLASSES:
        raise InputError(f"there is no matcher {name!r}; use one of {', '.join(MATCHER_NAMES)}")
    module, class_name = _CLASSES[name]
    matcher: Matcher = getattr(import_module(f"{__name__}.{module}"), class_name)()
    return matcher
