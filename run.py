"""Set Karczma up in a private environment, then run it or test it. Needs only Python 3.11+.

    python run.py [COMMAND ...]     any `karczma` command
    python run.py test [ARGS ...]   the tests, on the compiled and the plain engine
    python run.py lint              the linters and type checkers
    python run.py bench NAME        benchmarks/NAME.py
    python run.py screenshots DIR   pictures of the table at each size, and strips of frames
    python run.py protocol          the page's types, made anew from the table's

Whatever is out of date is built again first, so stale code never runs.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this is the message for an older one)
    sys.exit("Karczma needs Python 3.11 or newer.")

import tomllib

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".karczma"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / "python"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
BUILD_FILES = ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE")
FROM_SOURCE = {"PYTHONPATH": str(ROOT / "src")}
NEEDS_NODE = "The page's tools need Node 20.19+ or 22.12+."
GENERATED = ("__pycache__", "*.egg-info", "node_modules", "*.so", "*.pyd", "page")


def call(*command: str | Path, cwd: str | Path = ROOT, **variables: str) -> int:
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"} | variables
    return subprocess.call([str(word) for word in command], cwd=cwd, env=environment)


def need(*command: str | Path, cwd: Path = ROOT) -> None:
    if call(*command, cwd=cwd):
        sys.exit(f"This step failed: {' '.join(map(str, command))}")


def sources(*names: str) -> Iterable[bytes]:
    for name in names:
        if (ROOT / name).is_file():
            yield (ROOT / name).read_bytes()
        for folder, folders, files in os.walk(ROOT / name):
            skipped = shutil.ignore_patterns(*GENERATED)(folder, folders + files)
            folders[:] = sorted(set(folders) - skipped)
            for file in sorted(set(files) - skipped):
                yield os.fsencode(Path(folder, file)) + Path(folder, file).read_bytes()


def once(step: str, inputs: Iterable[bytes], work: Callable[[], None], doing: str) -> None:
    """Do a step, unless it was finished with the same inputs."""
    stamp = ENVIRONMENT / f"{step}.stamp"
    digest = hashlib.sha256(b"\0".join(inputs)).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"{doing}...", file=sys.stderr, flush=True)
        stamp.unlink(missing_ok=True)
        work()
        stamp.write_text(digest)


def pip_install(*arguments: str | Path) -> None:
    quiet = ("--quiet", "--quiet", "--disable-pip-version-check")
    need(PYTHON, "-m", "pip", "install", *quiet, "-c", "constraints.txt", *arguments)


def install(group: str, packages: list[str]) -> None:
    inputs = [*sources("constraints.txt"), *map(str.encode, packages)]
    once(group, inputs, lambda: pip_install(*packages), f"Installing the {group} libraries")


def build() -> None:
    """From a copy, so that no build output lands among the sources."""
    with tempfile.TemporaryDirectory() as copy:
        for name in BUILD_FILES:
            shutil.copy(ROOT / name, copy)
        for name in ("src", "web"):
            if (ROOT / name).exists():
                shutil.copytree(
                    ROOT / name, Path(copy, name), ignore=shutil.ignore_patterns(*GENERATED)
                )
        pip_install("--no-build-isolation", "--no-deps", "--force-reinstall", copy)


def install_libraries() -> None:
    def make_environment() -> None:
        need(sys.executable, "-m", "venv", "--clear", ENVIRONMENT)

    place = [sys.version.encode(), os.fsencode(ROOT), os.fsencode(sys.base_prefix)]
    once("environment", place, make_environment, "Making the environment")
    install("game", PROJECT["project"]["dependencies"] + PROJECT["build-system"]["requires"])


def install_karczma() -> None:
    # A compiler or Node that appears later gives a better build.
    tools = [shutil.which(tool) for tool in (os.environ.get("CC", "cc"), "cl", "npm")]
    settings = repr([[bool(tool) for tool in tools], os.environ.get("KARCZMA_PLAIN")]).encode()
    inputs = [settings, *sources("src", "web", "constraints.txt", *BUILD_FILES[:3])]
    once("build", inputs, build, "Building Karczma (a minute or two)")


def install_for_tests() -> None:
    extras = PROJECT["project"].get("optional-dependencies", {}).values()
    install("test", PROJECT["dependency-groups"]["test"] + [p for extra in extras for p in extra])


def install_page_tools() -> str | None:
    """Returns npm's path, if there is one."""
    if npm := shutil.which("npm"):
        if not (ROOT / "web/node_modules").exists():
            (ENVIRONMENT / "web.stamp").unlink(missing_ok=True)
        npm_ci = partial(
            need, npm, "ci", "--include=dev", "--no-audit", "--no-fund", cwd=ROOT / "web"
        )
        once("web", sources("web/package-lock.json"), npm_ci, "Installing the page's tools")
    return npm


