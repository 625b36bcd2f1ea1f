"""Where the package's parts lie in a clone, and a folder of links in the shape that they install in."""

import shutil
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
LINKS = ROOT / ".links"
_FOLDERS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["package-dir"]
PARTS = [folder for package, folder in _FOLDERS.items() if package != "bugbox"]


def lay_out_links():
    """For mypy, import-linter and editors, which follow imports by path and not as Python does."""
    shutil.rmtree(LINKS, ignore_errors=True)
    package = LINKS / "bugbox"
    package.mkdir(parents=True)
    for source in (*(ROOT / "bugbox").glob("*.py"), *(ROOT / part for part in PARTS)):
        try:
            (package / source.name).symlink_to(Path("../..") / source.relative_to(ROOT), source.is_dir())
        except OSError:
            # Windows makes links only in developer mode.
            (shutil.copytree if source.is_dir() else shutil.copy)(source, package / source.name)
