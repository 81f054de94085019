"""The `wordkin` command. Only the subcommand that is asked for is imported, which keeps start-up short."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from wordkin.errors import ERROR_MARK, WordkinError

SETTINGS_FILE = "wordkin.yaml"

COMMANDS = {
    "run": f"run the workflow in this folder, with {SETTINGS_FILE} if there is one; takes Snakemake's arguments",
    "init": f"write a {SETTINGS_FILE} for your own files",
    "cluster": "cluster a graph with Watset, Chinese Whispers, MCL or MaxMax",
    "score": "score any tool's clusters against a gold standard",
    "compare": "compare the settings and the scores of runs",
    "annotate": "mark the names in any texts with the classes that a run found",
    "show": "print a word's concepts or a name's cluster",
}


def main(arguments: Sequence[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else list(arguments)
    chosen = arguments[0] if arguments else None
    if chosen == "run":
        os.execv(sys.executable, workflow_command(arguments[1:]))
    if chosen == "cluster":
        os.environ["OPENBLAS_NUM_THREADS"] = "1"  # it needs no BLAS, whose idle threads would exceed --threads

    parser = argparse.ArgumentParser(prog="wordkin", description="Finds which words belong together.")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if name == chosen:
            command = import_module(f"wordkin.commands.{name}")
            command.configure(subparser)
    parsed = parser.parse_args(arguments)
    try:
        command.main(parsed)
    except BrokenPipeError:
        os._exit(141)  # as in `wordkin … | head`; a normal exit would try to flush again
    except (WordkinError, OSError) as error:
        sys.exit(f"{ERROR_MARK}{error}")
    except MemoryError:
        sys.exit(f"{ERROR_MARK}out of memory")
    except KeyboardInterrupt:
        sys.exit(130)


def workflow_command(arguments: Sequence[str]) -> list[str]:
    """The Snakemake command for the installed workflow, whose own profiles and configs go by their names."""
    from wordkin.running.home import HOME

    def shipped(argument: str, previous: str) -> str:
        candidate = HOME / argument
        if previous == "--profile":
            candidate = HOME / "profiles" / argument.removeprefix("profiles/")
        elif not argument.startswith("config/"):
            return argument
        return str(candidate) if candidate.exists() and not Path(argument).exists() else argument

    resolved = [shipped(*pair) for pair in zip(arguments, ["", *arguments], strict=False)]
    names_config = any(argument.startswith("--configfile") for argument in arguments)
    own_config = ["--configfile", SETTINGS_FILE] if Path(SETTINGS_FILE).exists() and not names_config else []
    return [sys.executable, "-m", "snakemake", *own_config, "--snakefile", str(HOME / "Snakefile"), *resolved]
