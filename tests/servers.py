"""Real servers and databases on loopback, for the tests and the benchmarks."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import forked
import httpx
import programs
import psutil

# What a worker says if its server is killed in the moment of starting it.
_ORPHAN = re.compile(r"Traceback.*\n(?: .*\n)*? .* in spawn_main\n(?: .*\n)*EOFError.*")
_CLUSTER_BYTES = 2 * 10**9


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def until(condition, seconds=60):
    """Polls for something that happens in the background."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def family(process):
    """Returns it and all that it has started. On Windows, a venv's Python only starts the real one."""
    parent = psutil.Process(process.pid)
    return [parent, *parent.children(recursive=True)]


def with_constants(module, **constants):
    """A `program` for a server: `karczma`, with other constants in a module of `_server`."""
    lines = [
        f"import karczma._server.{module} as changed",
        *(f"changed.{name} = {value!r}" for name, value in constants.items()),
        "from karczma._cli.main import run",
        "run()",
    ]
    return ["-c", "\n".join(lines)]


class Server:
    start_process = staticmethod(forked.start_afresh)

    def __init__(self, database, *options, seeded=False, program=("-m", "karczma"), **limits):
        self.program = [Path(__file__).with_name("seeded_server.py")] if seeded else program
        limits = {"requests": 10**8} | limits
        self.options = [
            "--database",
            database,
            *options,
            *(f"--limit={k}={v}" for k, v in limits.items()),
        ]
        self.port = 0
        self.log_folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.log_file = Path(self.log_folder.name, "log")
        self.log_file.touch()
        self.deal_counter = Path(self.log_folder.name, "deals")
        self.restart_deals()
        self.start()
        self.http = httpx.Client(base_url=self.url, timeout=120, trust_env=False)

    def start(self):
        before = len(self.log)
        command = [*self.program, "serve", "--port", str(self.port), *self.options]
        self.process = self.start_process(
            command,
            output=self.log_file,
            errors=self.log_file,
            env=os.environ | {"KARCZMA_DEAL_COUNTER": str(self.deal_counter)},
        )
        said = until(
            lambda: re.search(r"is at (\S+:(\d+))", self.log[before:]) or self.process.poll()
        )
        assert self.process.poll() is None, self.log
        self.url, self.port = said[1], int(said[2])

    def restart_deals(self):
        """Make a seeded server's next game its first again."""
        self.deal_counter.write_text("0")

    @property
    def log(self):
        return self.log_file.read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()
        self.process.terminate()
        try:
            self.process.wait(30)
        finally:
            self.kill()
        log = _ORPHAN.sub("", self.log)
        self.log_folder.cleanup()
        assert "Traceback" not in log, log


def _folder_in_memory():
    """Return a folder in memory with room for a cluster, or None. A disk deletes one slowly."""
    folder = Path("/dev/shm")
    return folder if folder.is_dir() and shutil.disk_usage(folder).free > _CLUSTER_BYTES else None


class Postgres:
    """A cluster of its own. PostgreSQL refuses to run as root, so root runs it as nobody."""

    def __init__(self, on_disk=False):
        self.programs = programs.postgres()
        parent = None if on_disk else _folder_in_memory()
        self.folder = tempfile.mkdtemp(prefix="karczma-pg-", dir=parent)
        self.port = free_port()
        self.user = {"user": "nobody"} if programs.is_root() else {}
        if self.user:
            shutil.chown(self.folder, "nobody")
        self._run("initdb", "-U", "karczma", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()

    def _run(self, program, *arguments):
        command = [self.programs / program, "-D", Path(self.folder, "data"), *arguments]
        environment = os.environ | {"LC_ALL": "C"}
        subprocess.run(
            command,
            cwd=self.folder,
            env=environment,
            check=True,
            stdout=subprocess.DEVNULL,
            **self.user,
        )

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        self._run("pg_ctl", "start", "-w", "-l", Path(self.folder, "log"), "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-m", "fast")

    def new_database(self):
        import psycopg

        name = f"d{secrets.token_hex(6)}"
        with psycopg.connect(
            host="127.0.0.1", port=self.port, user="karczma", dbname="postgres", autocommit=True
        ) as db:
            db.execute(f"CREATE DATABASE {name}")
        return f"postgresql+psycopg://karczma@127.0.0.1:{self.port}/{name}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._run("pg_ctl", "stop", "-m", "immediate")  # nothing needs to reach the disk
        shutil.rmtree(self.folder)
