"""The key of the server's owner, which is kept in a file in their data folder."""

import re
import secrets
from pathlib import Path
from time import time

from karczma import _files
from karczma._errors import Problem
from karczma._table.protocol.keys import KEY_PATTERN
from karczma._table.refusals import Forbidden
from karczma._table.tokens import digest
from karczma._texts import Text

_KEY_BYTES = 16
_OWNER_ONLY = 0o600
_CODE_SECONDS = 120
_CODE = re.compile(r"(\d{1,12})-([0-9a-f]{16})-([0-9a-f]{32})")


class Owner:
    def __init__(self, file: Path) -> None:
        """Read the key, or make one if the file is missing or empty."""
        self._file = file
        self._used_codes: set[str] = set()
        file.touch(_OWNER_ONLY)
        self.key = file.read_text(encoding="utf-8-sig", errors="replace").strip()
        if not self.key:
            self.replace_key(secrets.token_hex(_KEY_BYTES))
        if not re.fullmatch(KEY_PATTERN, self.key):
            raise Problem(Text("bad_owner_key", file=str(file)))

    def has_key(self, key: str) -> bool:
        return secrets.compare_digest(digest(key), digest(self.key))

    def replace_key(self, key: str) -> None:
        _files.write(self._file, f"{key}\n".encode())
        self.key = key

    def new_code(self) -> str:
        """Return a code that gets the key once, within two minutes.

        A browser is started with this and not with the key, since other users can read its command line.
        """
        return self._code(str(int(time())), secrets.token_hex(8))

    def redeem(self, code: str) -> str:
        """Return the key for a fresh code, and otherwise raise."""
        found = _CODE.fullmatch(code)
        is_ours = found and secrets.compare_digest(code, self._code(found[1], found[2]))
        if (
            not found
            or not is_ours
            or time() - int(found[1]) > _CODE_SECONDS
            or code in self._used_codes
        ):
            raise Forbidden(Text("old_owner_link"))
        self._used_codes.add(code)
        return self.key

    def _code(self, made: str, nonce: str) -> str:
        return f"{made}-{nonce}-{digest(f'owner:{made}:{nonce}:{self.key}')[:32]}"
