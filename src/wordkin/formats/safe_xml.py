"""XML read element by element, in bounded memory, with entities refused."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import BinaryIO
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from wordkin.errors import InputError
from wordkin.formats.files import open_bytes

MAX_ELEMENT = 5_000_000  # bytes of one entry, synset or relation


class _MeteredFile:
    """Counts the bytes read since the parser last let go of an element."""

    def __init__(self, file: BinaryIO, path: Path) -> None:
        self._file, self._path = file, path
        self.held = 0

    def read(self, size: int = -1) -> bytes:
        block = self._file.read(size)
        self.held += len(block)
        if self.held > MAX_ELEMENT:
            cause = f"has an element over the limit of {MAX_ELEMENT:,} bytes, or is in another format"
            raise InputError(self._path, None, cause)
        return block


def read_elements(path: Path, tags: Collection[str]) -> Iterator[Element]:
    """Each element with one of the tags, as it closes. It is emptied afterwards."""
    with open_bytes(path) as file:
        metered = _MeteredFile(file, path)
        try:
            for _, element in iterparse(metered):
                if element.tag in tags:
                    yield element
                    element.clear()
                    metered.held = 0
        except InputError:
            raise
        except ParseError as error:
            cause = f"is not well-formed XML ({str(error).partition(':')[0]})"
            raise InputError(path, error.position[0], cause) from None
        except DefusedXmlException:
            raise InputError(path, None, "declares XML entities, which are not read; write their text out") from None
        except (LookupError, ValueError) as error:
            raise InputError(path, 1, f"declares an encoding that is not read ({error}); save it as UTF-8") from None


def attribute(element: Element, name: str, path: Path) -> str:
    """An attribute that the format requires."""
    if name not in element.attrib:
        raise InputError(path, None, f"a <{element.tag}> has no {name}")
    return element.attrib[name]
