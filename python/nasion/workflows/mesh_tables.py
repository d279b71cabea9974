"""The two tables of a folder of corresponded meshes, which cover the scans of all its runs."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from nasion.batch.status import StatusTable
from nasion.errors import ReadError
from nasion.io import read_landmark_table, write_landmarks
from nasion.io.files import location
from nasion.io.outputs import Output
from nasion.io.records import MESH_TABLE, read_record
from nasion.landmarks import Landmarks


class MeshTables:
    """Made before a run changes the folder, since it reads what the folder holds."""

    def __init__(self, folder: Path, overwrite: bool) -> None:
        self.status = Output(folder / "status.csv", MESH_TABLE, overwrite)
        self.landmarks = Output(folder / "landmarks.csv", MESH_TABLE, overwrite)
        # Each earlier row's scan. Its path may have been written from another working folder.
        self._rows: dict[str, dict[str, object]] = {}
        self._marks: dict[str, Landmarks] = {}
        if not (record := read_record(self.status.path)):
            return
        with suppress(ReadError):  # one that can't be read was changed, and is being overwritten
            for row in StatusTable.read(self.status.path).rows:
                mesh = read_record(folder / str(row["mesh"])) if row.get("mesh") else None
                scan = record.details.get("scans", {}).get(row["path"])
                scan = scan or (mesh.origin.path if mesh and mesh.origin else str(row["path"]))
                self._rows[location(scan)] = row
            self._marks = read_landmark_table(self.landmarks.path)

    def update(
        self, status: StatusTable, marks: dict[Path, Landmarks], gone: Collection[str]
    ) -> None:
        """Rows of scans that this run left alone stay, as long as their meshes do."""
        rows = {location(str(row["path"])): row for row in status.rows}
        meshes, kept = {row.get("mesh") for row in status.rows}, {}
        for scan, row in self._rows.items():
            if mesh := row.get("mesh"):
                stays = mesh not in meshes and (self.status.path.parent / str(mesh)).exists()
            else:
                stays = os.path.lexists(scan)
            if stays and scan not in rows and scan not in gone:
                written = Path(str(row["path"]))
                path = written if written.is_absolute() else _from_here(scan)
                rows[scan] = row | {"path": str(path)}
                if written.as_posix() in self._marks:
                    kept[path] = self._marks[written.as_posix()]

        sources, table = [Path(scan) for scan in rows], StatusTable()
        table.rows = sorted(rows.values(), key=severity_of, reverse=True)
        if marks or kept:
            with self.landmarks.draft(sources) as draft:
                write_landmarks(draft, kept | marks)
        else:
            self.landmarks.discard()
        with self.status.draft(sources, scans={r["path"]: s for s, r in rows.items()}) as draft:
            table.write(draft)


def severity_of(row: dict[str, object]) -> float:
    return float(str(row.get("severity", "")) or "inf")


def _from_here(scan: str) -> Path:
    same_drive = Path(scan).drive == Path.cwd().drive
    return Path(os.path.relpath(scan) if same_drive else scan)
