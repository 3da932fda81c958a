"""Check that all that run.py installs is pinned, and has a wheel for each Python and system.

python run.py pins
"""

import os
import re
import subprocess
import sys
from itertools import product
from pathlib import Path

from page_tools import DENO

ROOT = Path(__file__).parents[1]
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
SYSTEMS = (
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-pc-windows-msvc",
)
OLDEST_MACOS = {"MACOSX_DEPLOYMENT_TARGET": "14.0"}
RESOLVE = (sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--system-certs")
# Otherwise uv tries to download each version of Python, which resolving does not need.
THIS_PYTHON = f"--python={sys.executable}"
WANTED = ("pyproject.toml", "-", "--all-extras", "--group=test", "--group=lint")
WHEELS = ("--only-binary=:all:", "--no-binary=http-ece")  # http-ece is pure Python, with no wheel


def pinned_in(text: str) -> set[str]:
    names = re.findall(r"^([\w.-]+)==", text, re.MULTILINE)
    return {re.sub(r"[_.]", "-", name).lower() for name in names}


def find_problem(python: str, system: str) -> str | None:
    where = (f"--python-version={python}", f"--python-platform={system}")
    resolved = subprocess.run(
        [*RESOLVE, THIS_PYTHON, *WANTED, *where, "--constraints=constraints.txt", *WHEELS],
        input=DENO,
        cwd=ROOT,
        env=os.environ | OLDEST_MACOS,
        capture_output=True,
        text=True,
        check=False,
    )
    if resolved.returncode:
        return resolved.stderr
    pins = pinned_in((ROOT / "constraints.txt").read_text(encoding="utf-8")) | pinned_in(DENO)
    unpinned = pinned_in(resolved.stdout) - pins
    return f"not pinned: {', '.join(sorted(unpinned))}" if unpinned else None


def main() -> int:
    problems = {target: find_problem(*target) for target in product(PYTHONS, SYSTEMS)}
    for (python, system), found in problems.items():
        print(f"{python} {system}: {found or 'ok'}")
    return int(any(problems.values()))


if __name__ == "__main__":
    sys.exit(main())
