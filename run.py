"""Set Karczma up in a private environment, then run it or test it. Needs only Python 3.11+.

    python run.py [COMMAND ...]     any `karczma` command
    python run.py dev               the game, reloaded at each edit of the page or of Python
    python run.py site FOLDER       the whole game as static files
    python run.py extra NAME        an optional library; a command that needs one gets it by itself
    python run.py test              the tests
    python run.py test ARGS ...     some tests, chosen as for pytest, with no build of the engine
    python run.py test-integration  the tests of the site, other browsers, proxies, clusters and installs
    python run.py lint              the linters and type checkers
    python run.py bench NAME        benchmarks/NAME.py
    python run.py screenshots DIR   pictures of the table at each size, and strips of frames
    python run.py challenge-lines   the stored lines that earn each challenge's stars
    python run.py daily-medals      the scores that the medals of today's evening need
    python run.py stock-practice    the positions for practising each habit
    python run.py stock-puzzles     the first puzzles of each grade
    python run.py protocol          the page's types, generated from the Python types
    python run.py pins              checks constraints.txt against every Python and system

Whatever is out of date is built again first, so stale code never runs.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this is the message for an older one)
    sys.exit("Karczma needs Python 3.11 or newer.")

import tomllib

sys.path.insert(0, str(Path(__file__).with_name("tools")))
import page_tools

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".karczma"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
LIBRARIES = ENVIRONMENT / ("Lib" if os.name == "nt" else "lib")
PYTHON = PROGRAMS / "python"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
BUILD_FILES = ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE")
FROM_SOURCE = {"PYTHONPATH": str(ROOT / "src")}
EXTRAS: dict[str, list[str]] = PROJECT["project"]["optional-dependencies"]
BUILD_FOLDERS = ("src", "web", "tools")
BUILD_TOOLS = ("tools/build_backend.py", "tools/page_tools.py")
DATA_TOOLS = ("challenge-lines", "daily-medals", "stock-practice", "stock-puzzles")
TESTS_OF_BOTH_ENGINES = ("tests/engine", "tests/records")
IN_PARALLEL = ("-n", "auto", "--dist", "worksteal")
VSWHERE = "Microsoft Visual Studio/Installer/vswhere.exe"
GENERATED = ("__pycache__", "*.egg-info", "node_modules", "*.so", "*.pyd", "page", "*.timestamp-*")


def call(*command: str | Path, cwd: str | Path = ROOT, **variables: str) -> int:
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"} | variables
    return subprocess.call([str(word) for word in command], cwd=cwd, env=environment)


def call_or_exit(*command: str | Path, cwd: Path = ROOT) -> None:
    if call(*command, cwd=cwd):
        # Print now, since exiting waits for any step that runs in the background.
        print(f"This step failed: {' '.join(map(str, command))}", file=sys.stderr, flush=True)
        sys.exit(1)


def sources(*names: str) -> Iterable[bytes]:
    for name in names:
        if (ROOT / name).is_file():
            yield (ROOT / name).read_bytes()
        for folder, folders, files in os.walk(ROOT / name):
            skipped = shutil.ignore_patterns(*GENERATED)(folder, folders + files)
            folders[:] = sorted(set(folders) - skipped)
            for file in sorted(set(files) - skipped):
                yield os.fsencode(Path(folder, file)) + Path(folder, file).read_bytes()


def run_if_changed(
    step: str, inputs: Iterable[bytes], work: Callable[[], None], message: str
) -> None:
    """Run a step, unless it has already finished with the same inputs."""
    stamp = ENVIRONMENT / f"{step}.stamp"
    digest = hashlib.sha256(b"\0".join(inputs)).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        print(f"{message}...", file=sys.stderr, flush=True)
        stamp.unlink(missing_ok=True)
        work()
        stamp.write_text(digest)


def pip_install(*arguments: str | Path) -> None:
    quiet = ("--quiet", "--quiet", "--disable-pip-version-check")
    call_or_exit(PYTHON, "-m", "pip", "install", *quiet, "-c", "constraints.txt", *arguments)


def install(group: str, packages: list[str], *options: str) -> None:
    def install_and_compile() -> None:
        pip_install("--no-compile", *options, *packages)  # pip would compile them on one core
        call(PYTHON, "-W", "ignore", "-m", "compileall", "-qq", "-j", "0", LIBRARIES)

    inputs = [*sources("constraints.txt"), *map(str.encode, packages)]
    run_if_changed(group, inputs, install_and_compile, f"Installing the {group} libraries")


def build() -> None:
    """Build and install Karczma from a copy, so that no build output lands among the sources."""
    with tempfile.TemporaryDirectory() as copy:
        for name in BUILD_FILES:
            shutil.copy(ROOT / name, copy)
        for name in BUILD_FOLDERS:
            if (ROOT / name).exists():
                shutil.copytree(
                    ROOT / name, Path(copy, name), ignore=shutil.ignore_patterns(*GENERATED)
                )
        pip_install("--no-build-isolation", "--no-deps", "--force-reinstall", copy)


def install_libraries() -> None:
    def make_environment() -> None:
        call_or_exit(sys.executable, "-m", "venv", "--clear", ENVIRONMENT)

    place = [sys.version.encode(), os.fsencode(ROOT), os.fsencode(sys.base_prefix)]
    run_if_changed("environment", place, make_environment, "Making the environment")
    install("game", PROJECT["project"]["dependencies"] + PROJECT["build-system"]["requires"])
    if deno := page_tools.requirements():
        install("page", deno)


def compiler() -> str | None:
    """Return a text that identifies the C compiler, so that a new one causes a rebuild.

    Microsoft's compiler is not on the path, so this asks its installer, as setuptools does.
    """
    vswhere = Path(os.environ.get("PROGRAMFILES(X86)", ROOT), VSWHERE)
    if not vswhere.exists():
        return shutil.which((os.environ.get("CC") or "cc").split()[0])
    wanted = ("-products", "*", "-requires", "Microsoft.VisualStudio.Component.VC.Tools.*")
    query = [str(vswhere), "-prerelease", *wanted, "-property", "installationPath"]
    return subprocess.run(query, capture_output=True, check=False).stdout.hex()


def page_failed() -> bool:
    return any(LIBRARIES.glob("**/site-packages/karczma/_server/page/failure.txt"))


def install_karczma() -> None:
    # A compiler or Node that appears later gives a better build.
    tools = [compiler(), page_tools.node_version(), os.environ.get("KARCZMA_PLAIN")]
    inputs = [
        repr(tools).encode(),
        *sources("src", "web", "constraints.txt", *BUILD_TOOLS, *BUILD_FILES[:3]),
    ]
    run_if_changed("build", inputs, build, "Building Karczma (about a minute)")


def install_for_tests() -> None:
    """Install the tests' libraries and every extra but OpenSpiel, which is large and seldom needed."""
    extras = [package for name in EXTRAS if name != "spiel" for package in EXTRAS[name]]
    install("test", PROJECT["dependency-groups"]["test"] + extras)
    install("wrappers", PROJECT["dependency-groups"]["wrappers"], "--no-deps")


