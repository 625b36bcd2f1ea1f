"""Every check, or those named: python -m scripts.check [style] [types] [layers] [package] [tests]"""

import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from scripts.layout import LINKS, PARTS, ROOT, lay_out_links

CONFIG = ROOT / "pyproject.toml"
USE_THE_PACKAGE = """
from pathlib import Path

from bugbox import language
from bugbox.data import schema
from bugbox.games.beetle.parts import BILLE
from bugbox.render.beetle import rules

assert all(Path(module.__file__).is_relative_to(Path.cwd()) for module in (language, schema, rules))
schema.prepare(Path("check.db"))
with language.speaking("fi"):
    assert rules.draw_rules(BILLE) != b""
    assert language._("Join") != "Join"
"""


def python(*arguments, folder=ROOT):
    subprocess.run([sys.executable, *arguments], cwd=folder, check=True)


def style():
    python("-m", "ruff", "check", ".")
    python("-m", "ruff", "format", "--check", ".")


def types():
    python("-m", "mypy", "--config-file", CONFIG, "--cache-dir", ROOT / ".mypy_cache", folder=LINKS)


def layers():
    run = "import sys, importlinter.cli as cli; sys.exit(cli.lint_imports(sys.argv[1], no_cache=True, no_logo=True))"
    python("-c", run, CONFIG, folder=LINKS)


def package():
    """A wheel holds every source file and nothing but `bugbox`, and runs away from the source."""
    with tempfile.TemporaryDirectory() as folder:
        # From a copy, because setuptools would pack what an earlier build has left in build/.
        clone, unpacked = Path(folder, "clone"), Path(folder, "unpacked").resolve()
        shutil.copytree(ROOT, clone, ignore=shutil.ignore_patterns(".*", "__pycache__", "build", "*.egg-info"))
        python("-m", "pip", "wheel", "-q", "--no-deps", "--wheel-dir", folder, clone)
        with zipfile.ZipFile(next(Path(folder).glob("*.whl"))) as wheel:
            packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
            wheel.extractall(unpacked)
        sources = (path for part in ("bugbox", *PARTS) for path in (clone / part).rglob("*") if path.is_file())
        wanted = {"bugbox/" + path.relative_to(clone).as_posix().removeprefix("bugbox/") for path in sources}
        if packed != wanted:
            sys.exit(f"The wheel lacks {sorted(wanted - packed)}, and should not hold {sorted(packed - wanted)}")
        python("-c", USE_THE_PACKAGE, folder=unpacked)


def tests():
    python("-m", "pytest")


def main(names):
    checks = {check.__name__: check for check in (style, types, layers, package, tests)}
    if unknown := set(names) - set(checks):
        sys.exit(f"There is no check called {min(unknown)}. Choose from: {', '.join(checks)}.")
    lay_out_links()
    for name in names or checks:
        try:
            checks[name]()
        except subprocess.CalledProcessError:
            sys.exit(f"Failed: {name}")


if __name__ == "__main__":
    main(sys.argv[1:])
