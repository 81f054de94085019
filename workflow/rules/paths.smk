# As someone's module with a `prefix:`, the workflow moves results/ and leaves their data alone.

from wordkin.running.registry import OBTAINED

RESULTS = Path(rules.record_settings.output.settings).parents[1]


def filled(pattern, **wildcards):
    """A rule's path with some wildcards set. Unlike `str.replace`, this keeps Snakemake from prefixing it again."""
    return expand(pattern, allow_missing=True, **wildcards)[0]


def given(source):
    """A path or an entry from the settings as a rule's input, or no input if there is none."""
    if not source:
        return []
    path = str(source["path"] if isinstance(source, dict) else source)
    return path if path.startswith(f"{OBTAINED}/") else local(path)


def located(entry):
    """A source's entry for a script to read, which Snakemake does not prefix."""
    obtained = entry and entry["path"].startswith(f"{OBTAINED}/")
    return entry | {"path": str(RESULTS.parent / entry["path"])} if obtained else entry
