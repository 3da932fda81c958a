"""What pyproject.toml cannot say: compile the engine and build the page, where the tools exist."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

PACKAGE = Path("src/karczma")
COMPILED = (
    "_engine/*.py",
    "_records/history.py",
    "_game.py",
    "_access.py",
    "bots/_search/*.py",
    "lab/_observation.py",
)
NOT_COMPILED = ("__init__", "view_data")
# The first lets the engine's small functions be inlined; the second calls into Python directly.
LINUX_OPTIONS = ("-fno-semantic-interposition", "-fno-plt")
BUILDING = {"bdist_wheel", "build", "build_ext"}


def extensions() -> list[Extension]:
    # An editable install stays uncompiled, or a stale binary would hide edits.
    if os.environ.get("KARCZMA_PLAIN") or not BUILDING.intersection(sys.argv):
        return []
    from mypyc.build import mypycify

    found = [path for pattern in COMPILED for path in PACKAGE.glob(pattern)]
    sources = [path for path in found if path.stem not in NOT_COMPILED]
    options = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    paths = sorted(map(str, sources))
    modules: list[Any] = mypycify(options + paths, group_name="karczma._compiled", debug_level="0")
    for module in modules:
        if sys.platform == "linux":
            module.extra_compile_args = [*module.extra_compile_args, *LINUX_OPTIONS]
    return modules


class AllOrNothing(build_ext):
    """The compiled modules need each other. If one fails, the plain source is installed instead."""

    def run(self) -> None:
        try:
            super().run()
        except Exception as error:  # compilers fail in many ways, and none may stop the install
            print(f"karczma: not compiled, so the engine will be slower: {error}", file=sys.stderr)
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []


class WithPage(build_py):
    """Builds the browser table into the package. Without Node, the rest is still installed."""

    def run(self) -> None:
        super().run()
        page = (
            Path("src") if self.editable_mode else Path(self.build_lib)
        ) / "karczma/_server/page"
        shutil.rmtree(page, ignore_errors=True)
        try:
            with tempfile.TemporaryDirectory() as folder:
                web = shutil.copytree(
                    "web", Path(folder, "web"), ignore=shutil.ignore_patterns("node_modules")
                )
                npm = shutil.which("npm") or "npm"
                subprocess.run(
                    [npm, "ci", "--include=dev", "--no-audit", "--no-fund"], cwd=web, check=True
                )
                subprocess.run(
                    [npm, "run", "build", "--", "--outDir", page.resolve()], cwd=web, check=True
                )
        except (OSError, subprocess.CalledProcessError) as error:
            print(f"karczma: the page was not built: {error}", file=sys.stderr)


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing, "build_py": WithPage})
