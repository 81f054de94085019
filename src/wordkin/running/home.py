"""Where the library and the workflow's own files are."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]

# A wheel carries the checkout's top level as `home`.
HOME = PACKAGE / "home" if (PACKAGE / "home").is_dir() else PACKAGE.parents[1]
