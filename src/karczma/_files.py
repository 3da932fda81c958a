"""Reads files within a size limit, decodes their text, and writes them atomically."""

import errno
import os
import re
import secrets
import shutil
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from karczma._errors import InvalidFile
from karczma._texts import Text

AnyPath = str | os.PathLike[str]

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_BYTE_ORDER_MARK = "\ufeff"
_DOS_END_OF_FILE = "\x1a"
_WRITABLE = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH


@contextmanager
def naming(path: AnyPath) -> Iterator[None]:
    """Put the file's name in front of the message of any `InvalidFile` raised inside."""
    try:
        yield
    except InvalidFile as error:
        raise InvalidFile(Text("at", where=os.fspath(path), problem=error.text)) from None


def read(path: AnyPath, limit_kb: int) -> bytes:
    """Read at most one byte more than the limit, which is enough for `text_of` to refuse it."""
    if Path(path).is_dir():  # Windows would say "Permission denied"
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), os.fspath(path))
    with Path(path).open("rb") as file:
        return file.read(limit_kb * 1024 + 1)


def text_of(content: bytes | str, limit_kb: int) -> str:
    """Return a file's text with Unix line ends. Bytes may be in any Unicode encoding."""
    if len(content) > limit_kb * 1024:
        raise InvalidFile(Text("too_large", limit=limit_kb))
    text = content if isinstance(content, str) else _decode(content)
    text = text.lstrip(_BYTE_ORDER_MARK).rstrip(_DOS_END_OF_FILE)
    if not text.strip():
        raise InvalidFile(Text("empty_file"))
    return re.sub(r"\r\n?", "\n", text)


def _decode(content: bytes) -> str:
    from charset_normalizer import from_bytes  # imported late, so that the site starts sooner

    match = from_bytes(content, cp_isolation=_ENCODINGS).best()
    if match is None:
        raise InvalidFile(Text("not_text"))
    return str(match)


def is_read_only(path: AnyPath) -> bool:
    """Return whether a file is write-protected. The mode is checked too, since root ignores it."""
    file = Path(path)
    return file.is_file() and not (os.access(file, os.W_OK) and file.stat().st_mode & _WRITABLE)


def temporary_beside(target: Path) -> Path:
    """Return a random path in the target's folder, from which a file can replace it atomically."""
    return target.with_name(f".karczma-{secrets.token_hex(6)}.tmp")


def write(path: AnyPath, content: bytes) -> None:
    """Replace the file atomically, so that a crash or a full disk leaves the old one whole."""
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        target.write_bytes(content)  # a device or a pipe must not be replaced
        return
    if is_read_only(target):  # replacing it would succeed, as that only needs the folder
        raise PermissionError(errno.EACCES, "The file is read-only", os.fspath(path))
    temporary = temporary_beside(target)
    try:
        with temporary.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, temporary)
        temporary.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        temporary.unlink(missing_ok=True)
