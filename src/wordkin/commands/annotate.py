"""`wordkin annotate`: marks the names in any texts with the classes that a run found."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from wordkin.commands.runs import results_of
from wordkin.entities.annotating.annotator import Annotator
from wordkin.errors import WordkinError
from wordkin.formats.annotations import WRITERS
from wordkin.formats.corpora import FORMATS
from wordkin.formats.records import Source


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("texts", nargs="+", type=Path, metavar="TEXTS", help="files or folders, in any corpus format")
    parser.add_argument("--run", type=Path, default=Path(), metavar="FOLDER", help="a finished run, or its model.npz")
    parser.add_argument("--corpus", help="whose classes to use, if the run has several corpora")
    parser.add_argument("--format", choices=WRITERS, default="conll", help="of the output (default: %(default)s)")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT", help="a file; for brat, a folder")
    parser.add_argument("--known-only", action="store_true", help="mark only the run's own names, with no tagger")
    parser.add_argument("--input-format", choices=FORMATS, help="of the texts (default: by their endings)")
    parser.add_argument("--encoding", help="of the texts (default: UTF-8)")
    parser.add_argument("--column", help="the heading of the texts, if they are in a table")


def main(arguments: Namespace) -> None:
    for path in arguments.texts:
        if not path.exists():
            raise WordkinError(f"{path} does not exist")
        if arguments.output.resolve().is_relative_to(path.resolve()):
            raise WordkinError(f"{arguments.output} would be among the texts in {path}; name a place outside them")
    columns = [arguments.column] if arguments.column else []
    sources = [
        Source(path, arguments.input_format, encoding=arguments.encoding, columns=columns) for path in arguments.texts
    ]
    annotator = Annotator.load(_model(arguments.run, arguments.corpus))
    annotator.export(sources, arguments.output, arguments.format, arguments.known_only)


def _model(run: Path, corpus: str | None) -> Path:
    if run.is_file():
        return run
    models = {path.parent.name: path for path in sorted(results_of(run).glob("entities/*/model.npz"))}
    if not models:
        raise WordkinError(f"{run} has no classes of names; run `wordkin run` there first, or name another with --run")
    if corpus not in models and (corpus or len(models) > 1):
        raise WordkinError(f"choose one of the run's corpora with --corpus: {', '.join(models)}")
    return models[corpus or next(iter(models))]
