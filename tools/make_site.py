"""Write the whole game as static files.

python run.py site FOLDER
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from page_tools import find_tools

from karczma.bots._players import weight_files

ROOT = Path(__file__).parents[1]
LIBRARIES = (
    "charset_normalizer",
    "mypy_extensions",
    "pydantic",
    "pyicumessageformat",
    "tomlkit",
    "typing_extensions",
)
# These go with the version of Pyodide in web/package.json.
FOR_PYODIDE = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
NOT_IN_A_BROWSER = ("_cli", "_drawing", "_server", "lab", "__main__.py", "*.npz", "__pycache__")
UNUSED_IN_LIBRARIES = ("*.pyi", "v1", "mypy.py")
SITE_MARKER_FILE = "offline.js"


def gather_libraries(folder: Path) -> None:
    """Download the Python libraries for the site. A copy stays in `libraries`, for the licences."""
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--quiet", "--no-compile"]
    command.append("--no-warn-conflicts")  # this environment's packages do not affect the site
    command += ["--disable-pip-version-check", "--only-binary=:all:", *FOR_PYODIDE]
    command += ["-c", str(ROOT / "constraints.txt"), "--target", str(folder / "libraries")]
    subprocess.run([*command, *LIBRARIES], check=True)
    unused = shutil.ignore_patterns("*.dist-info", *UNUSED_IN_LIBRARIES)
    shutil.copytree(folder / "libraries", folder / "archive/packages", ignore=unused)


def gather_networks(folder: Path) -> None:
    for name, network in zip(("value", "promise"), weight_files.shipped().folded(), strict=True):
        (folder / name).mkdir(parents=True)
        for key, array in vars(network).items():
            (folder / name / key).write_bytes(array.astype("<f4").tobytes())


def gather(folder: Path) -> None:
    """Collect the site's Python code and data in a folder, for web/build/ to pack."""
    gather_libraries(folder)
    unused = shutil.ignore_patterns(*NOT_IN_A_BROWSER)
    shutil.copytree(ROOT / "src/karczma", folder / "archive/packages/karczma", ignore=unused)
    gather_networks(folder / "archive/networks")
    shutil.copy(ROOT / "LICENSE", folder)
    shutil.copy(Path(__file__).with_name("compile_for_site.py"), folder)


def check_target(target: Path) -> None:
    """Exit unless the folder is new, holds an earlier site, or has only hidden files."""
    if target.exists() and not target.is_dir():
        sys.exit(f"{target} is a file; name a folder.")
    if any(target.glob("[!.]*")) and not (target / SITE_MARKER_FILE).exists():
        sys.exit(f"{target} holds other files; name an empty folder, or one with an earlier site.")


def main(target: Path) -> None:
    check_target(target)
    with tempfile.TemporaryDirectory() as folder:
        gathered, built = Path(folder, "gathered"), Path(folder, "site")
        gather(gathered)
        options = ("--mode", "site", "--outDir", str(built), "--logLevel", "error")
        find_tools().run(ROOT / "web", "build", *options, env={"KARCZMA_GATHERED": str(gathered)})
        shutil.rmtree(target / "assets", ignore_errors=True)
        shutil.copytree(built, target, dirs_exist_ok=True)
    # Without it, GitHub Pages drops a branch's files whose names begin with an underscore.
    (target / ".nojekyll").touch()
    print(f"The site is in {target}. Any file host can serve it; to try it here:")
    print(f'  python "{Path(__file__).with_name("try_site.py")}" "{target}"')


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]))
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The site was not written: {error}")
