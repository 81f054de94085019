# The start and the end of a run.

import time

from wordkin.formats.notes import WARNING_MARK
from wordkin.running import rollback
from wordkin.running.stamps import KEPT_MARK

STARTED = time.time()


def published_steps():
    """Those whose files people read: the pipelines' results, the report, and all that the report shows."""
    files = {Path(file) for file in [*ENTITY_RESULTS, *ONTOLOGY_RESULTS, *rules.write_report.output]}
    files |= {Path(file) for file in rules.write_report.input if not callable(file)}
    return [step for step in STEPS.values() if files & set(step.outputs)]


def logged(mark):
    """A job may have said these lines long before, or on another machine."""
    logs = [log for log in (RESULTS / "logs").rglob("*.log") if log.stat().st_mtime >= STARTED]
    return sorted({line for log in logs for line in log.read_text("utf-8").splitlines() if line.startswith(mark)})


def say(lines):
    for line in lines:
        logger.warning(line, extra={"closing": True})


onstart:
    for step in published_steps():
        rollback.save(step)


onsuccess:
    from wordkin.report.headlines import closing_lines

    for step in published_steps():
        rollback.discard(step)
    # Any other file in results/ may be left from other settings.
    current = {str(file) for step in published_steps() if step.is_current(digests()) for file in step.outputs}
    say([*logged(WARNING_MARK), *logged(KEPT_MARK), *closing_lines(current, SOURCES)])


onerror:
    kept = [line for step in published_steps() for line in rollback.restore(step, digests())]
    say([*sorted({*kept, *logged(KEPT_MARK)}), *logged(ERROR_MARK)])
