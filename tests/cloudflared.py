"""A stand-in for `cloudflared tunnel --url URL`. It logs as a quick tunnel does, and connects to nothing.

Each start adds a line to the file `starts` in its folder. While a file `offline` is there, it fails.
"""

import os
import sys
import time
from pathlib import Path

OFFLINE = (
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
)


def install(folder):
    """Put it into the folder as `cloudflared`, and return the PATH that finds it."""
    call = f'"{sys.executable}" "{__file__}" "{folder}"'
    if os.name == "nt":
        (folder / "cloudflared.bat").write_text(f"@{call} %*")
    else:
        (folder / "cloudflared").write_text(f'#!/bin/sh\nexec {call} "$@"\n')
        (folder / "cloudflared").chmod(0o755)
    return f"{folder}{os.pathsep}{os.environ['PATH']}"


def starts(folder):
    """For each start: its process id, and its arguments."""
    file = folder / "starts"
    lines = file.read_text().splitlines() if file.exists() else []
    return [(int(line.split()[0]), line.split()[1:]) for line in lines]


def log(message):
    print(f"2027-01-01T00:00:00Z INF {message}", file=sys.stderr, flush=True)


def main(folder, arguments):
    with (folder / "starts").open("a") as file:
        print(os.getpid(), *arguments, file=file)
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if (folder / "offline").exists():
        sys.exit(OFFLINE)
    address = f"https://inn-number-{len(starts(folder))}.trycloudflare.com"
    for line in ("+" + "-" * 64 + "+", f"|  {address:60}  |", "+" + "-" * 64 + "+"):
        log(line)
    time.sleep(600)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
