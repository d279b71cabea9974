"""Writes the type stubs in python/nasion/_core from the built extension, with pybind11-stubgen."""

import argparse
import difflib
import os
import re
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

STUB_FOLDER = Path(__file__).resolve().parents[1] / "python" / "nasion" / "_core"
HEADER = "# Generated from cpp/bindings by `python .ci/stubs.py`. Don't edit.\n"


def extension_folder() -> Path:
    """Found without importing nasion, whose Python may not have caught up with the bindings."""
    package = find_spec("nasion")
    roots = package.submodule_search_locations if package else None
    for variant in ("baseline", "avx2", "avx512"):
        for root in roots or []:
            for module in Path(root, "_core", variant).glob("_native.*"):
                return module.parent
    sys.exit("the extension isn't built; see 'Working on it' in docs/architecture.md")


def tidy(stub: str, name: str) -> str:
    """Gives modules the names that they are imported by, and formats as the rest is formatted."""
    stub = HEADER + re.sub(r"\b_native\b", "nasion._core", stub)
    command = [sys.executable, "-m", "ruff", "format", "--stdin-filename", str(STUB_FOLDER / name)]
    return subprocess.check_output(command, input=stub, encoding="utf-8")


def generate() -> dict[str, str]:
    """The text of each submodule's stub, by file name."""
    with tempfile.TemporaryDirectory() as output:
        subprocess.run(
            [sys.executable, "-m", "pybind11_stubgen", "_native", "--exit-code", "-o", output],
            env={**os.environ, "PYTHONPATH": str(extension_folder())},
            check=True,
        )
        paths = [path for path in Path(output, "_native").glob("*.pyi") if path.stem != "__init__"]
        return {path.name: tidy(path.read_text("utf-8"), path.name) for path in paths}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; fail if they differ")
    check = parser.parse_args().check

    new = generate()
    old = {path.name: path.read_text("utf-8") for path in STUB_FOLDER.glob("*.pyi")}
    stale = sorted(name for name in old | new if old.get(name) != new.get(name))
    for name in stale:
        if check:
            before, after = (texts.get(name, "").splitlines(keepends=True) for texts in (old, new))
            sys.stdout.writelines(difflib.unified_diff(before, after, name, name))
        elif name in new:
            (STUB_FOLDER / name).write_text(new[name], "utf-8")
        else:
            (STUB_FOLDER / name).unlink()
    if check and stale:
        sys.exit("the stubs are out of date; run `python .ci/stubs.py`")


if __name__ == "__main__":
    main()
