"""Describing a gallery's faces again, when its templates were made by other parameters."""

import warnings
from functools import partial

from nasion.errors import NoFaceError, PoorScanError
from nasion.gallery.crop import unpack_face
from nasion.gallery.database import Database
from nasion.gallery.encoder import Encoder
from nasion.gallery.enrollment import StoredTemplate
from nasion.threads import get_threads

_FACES_PER_STEP = 64  # all that an interruption loses
_MIN_FACES_FOR_NOTICE = 200  # faces; some seconds of work


def migrate(database: Database) -> None:
    """Works in steps, each saved, so that it can be interrupted and other processes can join in."""
    with database.transaction("write") as tables:
        if tables.settings().parameters != database.encoder.parameters_id:
            tables.discard_templates()
        count = len(tables.names())
    if count > _MIN_FACES_FOR_NOTICE:
        notice = f"describing its {count:,} faces again for this release; this happens once"
        warnings.warn(f"{database.name}: {notice}", stacklevel=2)
    while _step(database):
        pass


def _step(database: Database) -> bool:
    """Whether there may be more to do."""
    from concurrent.futures import ThreadPoolExecutor

    with database.transaction("read") as tables:
        before = tables.settings()
        if before.parameters != database.encoder.parameters_id:
            raise database.error("another release of Nasion is using it; use one release at a time")
        if before.described_to is None:
            return False
        scans = range(before.described_to + 1, tables.last_scan() + 1)[:_FACES_PER_STEP]
        faces = {scan: face for scan in scans if (face := tables.face(scan)) is not None}
    with database.translating_errors(), ThreadPoolExecutor(get_threads()) as pool:
        outcomes = list(pool.map(partial(_describe, database.encoder), faces.values()))

    failures = []
    with database.transaction("write") as tables:
        if tables.settings() != before:  # another process was quicker
            return True
        for scan, outcome in zip(faces, outcomes, strict=True):
            if (subject := tables.subject(scan)) is None:
                continue
            if isinstance(outcome, StoredTemplate):
                tables.add_template(scan, outcome)
            else:
                failures.append(f"this release can't use a scan of {subject} ({outcome})")
        tables.set_described_to(max(scans, default=None))
    for failure in failures:
        warnings.warn(f"{database.name}: {failure}; enrol another", stacklevel=2)
    return True


def _describe(encoder: Encoder, packed: bytes) -> StoredTemplate | str:
    """The template, or why there is none."""
    try:
        face = unpack_face(packed, encoder.face_model)
        return StoredTemplate.of(encoder.describe(face), encoder)
    except (NoFaceError, PoorScanError) as error:
        return str(error)
