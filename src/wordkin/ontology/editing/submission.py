"""What the Open Multilingual Wordnet (OMW) asks of a wordnet, by its pages "How to join" and "Metadata"."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import polars as pl

# OMW takes these exact strings.
LICENCES = frozenset(
    {
        "wordnet",
        *(
            f"http://opendefinition.org/licenses/cc-{kind}/{at}"
            for kind in ("by", "by-sa")
            for at in ("", "3.0", "4.0")
        ),
        *(
            f"https://creativecommons.org/licenses/{kind}/{at}"
            for kind in ("by", "by-sa")
            for at in ("", "3.0/", "4.0/")
        ),
        "https://creativecommons.org/publicdomain/zero/1.0/",
        "http://opendefinition.org/licenses/odc-by/",
        "http://www.cecill.info/licences/Licence_CeCILL-C_V1-en.html",
        "https://opensource.org/licenses/MIT/",
        "https://opensource.org/licenses/Apache-2.0",
    }
)
COPIED_ROLES = ("dictionary", "is-a pairs", "pivot")  # of the others, nothing is in the exports

_RESTRICTED = re.compile(r"\b(n[cd]|non-?commercial|no-?deriv\w*|proprietary|all rights reserved|research)\b", re.I)
_COPYLEFT = re.compile(r"\b([al]?gpl|gfdl|odbl|gnu)", re.I)
_SHARE_ALIKE = re.compile(r"\bby[- ]sa\b|share-?alike", re.I)
_NO_CONDITIONS = re.compile(r"\bcc[- ]?0\b|public ?domain", re.I)
_ATTRIBUTION = re.compile(r"\b(cc|odc)[- ]by\b|/by/|\b(mit|bsd|apache|wordnet)\b", re.I)
_EXAMPLES = 3

Status = Literal["missing", "note", "ok"]


@dataclass(frozen=True)
class Finding:
    status: Status
    subject: str
    text: str


def check_submission(
    heads: pl.DataFrame, about: Mapping[str, str], unnamed: Mapping[str, str], sources: Sequence[Mapping[str, str]]
) -> list[Finding]:
    """`about` is the setting `lexicon`, and `unnamed` its default. A source has `name, role, citation, licence`."""
    findings = [*_metadata(about, unnamed), *_concepts(heads)]
    for name in dict.fromkeys(source["name"] for source in sources):
        own = [source for source in sources if source["name"] == name]
        findings.append(_source(own[0], any(source["role"] in COPIED_ROLES for source in own), about["licence"]))
    return sorted(findings, key=lambda finding: ("missing", "note", "ok").index(finding.status))


def _metadata(about: Mapping[str, str], unnamed: Mapping[str, str]) -> Iterator[Finding]:
    def asked(key: str, holds: object, wish: str, otherwise: Status = "missing") -> Finding:
        return Finding("ok" if holds else otherwise, f"lexicon.{key}", about[key] if holds else wish)

    short = re.fullmatch(r"[a-z]{3,7}|[a-z]+_[a-z]{2,3}", about["id"])
    yield asked("id", short and about["id"] != unnamed["id"], "choose 3 to 7 lower-case letters of your own")
    yield asked("name", about["name"].strip() not in ("", unnamed["name"]), "give the wordnet's full name")
    yield asked("email", re.fullmatch(r"[^@\s]+@[^@\s]+\.[^@\s]+", about["email"]), "give a contact address")
    example = "https://creativecommons.org/licenses/by-sa/4.0/"
    yield asked("licence", about["licence"] in LICENCES, f"give an address that OMW lists, such as {example}")
    yield asked("version", re.fullmatch(r"\d+(\.\d+)+", about["version"]), 'number it as in "1.0"')
    yield asked("citation", about["citation"].strip(), "say how the wordnet is to be cited")
    yield asked("url", re.fullmatch(r"https?://\S+", about["url"]), "the project's home page is welcome", "note")


def _concepts(heads: pl.DataFrame) -> Iterator[Finding]:
    def some(status: Status, subject: str, rows: pl.DataFrame, text: str) -> Iterator[Finding]:
        if len(rows):
            yield Finding(status, subject, f"{text}: {len(rows):,} ({', '.join(rows['head'].head(_EXAMPLES))})")

    linked, new = heads.drop_nulls("ili"), heads.filter(pl.col("ili").is_null())
    if linked.is_empty():
        yield Finding("missing", "ids", "no concept has an interlingual id; set ontology.pivot")
    else:
        yield Finding("ok", "ids", f"{len(linked):,} of {len(heads):,} concepts have an interlingual id")
    malformed = linked.filter(~pl.col("ili").str.contains(r"^i[1-9]\d*$"))
    yield from some("missing", "ids", malformed, "ids that are not of the form i35545")
    yield from some("note", "ids", linked.filter(pl.col("ili_score") < 1), "ids that nobody has confirmed")
    yield from some("note", "new concepts", new, "concepts with no id, which other languages will not reach")
    undefined = new.filter(pl.col("definition").is_null())
    yield from some("note", "definitions", undefined, "new concepts with no definition, which the index would need")
    yield from some("note", "parts of speech", heads.filter(pl.col("pos").is_null()), "concepts that have none")


def _source(source: Mapping[str, str], copied: bool, ours: str) -> Finding:
    subject, theirs = f"source {source['name']}", source["licence"]
    if not copied:
        text = f"{theirs or 'licence not given'}; it is evidence only, and none of its text is in the package"
        return Finding("note", subject, text)
    if not theirs:
        return Finding("missing", subject, "give its `licence` in the settings, since the package has its content")
    status, consequence = _terms(theirs, ours)
    if not source["citation"] and not _NO_CONDITIONS.search(theirs) and status != "missing":
        status, consequence = "missing", "give its `citation` in the settings, so that it is credited"
    return Finding(status, subject, f"{theirs}; {consequence}")


def _terms(theirs: str, ours: str) -> tuple[Status, str]:
    if _RESTRICTED.search(theirs):
        return "missing", "this is not an open licence, so get its owner's leave or do without it"
    if _COPYLEFT.search(theirs):
        return "missing", "a derived work must keep this licence, which OMW does not list; get leave or do without it"
    if _SHARE_ALIKE.search(theirs):
        return "ok" if _SHARE_ALIKE.search(ours) else "missing", "the wordnet's licence must be CC BY-SA too"
    if _ATTRIBUTION.search(theirs):
        return "missing" if _NO_CONDITIONS.search(ours) else "ok", "the wordnet's licence must keep its credit"
    if _NO_CONDITIONS.search(theirs):
        return "ok", "it sets no conditions"
    return "note", "wordkin does not know these terms; check that they allow the wordnet's licence"