def install_page_tools() -> None:
    if not (ROOT / "web/node_modules").exists():
        (ENVIRONMENT / "web.stamp").unlink(missing_ok=True)
    try:
        tools = page_tools.find_tools(PROGRAMS)
        inputs = [tools.program.encode(), *sources("web/package-lock.json")]
        run_if_changed(
            "web", inputs, partial(tools.install, ROOT / "web"), "Installing the page's tools"
        )
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The page's tools could not be installed: {error}")


def run_script(name: str) -> int:
    try:
        page_tools.find_tools(PROGRAMS).run(ROOT / "web", name)
    except subprocess.CalledProcessError as error:
        return error.returncode
    return 0


def write_site_for_tests() -> None:
    def write() -> None:
        if call(PYTHON, "tools/make_site.py", ENVIRONMENT / "site", **FROM_SOURCE):
            sys.exit(1)

    install_page_tools()
    run_if_changed("site", sources(*BUILD_FOLDERS, "constraints.txt"), write, "Writing the site")


def build_page_in_source() -> None:
    """Build the page where the plain engine's server looks for it."""

    def build_page() -> None:
        if run_script("build"):
            sys.exit(1)

    if not (ROOT / "src/karczma/_server/page").exists():
        (ENVIRONMENT / "source-page.stamp").unlink(missing_ok=True)
    inputs = sources("web", "src/karczma/_texts", "src/karczma/_table/medals.json")
    run_if_changed("source-page", inputs, build_page, "Building the page")


def prepare_tests(*kinds: str) -> None:
    install_for_tests()
    install_page_tools()
    call_or_exit(PYTHON, "tests/programs.py", *kinds)


def pytest(*arguments: str, is_compiled: bool) -> int:
    """Run pytest on the installed package, or else on the source and its plain engine."""
    variables = {"KARCZMA_ENGINE": "installed" if is_compiled else "plain"}
    # The workers fill the cores already, and NumPy's threads spin in each process that starts.
    variables["OPENBLAS_NUM_THREADS"] = "1"
    variables |= {} if is_compiled else FROM_SOURCE
    return call(PYTHON, "-m", "pytest", "-q", "-rs", *arguments, **variables)


@contextmanager
def building_in_background() -> Iterator[None]:
    """Build Karczma on one core while the block runs."""
    with ThreadPoolExecutor() as thread:
        # The build reads what these two write.
        page_tools_installed = thread.submit(install_page_tools)
        install_for_tests()
        page_tools_installed.result()
        built = thread.submit(install_karczma)
        yield
        built.result()


