# Where the results go. As someone's module with a `prefix:`, the workflow moves results/ and leaves their data alone.

from snakemake.path_modifier import PathModifier

RESULTS = str(workflow.modifier.path_modifier.replace_prefix("results/"))


def in_results(path):
    """Unlike Snakemake's own prefixing, this is safe to apply twice, and so to paths made from other rules' paths."""
    moves = path.startswith("results/") and not path.startswith(RESULTS)
    return RESULTS + path.removeprefix("results/") if moves else path


def located(entry):
    """A source's entry for a script to read, which Snakemake does not prefix."""
    return entry and entry | {"path": in_results(entry["path"])}


class ResultsOnly(PathModifier):
    def replace_prefix(self, path, property=None):
        return in_results(path)


workflow.modifier.path_modifier = ResultsOnly(None, None, workflow)
