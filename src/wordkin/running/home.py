"""Where the workflow's own files are, and where runs share what they download."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]

# A wheel carries the checkout's top level as `home`.
HOME = _PACKAGE / "home" if (_PACKAGE / "home").is_dir() else _PACKAGE.parents[1]


def cache_folder() -> Path:
    """`$WORDKIN_CACHE`, or `wordkin` in the user's cache folder."""
    user_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("WORDKIN_CACHE") or user_cache / "wordkin")
