"""With this folder on PYTHONPATH, each step of a run appends its CPU time and peak memory to usage.jsonl.

Snakemake's benchmark files come from samples, which miss short peaks. Needs Linux.
"""

import atexit
import json
import re
import sys
import time
from pathlib import Path


@atexit.register
def record() -> None:
    job = getattr(sys.modules["__main__"], "snakemake", None)
    if hasattr(job, "rule"):
        kibibytes = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1])
        usage = {"cpu_seconds": time.process_time(), "peak_mb": kibibytes * 1024 / 1e6}
        with Path("usage.jsonl").open("a") as file:
            print(json.dumps({"step": job.rule, "inputs": list(job.input), **usage}), file=file)
