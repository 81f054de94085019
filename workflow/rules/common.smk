# What all rules share.

import sys
from pathlib import Path

from wordkin.errors import WordkinError
from wordkin.running.home import HOME
from wordkin.running.job import ERROR_MARK
from wordkin.running.settings import load_settings

try:
    SETTINGS = load_settings(config)
except WordkinError as error:
    sys.exit(f"{ERROR_MARK}{error}")

SEED = SETTINGS["seed"]
OWN_NAMES = {}  # each step's name in these files, by the name that an importing Snakefile gives it


def recorded_settings(pipeline):
    return rules.record_settings.output.settings.replace("{pipeline}", pipeline)


include: "folder.smk"
include: "resources.smk"
include: "stamps.smk"


# The terminal and the shell are shared by all rules, so a module leaves them to its importer.
if workflow.modifier.is_main_snakefile():

    include: "terminal.smk"

    # Snakemake holds BLAS to a job's threads; these libraries read variables of their own, on import.
    shell.prefix("set -euo pipefail; export {{POLARS_MAX,NUMBA_NUM,RAYON_NUM}}_THREADS=$OMP_NUM_THREADS; ")
