"""Conde, Serrano and Cabello's 2.5D and 2D matchers: PCA of an image, then one SVM a person."""

from dataclasses import dataclass

import numpy as np

from nasion.arrays import Bytes, Floats, Ints
from nasion.errors import InputError
from nasion.face.face import Face
from nasion.face.images import color_image, range_image
from nasion.face.images.smoothing import high_pass
from nasion.matchers.base import BaseMatcher, check_positive
from nasion.matchers.eigenfaces import EPSILON, Eigenfaces, unit_rows
from nasion.matchers.normalized import BLACK_LEVEL, PoseNormalizing
from nasion.scan import Scan

# A colour template is bytes, with this many levels a standard deviation: it clips beyond 2.5.
_MID_GRAY, _LEVELS_PER_STD = 128, 50
_MIN_CONTRAST = 0.01  # in log brightness, so that a blank image is not magnified


@dataclass(eq=False, repr=False)
class _SvmMatcher(PoseNormalizing, BaseMatcher[Bytes]):
    """A score is the signed distance from the plane that parts a person from all the others."""

    components: int = 150
    """The most that PCA keeps; later ones hold mostly noise."""
    penalty: float = 10.0
    """The SVM's C. High, since a person has few images and each must be on the right side."""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_positive(self, "components", "penalty")

    def _fit(self, templates: list[Bytes], columns: Ints) -> None:
        from sklearn.svm import SVC

        if columns.max() == 0:
            raise InputError("an SVM tells each person from the others: enrol at least two people")
        self._eigenfaces = Eigenfaces(templates, self.components)
        features = self._features(templates)
        kernel = features @ features.T
        planes = []
        for column in range(columns.max() + 1):
            svm = SVC(C=self.penalty, kernel="precomputed", class_weight="balanced")
            svm.fit(kernel, columns == column)
            normal = svm.dual_coef_[0] @ features[svm.support_]
            planes.append(np.append(normal, svm.intercept_) / (np.linalg.norm(normal) + EPSILON))
        self._planes = np.array(planes).T

    def _scores(self, probes: list[Bytes]) -> Floats:
        scores: Floats = self._features(probes) @ self._planes[:-1] + self._planes[-1]
        return scores

    def _features(self, images: list[Bytes]) -> Floats:
        # Unscaled, the first few components would decide alone; fully whitened, noise would.
        return unit_rows(
            self._eigenfaces.project(images) / np.sqrt(self._eigenfaces.pca.deviations)
        )


class RangeSvmMatcher(_SvmMatcher):
    def describe(self, scan: Scan | Face) -> Bytes:
        return range_image(self.frontal_face(scan))


@dataclass(eq=False, repr=False)
class ColorSvmMatcher(_SvmMatcher):
    lighting_scale: float = 6.0
    """Pixels of 1.8 mm; colour that varies more slowly than this is put down to the light."""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_positive(self, "lighting_scale")

    def describe(self, scan: Scan | Face) -> Bytes:
        """The colour image at half size, with the light's slow changes and contrast taken out."""
        image = color_image(self.frontal_face(scan))
        rows, columns, channels = image.shape
        halved = image.reshape(rows // 2, 2, columns // 2, 2, channels).mean(axis=(1, 3))
        detail = high_pass(np.log(np.moveaxis(halved, -1, 0) + BLACK_LEVEL), self.lighting_scale)
        levels = _MID_GRAY + _LEVELS_PER_STD * detail / (detail.std() + _MIN_CONTRAST)
        template: Bytes = np.clip(levels, 0, 255).astype(np.uint8)
        return template
