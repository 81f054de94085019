"""XML read element by element, with entities refused."""

from collections.abc import Collection, Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from wordkin.errors import InputError
from wordkin.formats.files import open_bytes


def read_elements(path: Path, tags: Collection[str]) -> Iterator[Element]:
    """Each element with one of the tags, as it closes. It is emptied afterwards, which keeps memory small."""
    with open_bytes(path) as file:
        try:
            for _, element in iterparse(file):
                if element.tag in tags:
                    yield element
                    element.clear()
        except ParseError as error:
            raise InputError(path, error.position[0], f"is not well-formed XML ({error.msg.split(':')[0]})") from None
        except DefusedXmlException:
            raise InputError(path, None, "declares XML entities, which are not read; write their text out") from None
        except (LookupError, ValueError) as error:
            raise InputError(path, 1, f"declares an encoding that is not read ({error}); save it as UTF-8") from None


def attribute(element: Element, name: str, path: Path) -> str:
    """An attribute that the format requires."""
    if name not in element.attrib:
        raise InputError(path, None, f"a <{element.tag}> has no {name}")
    return element.attrib[name]
