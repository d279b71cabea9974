"""Conde, Serrano and Cabello's 2.5D and 2D matchers: PCA of an image, then one SVM a person."""

import numpy as np

from nasion.arrays import Bytes, Floats, Ints
from nasion.errors import InputError
from nasion.face.face import Face
from nasion.face.images import color_image, range_image
from nasion.face.images.smoothing import high_pass
from nasion.matchers.base import BaseMatcher
from nasion.matchers.eigenfaces import Eigenfaces, unit_rows
from nasion.matchers.normalized import Normalizing
from nasion.scan import Scan

_PENALTY = 10.0


class _SvmMatcher(Normalizing, BaseMatcher[Bytes]):
    """A score is the signed distance from the plane that parts a person from all the others."""

    def _fit(self, templates: list[Bytes], columns: Ints) -> None:
        from sklearn.svm import SVC

        if columns.max() == 0:
            raise InputError("an SVM tells each person from the others: enrol at least two people")
        self._eigenfaces = Eigenfaces(templates)
        features = self._features(templates)
        kernel = features @ features.T
        planes = []
        for column in range(columns.max() + 1):
            svm = SVC(C=_PENALTY, kernel="precomputed", class_weight="balanced")
            svm.fit(kernel, columns == column)
            normal = svm.dual_coef_[0] @ features[svm.support_]
            planes.append(np.append(normal, svm.intercept_) / (np.linalg.norm(normal) + 1e-12))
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
        return range_image(self._face(scan))


class ColorSvmMatcher(_SvmMatcher):
    def describe(self, scan: Scan | Face) -> Bytes:
        """The colour image at half size, with the light's slow changes and contrast taken out."""
        halved = color_image(self._face(scan)).reshape(70, 2, 65, 2, 3).mean(axis=(1, 3))
        detail = high_pass(np.log(np.moveaxis(halved, -1, 0) + 8), 6)
        template: Bytes = np.clip(128 + 50 * detail / (detail.std() + 0.01), 0, 255).astype(
            np.uint8
        )
        return template
