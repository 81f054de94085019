"""Several words in one cell."""

import re

_OUTSIDE_REMARK = r"(?![^()]{0,200}\))"  # the comma of `large (rare, old)` parts nothing

ANY_MARK = re.compile(rf"(?:[,;|\n]| / |=>){_OUTSIDE_REMARK}")  # Solr's synonym files have `a, b => c`
SURE_MARK = re.compile(rf"[|\n]{_OUTSIDE_REMARK}")  # `bomb, atomic` may be one word
