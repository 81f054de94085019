"""Speech transcripts in JSON, as Whisper, whisper.cpp and SoccerNet-Echoes write them: one document a file."""

import json
import re
from collections import deque
from collections.abc import Iterator
from typing import Any

from wordkin.errors import InputError
from wordkin.formats.files import read_text
from wordkin.formats.notes import Notes
from wordkin.formats.records import Document, Source
from wordkin.spelling import tidy

# Whisper gets stuck on one segment, or in a loop of a few. A short segment such as "Messi." recurs by right.
_LOOP_SEGMENTS = 10
_LOOP_WORDS = 4
_ANNOTATIONS = {"label", "labels", "entities", "ents", "spans", "annotations"}


def read(source: Source, name: str, notes: Notes) -> Iterator[Document]:
    kept = []
    recent: deque[list[str]] = deque(maxlen=_LOOP_SEGMENTS)
    for segment in filter(None, map(tidy, _segments(source))):
        words = re.findall(r"\w+", segment.lower())
        if recent and (words == recent[-1] or (len(words) >= _LOOP_WORDS and words in recent)):
            notes.add("repeated segments dropped")
        else:
            kept.append(segment)
        recent.append(words)
    yield Document(name, " ".join(kept))


def _segments(source: Source) -> list[str]:
    try:
        transcript = json.loads(read_text(source))
    except json.JSONDecodeError as error:
        raise InputError(source.path, error.lineno, f"is not JSON ({error.msg})") from None
    except RecursionError:
        raise InputError(source.path, None, "is nested too deeply for a transcript") from None
    match transcript:
        case {"segments": dict(numbered)}:
            # A tool that sorts the keys puts "10" before "2".
            segments = [numbered[key] for key in sorted(numbered, key=lambda key: (len(key), key))]
        case {"segments": list(segments)} | {"transcription": list(segments)}:
            pass
        case list(segments):
            # Annotation tools export such lists too, and their items are documents, with marks that would be lost.
            if any(isinstance(item, dict) and item.keys() & _ANNOTATIONS for item in segments):
                raise InputError(source.path, None, "is not a Whisper transcript; export marked texts as CoNLL or brat")
        case {"text": str()}:
            segments = [transcript]
        case _:
            raise InputError(source.path, None, 'is not a Whisper transcript: it has no "segments"')
    return [_text(segment, number, source) for number, segment in enumerate(segments, 1)]


def _text(segment: Any, number: int, source: Source) -> str:
    match segment:
        case {"text": str(text)} | [_, _, str(text)]:
            return text.encode(errors="replace").decode()  # JSON can spell half a character, which UTF-8 cannot
    raise InputError(source.path, None, f"segment {number} has no text")
