"""XML read element by element, in bounded memory, with entities refused."""

import tarfile
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import IO, Any, cast
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import XMLParser

from wordkin.errors import InputError
from wordkin.formats.files import ending, open_bytes
from wordkin.spelling import tidy

MAX_ELEMENT = 5_000_000  # bytes of one entry, synset or relation
MAX_DEPTH = 100
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"

_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
_BLOCK = 1 << 14


class Node(Element):
    """An element whose tag has no namespace."""

    path: Path
    line: int
    language: str | None  # by the nearest xml:lang

    def required(self, name: str) -> str:
        """An attribute that the format requires."""
        if not self.get(name):
            raise InputError(self.path, self.line, f"a <{self.tag}> has no {name}")
        return self.attrib[name]

    def below(self, path: str) -> list["Node"]:
        return cast(list[Node], self.findall(path))

    def texts(self, path: str) -> tuple[str, ...]:
        """The texts that the path leads to, without their inner markup."""
        return tuple(filter(None, (tidy("".join(node.itertext())) for node in self.findall(path))))


class _Collector:
    """The parser's target. It takes each wanted element out of the tree as it closes."""

    def __init__(self, path: Path, tags: Collection[str], outermost: bool) -> None:
        self._path, self._tags, self._outermost = path, tags, outermost
        self._tree = TreeBuilder(element_factory=Node)
        self._open: list[Node] = []
        self.closed: list[Node] = []
        self.data = self._tree.data
        self.parser: Any = XMLParser(target=self)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        node = cast(Node, self._tree.start(tag.rpartition("}")[2], attributes))
        node.path, node.line = self._path, self.parser.parser.CurrentLineNumber
        node.language = attributes.get(_XML_LANG, self._open[-1].language if self._open else None)
        self._open.append(node)
        if len(self._open) > MAX_DEPTH:
            raise InputError(self._path, node.line, f"its elements are nested over the limit of {MAX_DEPTH} deep")

    def end(self, _: str) -> None:
        node = self._open.pop()
        self._tree.end(node.tag)
        if node.tag in self._tags and not (self._outermost and any(outer.tag == node.tag for outer in self._open)):
            self.closed.append(node)
            if self._open:
                del self._open[-1][-1]


def read_elements(path: Path, tags: Collection[str], outermost: bool = False) -> Iterator[Node]:
    """Each element with one of the tags, as it closes, in a file or in the XML files of a tar archive.

    With `outermost`, one that stands inside another of its tag stays there.
    """
    with open_bytes(path) as file:
        if ending(path) != ".tar":
            yield from _parse(file, path, tags, outermost)
            return
        try:
            with tarfile.open(fileobj=file, mode="r|") as archive:
                for member in archive:
                    name = Path(member.name)
                    if member.isfile() and name.suffix.lower() == ".xml" and not name.name.startswith("."):
                        yield from _parse(
                            cast(IO[bytes], archive.extractfile(member)), path / name.name, tags, outermost
                        )
        except tarfile.TarError as error:
            raise InputError(path, None, f"is cut short, or is not a tar archive ({error})") from None


def _parse(file: IO[bytes], path: Path, tags: Collection[str], outermost: bool) -> Iterator[Node]:
    collector = _Collector(path, tags, outermost)
    held = 0  # bytes read since an element was last let go
    try:
        while block := file.read(_BLOCK):
            collector.parser.feed(block)
            held = 0 if collector.closed else held + len(block)
            if held > MAX_ELEMENT:
                cause = f"has an element over the limit of {MAX_ELEMENT:,} bytes, or is in another format"
                raise InputError(path, None, cause)
            yield from collector.closed
            collector.closed.clear()
        collector.parser.close()
        yield from collector.closed
    except InputError:
        raise
    except ParseError as error:
        raise InputError(path, error.position[0], f"is not well-formed XML ({str(error).partition(':')[0]})") from None
    except DefusedXmlException:
        raise InputError(path, None, "declares XML entities, which are not read; write their text out") from None
    except (LookupError, ValueError) as error:
        raise InputError(path, 1, f"declares an encoding that is not read ({error}); save it as UTF-8") from None
