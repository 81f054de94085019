"""The errors that a user can put right; they are shown as one line, with no traceback."""

from os import PathLike

ERROR_MARK = "wordkin: error: "


class WordkinError(ValueError):
    """Bad input or a bad setting."""


class InputError(WordkinError):
    """A fault in a file, shown as `FILE:LINE: cause`."""

    def __init__(self, path: str | PathLike[str], line: int | None, cause: str) -> None:
        super().__init__(f"{path}: {cause}" if line is None else f"{path}:{line}: {cause}")


class HeaderInDoubt(InputError):
    """A table's first row may be a header or data, and the settings do not say which."""

    def __init__(self, path: str | PathLike[str], line: int, cause: str, likely: bool) -> None:
        super().__init__(path, line, cause)
        self.likely = likely
