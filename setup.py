"""What pyproject.toml cannot say: compile the engine and the bots' search, if a compiler is there."""

import os
import sys
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

PACKAGE = Path("src/karczma")
COMPILED = ("_engine/*.py", "_records/history.py", "_game.py", "bots/_search/*.py")
BUILDING = {"bdist_wheel", "build", "build_ext"}


def extensions() -> list[Extension]:
    # An editable install stays uncompiled, or a stale binary would hide edits.
    if os.environ.get("KARCZMA_PLAIN") or not BUILDING.intersection(sys.argv):
        return []
    from mypyc.build import mypycify

    sources = [p for pattern in COMPILED for p in PACKAGE.glob(pattern) if p.stem != "__init__"]
    options = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    paths = sorted(map(str, sources))
    modules: list[Any] = mypycify(options + paths, group_name="karczma._compiled", debug_level="0")
    for module in modules:
        if sys.platform == "linux":
            # Lets the C compiler inline the engine's small functions into each other.
            module.extra_compile_args = [*module.extra_compile_args, "-fno-semantic-interposition"]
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


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
