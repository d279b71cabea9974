"""The part of a scan that a gallery keeps, so that a later release can describe it again.

Compressed, it is: the number of points, and flags for colour and fusion; the 13 landmarks; each
axis of the points as 16-bit steps from the point before, low bytes and then high; and each colour
likewise. Lengths are in the face frame. This layout is part of the gallery's format.
"""

import struct
import zlib

import numpy as np

from nasion.arrays import transformed
from nasion.errors import NoFaceError
from nasion.face.face import Face
from nasion.face.finder import as_cloud, default_detector, find_face
from nasion.models.face_model import FaceModel
from nasion.scan import Scan

# From ear to ear and from the throat to the hairline: well past what is matched today.
_BOX = (-115.0, -155.0, -130.0), (115.0, 135.0, 45.0)
_STEPS_PER_MILLIMETER = 32  # the rounding error is a tenth of a good laser scanner's noise
_MAX_POINTS = 250_000  # about 0.5 mm apart
_SAME_FACE = 10.0  # millimetres between two fits' landmarks, on average
# Part of the format, so it stays as it is when the finder learns more landmarks.
_STORED_LANDMARKS = (
    "glabella",
    "nasion",
    "pronasale",
    "subnasale",
    "gnathion",
    "endocanthion_right",
    "endocanthion_left",
    "exocanthion_right",
    "exocanthion_left",
    "cheilion_right",
    "cheilion_left",
    "labiale_superius",
    "labiale_inferius",
)
_IN_COLOR, _FUSED = 1, 2  # flags
_HEADER = struct.Struct(f"<IB{3 * len(_STORED_LANDMARKS)}f")


def pack_face(face: Face) -> bytes:
    scan = face.scan
    unit = float(np.linalg.norm(face.face_from_scan[0, :3]))
    cloud = as_cloud(scan, unit)
    cloud_from_scan = cloud.cloud_from_scan * [unit, unit, unit, 1]
    points = transformed(cloud.points, face.face_from_scan @ np.linalg.inv(cloud_from_scan))
    kept = np.flatnonzero(((points >= _BOX[0]) & (points <= _BOX[1])).all(1))
    if len(kept) > _MAX_POINTS:  # drawn at random, since every nth point of a grid makes stripes
        kept = np.sort(np.random.default_rng(0).choice(kept, _MAX_POINTS, replace=False))

    marks = np.array([face.landmarks[name] for name in _STORED_LANDMARKS])
    marks = transformed(marks, face.face_from_scan)
    whole = np.rint(points[kept] * _STEPS_PER_MILLIMETER).astype(np.int16)
    steps = np.diff(whole, axis=0, prepend=np.zeros((1, 3), np.int16)).astype("<i2", order="C")
    flags = _IN_COLOR * (scan.colors is not None) | _FUSED * bool(scan.fused_frames)
    parts = [_HEADER.pack(len(kept), flags, *marks.ravel())]
    parts.append(steps.view(np.uint8).T.tobytes())
    if scan.colors is not None:
        # Points added inside triangles get black, which is no colour.
        indices = cloud.scan_indices[kept]
        colors = scan.colors[indices] * (indices >= 0)[:, None]
        changes = np.diff(colors, axis=0, prepend=np.zeros((1, 3), np.uint8))
        parts.append(changes.T.tobytes())
    return zlib.compress(b"".join(parts), 1)


def unpack_face(packed: bytes, model: FaceModel | None = None) -> Face:
    """Found afresh, as a probe's would be; failing that, at its stored landmarks."""
    data = zlib.decompress(packed)
    count, flags, *marks = _HEADER.unpack_from(data)
    planes = np.frombuffer(data, np.uint8, offset=_HEADER.size).reshape(-1, count)
    steps = np.ascontiguousarray(planes[:6].T).view("<i2")
    points = steps.cumsum(0, np.int16).astype(np.float32) / _STEPS_PER_MILLIMETER
    scan = Scan(points, colors=planes[6:].T.cumsum(0, np.uint8) if flags & _IN_COLOR else None)
    scan.fused_frames = int(bool(flags & _FUSED))  # their number is not kept
    landmarks = dict(zip(_STORED_LANDMARKS, np.reshape(marks, (-1, 3)), strict=True))
    detector = default_detector(model)
    try:
        face = find_face(scan, detector=detector)
        drift = [np.linalg.norm(face.landmarks[name] - at) for name, at in landmarks.items()]
        if np.mean(drift) < _SAME_FACE:
            return face
    except NoFaceError:
        pass
    # Release 0.1.0 put these two elsewhere, and the others are ample.
    del landmarks["nasion"], landmarks["gnathion"]
    return find_face(scan, landmarks, detector=detector)