def test_all() -> int:
    with building_in_background():
        prepare_tests()
        page = run_script("test")
        print("Testing the plain engine", flush=True)
        plain = pytest(*TESTS_OF_BOTH_ENGINES, is_compiled=False)
    print("Testing the installed, compiled engine", flush=True)
    compiled = pytest(*IN_PARALLEL, "-m", "not integration", is_compiled=True)
    return page or plain or compiled


def test_some(arguments: list[str]) -> int:
    """Run the chosen tests from the source, or with `--compiled` on a fresh build."""
    prepare_tests()
    if any("site" in argument or argument.endswith("browser") for argument in arguments):
        write_site_for_tests()
    is_compiled = "--compiled" in arguments
    if is_compiled:
        install_karczma()
    else:
        build_page_in_source()
    return pytest(*(word for word in arguments if word != "--compiled"), is_compiled=is_compiled)


def test_integration(arguments: list[str]) -> int:
    install("spiel", EXTRAS["spiel"])
    with building_in_background():
        prepare_tests("integration")
        write_site_for_tests()
    return pytest(*IN_PARALLEL, "-m", "integration", *arguments, is_compiled=True)


def dev() -> int:
    install("dev", PROJECT["dependency-groups"]["dev"])
    install_page_tools()
    signal.signal(signal.SIGINT, lambda *_: None)  # the script handles Ctrl-C
    return call(PYTHON, "tools/dev.py", **FROM_SOURCE)


def protocol(arguments: list[str]) -> int:
    install_page_tools()
    return call(PYTHON, "tools/protocol.py", *arguments, **FROM_SOURCE)


def site(arguments: list[str]) -> int:
    if len(arguments) != 1 or arguments[0].startswith("-"):
        print("Name the site's folder: python run.py site FOLDER", file=sys.stderr)
        return 2
    install_page_tools()
    print("Writing the site...", file=sys.stderr, flush=True)
    return call(PYTHON, ROOT / "tools/make_site.py", *arguments, cwd=Path.cwd(), **FROM_SOURCE)


def extra(arguments: list[str]) -> int:
    if len(arguments) != 1 or arguments[0] not in EXTRAS:
        print(f"Name an extra: {', '.join(EXTRAS)}", file=sys.stderr)
        return 2
    install(arguments[0], EXTRAS[arguments[0]])
    return 0


def pins() -> int:
    install("pins", PROJECT["dependency-groups"]["pins"])
    return call(PYTHON, "tools/check_pins.py")


def lint() -> int:
    install_for_tests()
    install("lint", PROJECT["dependency-groups"]["lint"] + EXTRAS["spiel"])
    results = [
        protocol(["--check"]),
        run_script("check"),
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
    if arguments[0] == "static_site":
        write_site_for_tests()
    return call_with_test_helpers(f"benchmarks/{arguments[0]}.py", *arguments[1:])


def call_with_test_helpers(script: str, *arguments: str) -> int:
    """Run a script that starts its servers and browsers with the tests' helpers."""
    prepare_tests()
    helpers = os.pathsep.join(str(ROOT / folder) for folder in ("tests", "tools"))
    return call(PYTHON, script, *arguments, PYTHONPATH=helpers)


def main(arguments: list[str]) -> int:
    install_libraries()
    # These need no build.
    if arguments[:1] == ["site"]:
        return site(arguments[1:])
    if arguments[:1] == ["extra"]:
        return extra(arguments[1:])
    if arguments[:1] == ["protocol"]:
        return protocol(arguments[1:])
    if arguments[:1] == ["pins"]:
        return pins()
    if arguments[:1] == ["lint"]:
        return lint()
    if arguments[:1] == ["dev"]:
        return dev()
    # Retry a failed build of the page, since the network may only have been down.
    if arguments[:1] in ([], ["serve"], ["test"]) and page_failed():
        (ENVIRONMENT / "build.stamp").unlink(missing_ok=True)
    if arguments[:1] == ["test"]:
        return test_some(arguments[1:]) if arguments[1:] else test_all()
    if arguments[:1] == ["test-integration"]:
        return test_integration(arguments[1:])
    install_karczma()
    if arguments[:1] == ["bench"]:
        return bench(arguments[1:])
    if arguments[:1] == ["screenshots"]:
        return call_with_test_helpers("tools/screenshots.py", *arguments[1:])
    if arguments and arguments[0] in DATA_TOOLS:
        return call(PYTHON, ROOT / f"tools/{arguments[0].replace('-', '_')}.py", *arguments[1:])
    os.environ["KARCZMA_LAUNCHER"] = str(ROOT / "run.py")
    command = [str(PYTHON), "-E", "-P", "-m", "karczma", *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # the game handles Ctrl-C
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
