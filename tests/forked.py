"""Runs Python programs in processes forked from one that has already imported Karczma.

A new interpreter spends about a second on imports, and the tests start hundreds. Only on Linux
is forking safe, so other systems get a new interpreter each time.
"""

import gc
import multiprocessing
import os
import runpy
import subprocess
import sys

from karczma._cli.main import COMMANDS

CAN_FORK = sys.platform == "linux"
_IMPORTED_ONCE = [
    "karczma._cli.main",
    *(f"karczma._cli.{module}" for module, _ in COMMANDS.values()),
    "karczma._server.running",
    "karczma.lab._report",
    "psycopg",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "uvloop",
]


def start_afresh(arguments, *, env, output, errors, typed=os.devnull, cwd=None):
    """Start `python ARGUMENTS`. It reads the file `typed`, and appends to the other two."""
    with open(typed, "rb") as stdin, open(output, "ab") as stdout, open(errors, "ab") as stderr:  # noqa: PTH123
        return subprocess.Popen(
            [sys.executable, *arguments],
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            env=env,
            cwd=cwd,
        )


def start(arguments, *, env, output, errors, typed=os.devnull, cwd=None):
    """Do as `start_afresh` does, but quickly. Variables that are read on import have no effect."""
    if not CAN_FORK:
        return start_afresh(arguments, env=env, output=output, errors=errors, typed=typed, cwd=cwd)
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_IMPORTED_ONCE)
    files = typed, output, errors
    process = context.Process(target=_run, args=([*map(str, arguments)], env, files, cwd))
    process.start()
    return _Forked(process)


class _Forked:
    """A forked process, with the methods of a `subprocess.Popen` that the tests use."""

    def __init__(self, process):
        self._process = process
        self.pid, self.terminate, self.kill = process.pid, process.terminate, process.kill

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("python", timeout)
        return self.poll()


def _run(arguments, env, files, cwd):
    gc.freeze()  # or the first collection would copy all the parent's memory
    os.environ.clear()
    os.environ.update(env)
    if cwd is not None:
        os.chdir(cwd)
    _redirect(*files)
    match arguments:
        case ["-m", module, *rest]:
            sys.argv = [module, *rest]
            sys.path.insert(0, os.getcwd())  # noqa: PTH109
            runpy.run_module(module, run_name="__main__", alter_sys=True)
        case ["-c", code, *rest]:
            sys.argv = ["-c", *rest]
            exec(code, {"__name__": "__main__"})
        case [script, *_]:
            sys.argv = arguments
            runpy.run_path(script, run_name="__main__")


def _redirect(typed, output, errors):
    appending = os.O_WRONLY | os.O_APPEND | os.O_CREAT
    for number, (file, flags) in enumerate(
        [(typed, os.O_RDONLY), (output, appending), (errors, appending)]
    ):
        os.dup2(os.open(file, flags), number)
    sys.stdin = os.fdopen(0, closefd=False)
    sys.stdout = os.fdopen(1, "w", closefd=False)
    sys.stderr = os.fdopen(2, "w", buffering=1, errors="backslashreplace", closefd=False)
