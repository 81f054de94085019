# Snakemake puts these over any other profile's settings, so `cores` yields to whoever sets a limit of their own.
__use_yte__: true
__definitions__:
  - import os, sys
  - limited = "SNAKEMAKE_PROFILE" in os.environ or any(a.startswith(("--profile", "--jobs", "-j")) for a in sys.argv)

?if not limited:
  cores: all
rerun-incomplete: true
logger: wordkin
# The stamps tell of changed settings, inputs and code, and do it without Snakemake's records.
rerun-triggers: [mtime, software-env]
