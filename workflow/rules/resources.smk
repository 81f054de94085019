# A job's memory and time. Both double on each retry, up to the `resources` that the profile allows.

from wordkin.running.costs import data_mb, estimate

SNAKEMAKE_MB = 300  # a cluster job also holds two processes of Snakemake's
START_MINUTES = 3  # for compiling kernels, and for imports from a slow file system


def fitted_memory(wildcards, input, attempt, rulename):
    peak = estimate(OWN_NAMES[rulename], "peak_mb", data_mb(input, Path(RESULTS)))
    return for_attempt(SNAKEMAKE_MB + 1.5 * peak, attempt)


def fitted_minutes(wildcards, input, attempt, rulename):
    seconds = estimate(OWN_NAMES[rulename], "cpu_seconds", data_mb(input, Path(RESULTS)))
    return for_attempt(START_MINUTES + 3 * seconds / 60, attempt)


def by_hand(base, per_input_mb=0):
    """For the steps that benchmarks/scale.py does not measure."""
    return lambda wildcards, input, attempt: for_attempt(base + per_input_mb * data_mb(input, Path(RESULTS)), attempt)


memory = minutes = by_hand


def for_attempt(amount, attempt):
    return int(amount * 2 ** (attempt - 1))