def test(arguments: list[str]) -> int:
    install_for_tests()
    npm = install_page_tools()
    need(PYTHON, "tests/programs.py")
    page = test_the_page(npm) if not arguments else 0
    pytest = (str(PYTHON), "-m", "pytest", "-q", "-rs", "-n", "auto", *arguments)
    print("Testing the installed, compiled engine", flush=True)
    compiled = call(*pytest, KARCZMA_ENGINE="installed")
    print("Testing the plain engine", flush=True)
    plain = call(*pytest, "-m", "not once", KARCZMA_ENGINE="plain", **FROM_SOURCE)
    nothing_chosen = 5
    return page or compiled or (0 if arguments and plain == nothing_chosen else plain)


def test_the_page(npm: str | None) -> int:
    if npm is None:
        print(f"The page's unit tests are not run. {NEEDS_NODE}", file=sys.stderr)
        return int(bool(os.environ.get("CI")))
    print("Testing the page's session", flush=True)
    return call(npm, "run", "--silent", "test", cwd=ROOT / "web")


def protocol(arguments: list[str]) -> int:
    if not install_page_tools():
        sys.exit(NEEDS_NODE)
    return call(PYTHON, "tools/protocol.py", *arguments, **FROM_SOURCE)


def lint() -> int:
    install_for_tests()
    install("lint", PROJECT["dependency-groups"]["lint"])
    npm = install_page_tools() or sys.exit(NEEDS_NODE)
    results = [
        protocol(["--check"]),
        call(npm, "run", "--silent", "check", cwd=ROOT / "web"),
        call(PROGRAMS / "ruff", "check"),
        call(PROGRAMS / "ruff", "format", "--check"),
        call(PROGRAMS / "mypy"),
        call(PROGRAMS / "lint-imports", "--no-cache", **FROM_SOURCE),
    ]
    return int(any(results))


def bench(arguments: list[str]) -> int:
    names = sorted(path.stem for path in (ROOT / "benchmarks").glob("[a-z]*.py"))
    if not arguments or arguments[0] not in names:
        print(f"Name a benchmark: {', '.join(names)}", file=sys.stderr)
        return 2
    install("peers", PROJECT["dependency-groups"]["peers"])
    return call_as_tests_do(f"benchmarks/{arguments[0]}.py", *arguments[1:])


def call_as_tests_do(script: str, *arguments: str) -> int:
    """For a script that starts its servers and browsers with the tests' helpers."""
    install_for_tests()
    need(PYTHON, "tests/programs.py")
    return call(PYTHON, script, *arguments, PYTHONPATH=str(ROOT / "tests"))


def main(arguments: list[str]) -> int:
    install_libraries()
    # These two are for sources that may not build yet.
    if arguments[:1] == ["protocol"]:
        return protocol(arguments[1:])
    if arguments[:1] == ["lint"]:
        return lint()
    install_karczma()
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    if arguments[:1] == ["bench"]:
        return bench(arguments[1:])
    if arguments[:1] == ["screenshots"]:
        return call_as_tests_do("tools/screenshots.py", *arguments[1:])
    command = [str(PYTHON), "-E", "-P", "-m", "karczma", *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the game's to handle
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
