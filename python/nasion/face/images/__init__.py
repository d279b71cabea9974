"""A found face as images from the front, which the classical matchers compare."""

from nasion.face.images.range_and_color import IMAGE_VIEW, color_image, filled_depth, range_image

__all__ = ["IMAGE_VIEW", "color_image", "filled_depth", "range_image"]
