# The only uses of what Snakemake does not document, and the reason for its pin in pyproject.toml.
# tests/install/test_module.py holds the first, and tests/workflow/test_nothing_lost.py the second.

from wordkin.running.job import remove

# The shell prefix is shared by all rules, so a module leaves it to its importer. Nothing public tells a module so.
if workflow.modifier.is_main_snakefile():
    # Snakemake holds BLAS to a job's threads; these libraries read variables of their own, on import.
    shell.prefix("set -euo pipefail; export {{POLARS_MAX,NUMBA_NUM,RAYON_NUM}}_THREADS=$OMP_NUM_THREADS; ")


def forget_backups(step):
    """`update()` fails on a folder whose backup is there already, as after a kill or inside a cluster job."""
    for path in filter(Path.is_dir, step.outputs):
        remove(Path(".snakemake/backups", path.relative_to(path.anchor)))
