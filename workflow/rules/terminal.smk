# A calm terminal, with one line a finished step and the cause of a failure last. .snakemake/log/ still gets it all.

import logging
import re
import time

from snakemake_interface_logger_plugins.common import LogEvent

STARTED = time.time()

ROUTINE_EVENTS = {
    LogEvent.WORKFLOW_STARTED,
    LogEvent.RESOURCES_INFO,
    LogEvent.RUN_INFO,
    LogEvent.GROUP_INFO,
    LogEvent.JOB_STARTED,
    LogEvent.PROGRESS,
}
ROUTINE_MESSAGES = re.compile(
    "Building DAG|Using shell|Select jobs|Conda environments|Activating conda|Shutting down|Complete log|Elapsed time"
    "|Exiting because a job|WorkflowError:\nAt least one job"
    "|RuleException:\nCalledProcessError.*exit status 1\\.",  # the step has said why
    re.DOTALL,
)


class CalmTerminal(logging.Handler):
    """Passes on to Snakemake's own handler whatever is not routine, so that no warning or error is lost."""

    def __init__(self, terminal):
        super().__init__()
        self.terminal, self.titles, self.done, self.total = terminal, {}, 0, 0

    def emit(self, record):
        event = getattr(record, "event", None)
        if event == LogEvent.RUN_INFO:
            self.total = record.stats["total"]
        if event == LogEvent.JOB_INFO:
            self.titles[record.jobid] = " ".join([record.rule_name, *record.wildcards.values()])
        elif event == LogEvent.JOB_FINISHED:
            self.done += 1
            self.say(record, f"[{self.done}/{self.total}] {self.titles[record.job_id]}")
        elif event == LogEvent.JOB_ERROR:
            details = record.rule_msg or f"see {', '.join(record.log)}"
            self.say(record, f"{self.titles[record.jobid]} failed: {details}")
        elif event not in ROUTINE_EVENTS and not ROUTINE_MESSAGES.match(str(record.msg)):
            self.terminal.handle(record)

    def say(self, record, line):
        self.terminal.handle(logging.makeLogRecord({"levelname": record.levelname, "msg": line}))


wants_detail = workflow.output_settings.dryrun or workflow.output_settings.verbose or workflow.output_settings.quiet
if workflow.is_main_process and not wants_detail:
    for handler in [handler for handler in logger.handlers if handler.name == "DefaultStreamHandler"]:
        logger.removeHandler(handler)
        logger.addHandler(CalmTerminal(handler))


onerror:
    # Again, since the job may have said it long before, or on another machine.
    logs = [log for log in Path(RESULTS, "logs").rglob("*.log") if log.stat().st_mtime >= STARTED]
    lines = {line for log in logs for line in log.read_text("utf-8").splitlines()}
    sys.stderr.writelines(f"{line}\n" for line in sorted(lines) if line.startswith(ERROR_MARK))
