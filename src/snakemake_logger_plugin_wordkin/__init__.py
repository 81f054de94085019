"""`--logger wordkin`: a calm terminal, with a line a finished step and the cause of a failure last.

`.snakemake/log/` still gets every message.
"""

import logging
import sys
from pathlib import Path
from typing import Any

from snakemake_interface_logger_plugins.base import LogHandlerBase
from snakemake_interface_logger_plugins.common import LogEvent

from wordkin.errors import ERROR_MARK


class LogHandler(LogHandlerBase):
    writes_to_file = has_filter = has_formatter = needs_rulegraph = False

    def __post_init__(self) -> None:
        self._titles: dict[int, str] = {}
        self._done, self._total = 0, 0
        self._failures: dict[int, bool] = {}  # whether each failed job has said why
        self._notices: list[str] = []  # the answer of a command that runs no job
        self._faults: list[str] = []  # Snakemake's account of a failure
        self._closing: list[str] = []

    @property
    def writes_to_stream(self) -> bool:
        """If not, Snakemake writes as usual."""
        asked = self.common_settings
        return not (asked.dryrun or asked.verbose or asked.quiet or asked.debug_dag or asked.show_failed_logs)

    def emit(self, record: Any) -> None:
        if not self.writes_to_stream:
            return
        match getattr(record, "event", None):
            case LogEvent.RUN_INFO:
                self._total = record.stats["total"]
            case LogEvent.JOB_INFO:
                self._titles[record.jobid] = " ".join([record.rule_name, *record.wildcards.values()])
            case LogEvent.JOB_FINISHED:
                self._done += 1
                self._failures.pop(record.job_id, None)
                self._faults = self._faults if self._failures else []  # a retry has made them void
                self._say(f"[{self._done}/{self._total}] {self._titles.get(record.job_id, '')}")
            case LogEvent.JOB_ERROR:
                self._failures[record.jobid] = any(map(_gives_cause, record.log))
                details = record.rule_msg or f"see {', '.join(record.log)}"
                self._say(f"{self._titles.get(record.jobid, record.rule_name)} failed: {details}")
            case LogEvent.SHELLCMD | LogEvent.GROUP_ERROR:
                self._say(self.format(record))
            case LogEvent.ERROR | None:
                self._sort_message(record)

    def _sort_message(self, record: logging.LogRecord) -> None:
        if getattr(record, "closing", False):
            self._closing.append(self.format(record))
        elif record.levelno >= logging.ERROR or (record.levelno == logging.WARNING and self._failures):
            self._faults.append(self.format(record))
        elif record.levelno == logging.WARNING:
            self._say(self.format(record))
        else:
            self._notices.append(self.format(record))

    def close(self) -> None:
        explained = bool(self._failures) and all(self._failures.values())
        notices = [] if self._total or self._faults else self._notices
        for line in [*notices, *([] if explained else self._faults), *self._closing]:
            self._say(line)
        self._notices, self._faults, self._closing = [], [], []
        super().close()

    def _say(self, line: str) -> None:
        if line not in ("", "None"):
            print(line, file=sys.stdout if self.common_settings.stdout else sys.stderr, flush=True)


def _gives_cause(log: str) -> bool:
    return Path(log).is_file() and ERROR_MARK in Path(log).read_text("utf-8", "replace")
