# Staleness. A step has the input `stamp=stamp("ITS NAME")`: the folder in which its job records what it used.

import atexit
import os
from functools import cache

from wordkin.running.software import WORKFLOW_PREFIX
from wordkin.running.stamps import Step, stamp_digests

STEPS = {}  # the jobs that this run's targets need, by their folders

os.environ[WORKFLOW_PREFIX] = sys.prefix


def stamp(name):
    """The folder is ancient while the stamp is true, and else newer than the outputs, which reruns the job."""

    def folder(wildcards):
        step = described(name, wildcards)
        STEPS[step.folder] = step
        forget_backups(step)
        if step.is_current(digests()):
            return ancient(local(str(step.folder)))
        step.make_due()
        return local(str(step.folder))

    return folder


def described(name, wildcards):
    def value(item):
        return item(wildcards) if callable(item) else item

    def paths(items):
        listed = items if isinstance(items, list) else [items]
        return [Path(path.format(**wildcards)) for path in flatten([value(item) for item in listed])]

    declared = getattr(rules, name)
    return Step(
        folder=RESULTS.joinpath("stamps", name, *wildcards),
        settings={key: value(item) for key, item in declared.params.items()},
        inputs={key: paths(items) for key, items in declared.input.items() if key != "stamp"},
        outputs=paths(declared.output),
    )


@cache
def digests():
    remembered = stamp_digests(RESULTS)
    atexit.register(remembered.save)
    return remembered
