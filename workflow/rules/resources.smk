# A job's memory and time. Both double on each retry, up to the `resources` that the profile allows.

from wordkin.running.costs import data_mb, estimate

SNAKEMAKE_MB = 300  # a cluster job also holds two processes of Snakemake's
START_MINUTES = 3  # for compiling kernels, and for imports from a slow file system


def fitted_memory(wildcards, input, attempt):
    peak = estimate(step_name(input), "peak_mb", data_mb(input, RESULTS))
    return for_attempt(SNAKEMAKE_MB + 1.5 * peak, attempt)


def fitted_minutes(wildcards, input, attempt):
    seconds = estimate(step_name(input), "cpu_seconds", data_mb(input, RESULTS))
    return for_attempt(START_MINUTES + 3 * seconds / 60, attempt)


def by_hand(base, per_input_mb=0):
    """For the steps that benchmarks/scale.py does not measure."""
    return lambda wildcards, input, attempt: for_attempt(base + per_input_mb * data_mb(input, RESULTS), attempt)


memory = minutes = by_hand


def step_name(input):
    """The rule's name in these files, which an importing Snakefile may have changed."""
    return Path(input.stamp).relative_to(RESULTS / "stamps").parts[0]


def for_attempt(amount, attempt):
    return int(amount * 2 ** (attempt - 1))
