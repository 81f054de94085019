"""SHA-256 digests of files, remembered by each file's status so that unchanged files are read once."""

import ast
import hashlib
import json
import time
import uuid
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, cast

from wordkin.errors import InputError
from wordkin.formats.files import visible_files

# A file system's clock may be this coarse, so a younger file could change again and keep its status.
_SETTLED_NS = 2_000_000_000
_QUICKLY_READ = 100_000  # bytes; a corpus of many small files would only swell the memo

Value = TypeVar("Value")


class Digests:
    def __init__(self, memo: Path) -> None:
        self._memo, self._grown = memo, False
        self._known: dict[str, list[Any]] = read_json(memo)

    def of_files(self, path: Path) -> dict[str, str]:
        """The digest of each file at `path`, which is a file, a folder or missing."""
        return {str(file): self._of_file(file) for file in files_at(path)}

    def of_code(self, module: Path) -> str | None:
        """Blind to comments and layout."""
        return self.remembered(f"code {module}", [module], lambda: _of_syntax(module)) if module.is_file() else None

    def save(self) -> None:
        if self._grown:
            with suppress(OSError):  # the memo only saves time
                write_json(self._known, self._memo)

    def remembered(self, key: str, paths: Sequence[Path], compute: Callable[[], Value]) -> Value:
        """What `compute` gave last time, if none of `paths` has changed since."""
        statuses = [list(status(path)) for path in paths]
        if (known := self._known.get(key)) and known[0] == statuses:
            return cast(Value, known[1])
        value = compute()
        if all(time.time_ns() - changed > _SETTLED_NS for *_, changed in statuses):
            self._known[key], self._grown = [statuses, value], True
        return value

    def _of_file(self, file: Path) -> str:
        if file.stat().st_size < _QUICKLY_READ:
            return file_sha256(file)
        return self.remembered(f"bytes {file}", [file], lambda: file_sha256(file))


def files_at(path: Path) -> list[Path]:
    try:
        return visible_files(path)
    except InputError:  # missing, or an empty folder
        return []


def status(file: Path) -> tuple[int, int, int]:
    """The last, the time of any change to the file, cannot be set back as the time of its last write can."""
    stat = file.stat()
    return stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


def of_value(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()


def read_json(path: Path) -> dict[str, Any]:
    """A record that is missing or damaged is empty, and so vouches for nothing."""
    try:
        return dict(json.loads(path.read_bytes()))
    except (FileNotFoundError, ValueError):
        return {}


def write_json(record: dict[str, Any], path: Path, indent: int | None = None) -> None:
    draft = path.with_name(f".{uuid.uuid4().hex}")
    draft.write_text(json.dumps(record, default=str, indent=indent))
    draft.replace(path)


def file_sha256(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _of_syntax(module: Path) -> str:
    try:
        return of_value(ast.dump(ast.parse(module.read_bytes())))
    except (SyntaxError, ValueError):  # a compiled extension, or a mistake that its step will report
        return file_sha256(module)
