"""The versions of Karczma that a benchmark compares: this tree's, and those of earlier commits."""

import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from unittest.mock import patch

from servers import Server

import karczma

ROOT = Path(__file__).resolve().parents[1]
CACHE = ROOT / ".karczma" / "against"


def current() -> Path:
    """Return the folder that holds the installed package."""
    return _compiled(Path(karczma.__file__).parents[1])


def earlier(commit: str) -> Path:
    """Return the folder that holds a commit's package, building it on first use."""
    command = [
        "git",
        "rev-parse",
        "--verify",
        "--quiet",
        "--end-of-options",
        f"{commit}^{{commit}}",
    ]
    found = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if found.returncode:
        sys.exit(f"{commit} is neither a part of this benchmark nor a commit of this checkout.")
    folder = CACHE / found.stdout.strip()
    if not folder.exists():
        print(f"Building {commit} (a minute or two)...", file=sys.stderr, flush=True)
        _build(folder.name, folder)
    return folder


@contextmanager
def serving(version: Path, database: str | None = None, **limits: int) -> Iterator[Server]:
    """Run that version's server, on a new SQLite database unless one is given."""
    with tempfile.TemporaryDirectory() as folder:
        with patch.dict(os.environ, PYTHONPATH=str(version)):
            started = Server(database or f"sqlite:///{folder}/games.sqlite3", **limits)
        with started:
            yield started


def _build(commit: str, folder: Path) -> None:
    """Build a commit. The folder appears only when complete, so a stopped build is never reused."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        archive, source, built = (Path(scratch, name) for name in ("all.zip", "source", "built"))
        # Nothing here measures the page, and leaving it out spares its build.
        export = ["git", "archive", f"--output={archive}", commit, "--", ".", ":(exclude)web"]
        subprocess.run(export, cwd=ROOT, check=True)
        with zipfile.ZipFile(archive) as files:
            files.extractall(source)
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-build-isolation"]
        # With its own libraries, which this tree may no longer use.
        install += [f"--constraint={source / 'constraints.txt'}", f"--target={built}", str(source)]
        subprocess.run(install, stdout=sys.stderr, check=True)
        _compiled(built).rename(folder)


def _compiled(folder: Path) -> Path:
    """Return the folder, or exit if its engine is not compiled, as its times would mislead."""
    files = (folder / "karczma").rglob("*")
    if not any(file.name.endswith(tuple(EXTENSION_SUFFIXES)) for file in files):
        sys.exit(f"The engine in {folder} is not compiled. This benchmark needs a C compiler.")
    return folder
