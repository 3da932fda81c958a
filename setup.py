"""Compiles the engine and builds the page during an install, if the tools for that exist."""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import page_tools
from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

PACKAGE = Path("src/karczma")
COMPILED = (
    "_engine/*.py",
    "_records/history.py",
    "_records/positions/*.py",
    "_game.py",
    "_access.py",
    "bots/_search/*.py",
    "lab/_observation.py",
    "lab/_episodes.py",
)
NOT_COMPILED = ("__init__", "schema", "view_data")
MYPY_OPTIONS = (
    "--config-file=",
    "--follow-imports=silent",
    "--ignore-missing-imports",
    "--no-site-packages",  # the compiled modules need no library's types
)
LINUX_OPTIONS = (
    "-fno-semantic-interposition",  # lets the engine's small functions be inlined
    "--param=inline-unit-growth=100",  # and more of them
    "-fno-plt",  # calls into Python directly
    "-w",  # looking for warnings in the generated code would take a third of the time
)
NO_COLOUR = {"NO_COLOR": "1"}
CAUSE_LINES = 8
BUILDING = {"bdist_wheel", "build", "build_ext"}
PROBE = "#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n"


def warn_not_compiled(error: Exception) -> None:
    print(f"karczma: not compiled, so the engine will be slower: {error}", file=sys.stderr)


def can_compile() -> bool:
    """Try to compile a tiny extension, so that mypyc's slow step is skipped without a compiler."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        source = Path(folder, "probe.c")
        source.write_text(PROBE, encoding="utf-8")
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except Exception as error:  # compilers fail in many ways, and none may stop the install
            warn_not_compiled(error)
            return False
    return True


def extensions() -> list[Extension]:
    # An editable install stays uncompiled, or a stale binary would hide edits.
    if os.environ.get("KARCZMA_PLAIN") or not BUILDING.intersection(sys.argv):
        return []
    if not can_compile():
        return []
    from mypyc.build import mypycify

    found = [path for pattern in COMPILED for path in PACKAGE.glob(pattern)]
    sources = [path for path in found if path.stem not in NOT_COMPILED]
    arguments = [*MYPY_OPTIONS, *sorted(map(str, sources))]
    modules: list[Any] = mypycify(arguments, group_name="karczma._compiled", debug_level="0")
    for module in modules:
        if sys.platform == "linux":
            module.extra_compile_args = [*module.extra_compile_args, *LINUX_OPTIONS]
    return modules


class AllOrNothing(build_ext):
    """The compiled modules need each other. If one fails, the plain source is installed instead."""

    def run(self) -> None:
        try:
            super().run()
        except Exception as error:
            warn_not_compiled(error)
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []
        if self.extensions:
            # mypyc's run-time library is linked into the engine.
            licence = distribution("mypy").read_text("licenses/LICENSE") or ""
            Path(self.build_lib, "karczma/_compiled.LICENSE").write_text(licence, encoding="utf-8")


def build_page(page: Path) -> None:
    tools = page_tools.find_tools()
    capture = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "errors": "replace"}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        web = Path(folder, "web")
        shutil.copytree("web", web, ignore=shutil.ignore_patterns("node_modules"))
        # The page bundles some of the package's data, such as the translations.
        shutil.copytree(PACKAGE, Path(folder, PACKAGE))
        tools.install(web, env=NO_COLOUR, **capture)
        tools.run(web, "build", "--outDir", str(page.resolve()), env=NO_COLOUR, **capture)


class WithPage(build_py):
    """Builds the browser table into the package. If that fails, the rest is still installed."""

    def run(self) -> None:
        super().run()
        root = Path("src") if self.editable_mode else Path(self.build_lib)
        page = root / "karczma/_server/page"
        shutil.rmtree(page, ignore_errors=True)
        try:
            build_page(page)
        except (OSError, subprocess.CalledProcessError) as error:
            # pip shows nothing of a build that succeeds, so save the cause for `karczma` to print.
            output = getattr(error, "output", None) or str(error)
            cause = "\n".join([line for line in output.splitlines() if line.strip()][:CAUSE_LINES])
            print(f"karczma: the page was not built: {output}", file=sys.stderr)
            shutil.rmtree(page, ignore_errors=True)
            page.mkdir(parents=True)
            (page / "failure.txt").write_text(cause, encoding="utf-8")


setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing, "build_py": WithPage})
