"""Writes annotated texts for other tools. Offsets count the characters (code points) of the user's own text."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from xml.etree import ElementTree

from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab

from wordkin.errors import WordkinError


class Token(NamedTuple):
    start: int
    end: int
    sentence: int


class Mention(NamedTuple):
    """It starts and ends with tokens. `name` is `text[start:end]` with composed accents and single spaces."""

    start: int
    end: int
    name: str
    entity: str
    label: str
    confidence: float | None


class Annotated(NamedTuple):
    name: str
    text: str
    tokens: list[Token]
    mentions: list[Mention]


def write_annotations(documents: Iterable[Annotated], path: str | Path, format: str) -> None:
    """Write one file, or for brat one folder, which appears only once it is whole."""
    path = Path(path)
    if format not in WRITERS:
        raise WordkinError(f"the format must be one of {', '.join(WRITERS)}, not {format!r}")
    if path.is_dir() and (format != "brat" or any(path.iterdir())):
        raise WordkinError(f"{path} is a folder that exists; name a new {'folder' if format == 'brat' else 'file'}")
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".partial.", dir=path.parent) as scratch:
        WRITERS[format](documents, Path(scratch, path.name))
        for written in sorted(Path(scratch).iterdir()):
            written.replace(path.parent / written.name)


def plain_label(label: str) -> str:
    """A label that CoNLL's columns and brat's types can hold.

    >>> plain_label("home town (FR)")
    'home_town_FR'
    """
    return "_".join(re.findall(r"[\w-]+", label)) or "name"


def _write_conll(documents: Iterable[Annotated], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        for document in documents:
            file.write("-DOCSTART- -X- O O\n\n")
            tagged = zip(document.tokens, _iob2(document), strict=True)
            for _, sentence in groupby(tagged, lambda pair: pair[0].sentence):
                words = (("".join(document.text[token.start : token.end].split()), tag) for token, tag in sentence)
                file.writelines([*(f"{word} {tag}\n" for word, tag in words), "\n"])


def _iob2(document: Annotated) -> Iterator[str]:
    starts, mention = {mention.start: mention for mention in document.mentions}, None
    for token in document.tokens:
        mention = starts.get(token.start, mention)
        if mention is None or token.start >= mention.end:
            yield "O"
        else:
            yield f"{'B' if token.start == mention.start else 'I'}-{plain_label(mention.label)}"


def _write_spacy(documents: Iterable[Annotated], path: Path) -> None:
    vocab = Vocab()
    attributes = ("ORTH", "SENT_START", "ENT_IOB", "ENT_TYPE", "ENT_ID")
    DocBin(attributes, store_user_data=True, docs=(spacy_doc(document, vocab) for document in documents)).to_disk(path)


def spacy_doc(document: Annotated, vocab: Vocab) -> Doc:
    """A document whose text is exactly the user's: what lies between tokens, beyond one space, is a token too."""
    text, sentences = document.text, {token.start: token.sentence for token in document.tokens}
    cuts = sorted({0, len(text), *(cut for token in document.tokens for cut in (token.start, token.end))})
    words: list[str] = []
    spaces: list[bool] = []
    opens: list[bool | int | None] = []
    sentence = min(sentences.values(), default=0)
    for start, end in pairwise(cuts):
        if words and start not in sentences and text[start] == " ":
            spaces[-1], start = True, start + 1
        if start < end:
            opens.append(not words or sentences.get(start, sentence) != sentence)
            words.append(text[start:end])
            spaces.append(False)
            sentence = sentences.get(start, sentence)
    doc = Doc(vocab, words, spaces, sent_starts=opens, user_data={"document": document.name})
    marks = [doc.char_span(start, end, label, span_id=entity) for start, end, _, entity, label, _ in document.mentions]
    doc.set_ents([mark for mark in marks if mark])
    return doc


def _write_brat(documents: Iterable[Annotated], folder: Path) -> None:
    folder.mkdir()
    labels = set()
    for document in documents:
        parts = re.split(r"[/\\]", document.name.removesuffix(".txt").replace("#", "-"))
        stem = folder.joinpath(*(part if part.strip(".") else "_" for part in parts))
        stem.parent.mkdir(parents=True, exist_ok=True)
        with Path(f"{stem}.txt").open("x", encoding="utf-8", newline="") as file:
            file.write(document.text)
        marks = (_brat_mark(number, mention, document.text) for number, mention in enumerate(document.mentions, 1))
        Path(f"{stem}.ann").write_text("".join(marks), "utf-8", newline="")
        labels |= {plain_label(mention.label) for mention in document.mentions}
    sections = ["[entities]", *sorted(labels), "[relations]", "[events]", "[attributes]", ""]
    (folder / "annotation.conf").write_text("\n".join(sections), "utf-8")


def _brat_mark(number: int, mention: Mention, text: str) -> str:
    """No mark of brat's crosses a line end, so a wrapped name is written in fragments."""
    parts = list(re.compile(r"\S(?:[^\t-\r\x1c-\x1e\x85\u2028\u2029]*\S)?").finditer(text, mention.start, mention.end))
    bounds = ";".join(f"{part.start()} {part.end()}" for part in parts)
    return f"T{number}\t{plain_label(mention.label)} {bounds}\t{' '.join(part[0] for part in parts)}\n"


def _write_label_studio(documents: Iterable[Annotated], path: Path) -> None:
    """The tasks, with the names as predictions; and beside them the project's labelling interface."""
    labels = set()
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write("[")
        for number, document in enumerate(documents):
            file.write((",\n" if number else "\n") + json.dumps(_task(document), ensure_ascii=False))
            labels |= {mention.label for mention in document.mentions}
        file.write("\n]\n")
    view = ElementTree.Element("View")
    choices = ElementTree.SubElement(view, "Labels", name="label", toName="text")
    choices.extend([ElementTree.Element("Label", value=label) for label in sorted(labels)])
    ElementTree.SubElement(view, "Text", name="text", value="$text")
    ElementTree.indent(view)
    ElementTree.ElementTree(view).write(f"{path}.xml", "utf-8", xml_declaration=False)


def _task(document: Annotated) -> dict[str, object]:
    regions = [
        {
            "id": f"m{start}",
            "from_name": "label",
            "to_name": "text",
            "type": "labels",
            **({} if confidence is None else {"score": confidence}),
            "value": {"start": start, "end": end, "text": document.text[start:end], "labels": [label]},
        }
        for start, end, _, _, label, confidence in document.mentions
    ]
    prediction = {"model_version": "wordkin", "result": regions}
    return {"data": {"text": document.text, "document": document.name}, "predictions": [prediction]}


WRITERS: dict[str, Callable[[Iterable[Annotated], Path], None]] = {
    "conll": _write_conll,
    "spacy": _write_spacy,
    "brat": _write_brat,
    "label-studio": _write_label_studio,
}
