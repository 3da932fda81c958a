"""The package installs outside the checkout, with a compiler or without."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
pytestmark = pytest.mark.once


def test_without_a_compiler_or_node_the_install_succeeds_and_says_so(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".*", "node_modules", "build", "page")
    )
    bare = os.environ | {"PATH": str(tmp_path), "CC": "no-such-compiler", "PYTHONPATH": str(site)}
    bare |= {"XDG_DATA_HOME": str(tmp_path)}
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--target", site, source], env=bare, check=True, capture_output=True)
    assert not list(site.rglob("*.so"))
    command = [sys.executable, "-m", "karczma", "play", "--bots", "easy"]
    ran = subprocess.run(
        command,
        env=bare,
        cwd=tmp_path,
        input="1\n" * 999,
        text=True,
        capture_output=True,
        check=True,
    )
    assert "slower engine" in ran.stderr
    assert "Winner:" in ran.stdout

    alone = subprocess.run(
        command[:3], env=bare, input="", text=True, capture_output=True, check=True
    )
    assert "Install Node" in alone.stderr
    assert "karczma play" in alone.stderr
