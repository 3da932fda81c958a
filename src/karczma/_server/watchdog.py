"""Runs the command in its arguments until that ends, or until standard input is closed."""

import os
import subprocess
import sys
import threading


def main() -> None:
    child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)

    def kill_at_end_of_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        child.kill()

    threading.Thread(target=kill_at_end_of_input, daemon=True).start()
    sys.exit(child.wait())


if __name__ == "__main__":
    main()
