# Settings, resources and staleness: what all rules share.

import sys
import time
from pathlib import Path

from wordkin.errors import WordkinError
from wordkin.running.home import HOME
from wordkin.running.job import ERROR_MARK
from wordkin.running.settings import load_settings
from wordkin.running.stamps import fingerprint, refresh_stamp

STARTED = time.time()
EARLIER_RULES = len(workflow.rules)  # someone else's, when this workflow is their module

try:
    SETTINGS = load_settings(config)
except WordkinError as error:
    sys.exit(f"{ERROR_MARK}{error}")

SEED = SETTINGS["seed"]

# Snakemake holds BLAS to a job's threads; these libraries read variables of their own, on import.
shell.prefix("set -euo pipefail; export {{POLARS_MAX,NUMBA_NUM,RAYON_NUM}}_THREADS=$OMP_NUM_THREADS; ")


def memory(base_mb, per_input_mb=0):
    """Megabytes for a job, doubled on each retry."""
    return lambda wildcards, input, attempt: int((base_mb + per_input_mb * input.size_mb) * 2 ** (attempt - 1))


def minutes(base, per_input_mb=0):
    """Minutes for a job, doubled on each retry."""
    return lambda wildcards, input, attempt: int((base + per_input_mb * input.size_mb) * 2 ** (attempt - 1))


def add_stamps():
    """Give each rule that runs a script one more input: a stamp of its code, its params and its other inputs."""
    for step in list(workflow.rules)[EARLIER_RULES:]:
        if step.is_script:
            step.set_input(stamp=stamp_function(step, list(step.input)))


def stamp_function(step, inputs):
    script = Path(str(step.basedir), step.script).resolve()

    def stamp(wildcards):
        def value(item):
            return item(wildcards) if callable(item) else item

        path = Path("results/stamps", step.name, *wildcards, "stamp.json")
        files = [str(file) for file in flatten([value(item) for item in inputs])]
        refresh_stamp(
            path,
            script,
            settings={name: value(item) for name, item in step.params.items()},
            inputs={file: None if file.startswith("results/") else fingerprint(Path(file)) for file in files},
        )
        return str(path)

    return stamp


onerror:
    # The cause comes last, where it is seen, also when the job ran on another machine.
    logs = [log for log in Path("results/logs").rglob("*.log") if log.stat().st_mtime >= STARTED]
    lines = {line for log in logs for line in log.read_text("utf-8").splitlines()}
    print(*sorted(line for line in lines if line.startswith(ERROR_MARK)), sep="\n", file=sys.stderr)
