# Snakemake puts these over any other profile's settings, so `cores` yields to whoever sets a limit of their own.
__use_yte__: true
__definitions__:
  - import os, sys
  - limited = "SNAKEMAKE_PROFILE" in os.environ or any(a.startswith(("--profile", "--jobs", "-j")) for a in sys.argv)

?if not limited:
  cores: all
rerun-incomplete: true
# Not `code`, which goes by a script's date and would redo all after a reinstallation. The stamps hash the code.
rerun-triggers: [mtime, params, input, software-env]
