"""Where runs share compiled kernels and downloads."""

import os
from pathlib import Path


def cache_folder() -> Path:
    """`$WORDKIN_CACHE`, or `wordkin` in the user's cache folder."""
    user_cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("WORDKIN_CACHE") or user_cache / "wordkin")
