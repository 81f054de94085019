# What all rules share.

import sys
from pathlib import Path

from wordkin.errors import ERROR_MARK, WordkinError
from wordkin.running.home import HOME
from wordkin.running.settings import load_settings

try:
    SETTINGS = load_settings(config)
except WordkinError as error:
    sys.exit(f"{ERROR_MARK}{error}")

SEED = SETTINGS["seed"]


# Snakemake would delete a job's outputs as it starts. Each script replaces its own, once it has succeeded.
outputflags:
    update,


include: "internals.smk"
include: "resources.smk"
include: "stamps.smk"
include: "settings.smk"
include: "paths.smk"


def recorded_settings(pipeline):
    return filled(rules.record_settings.output.settings, pipeline=pipeline)
