"""Conde's detectors on their own: the nose tip and the inner eye corners, by their spin images.

Points are in millimetres, in any frame, and spaced as by `downsampled`. A keypoint is a row of six
numbers: a point, and the axis on which it leaves the surface.
"""

from nasion._core import face as _native
from nasion.arrays import Floats
from nasion.face.finder import FaceDetector, default_detector


def downsampled(points: Floats, detector: FaceDetector | None = None) -> Floats:
    """The points at the spacing that the classifiers were trained on."""
    return _native.voxel_downsample(points, _chosen(detector).options.keypoints.voxel_size)


def nose_candidates(points: Floats, detector: FaceDetector | None = None) -> tuple[Floats, Floats]:
    """The keypoints that protrude most, and the square roots of their spin images, a row each."""
    detector = _chosen(detector)
    options = detector.options.keypoints
    noses, images = _native.nose_candidates(detector.native, points, options.nms_radius)
    return noses, images.reshape(-1, options.spin_bins**2)


def eye_candidates(
    points: Floats, nose: Floats, detector: FaceDetector | None = None
) -> tuple[Floats, Floats]:
    """The same for the deepest points of the concavities around a nose's keypoint."""
    detector = _chosen(detector)
    eyes, images = _native.eye_candidates(detector.native, points, list(nose))
    return eyes, images.reshape(-1, detector.options.keypoints.spin_bins**2)


def find_noses(points: Floats, *, detector: FaceDetector | None = None) -> Floats:
    """The keypoints most like a nose tip, the best first."""
    return _native.nose_tips(_chosen(detector).native, points)


def find_eye_corners(points: Floats, nose: Floats, detector: FaceDetector | None = None) -> Floats:
    """The keypoints most like an inner eye corner, the best first."""
    return _native.eye_corners(_chosen(detector).native, points, list(nose))


def _chosen(detector: FaceDetector | None) -> FaceDetector:
    return detector or default_detector()
