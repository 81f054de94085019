"""Our wordnet in WN-LMF 1.3. `previous.py` reads it back, and `lexicon/lmf.py` reads other people's."""

import json
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path

import polars as pl

from wordkin.formats.by_column import gathered, joined, one_line, write_texts, xml_text
from wordkin.formats.exports import FORMAT_VERSION, Export, checksum, credit_line

DC = "https://globalwordnet.github.io/schemas/dc/"
RETIRED, TYPED = "retired:", "typed"

_PROLOGUE = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "https://globalwordnet.github.io/schemas/WN-LMF-1.3.dtd">
<LexicalResource xmlns:dc="{DC}">
"""
_ABOUT = {"id": "id", "name": "label", "email": "email", "licence": "license", "version": "version"}
_POS = pl.col("pos").fill_null("u").str.replace("^..+", "x")  # the minor parts of speech have names, not letters
_DOUBTED, _ILI_SCORE = pl.col("ili_score") < 1, pl.col("ili_score").round(4).cast(str)
_STATUS = pl.when("corrected").then(pl.lit("corrected"))


def write_lmf(export: Export, path: Path) -> None:
    prefix = f"{export.about['id']}-"
    senses = export.senses.with_columns(key=_word_keys(export.senses["spelling"]))
    senses = senses.with_columns(sense=pl.format(f"{prefix}{{}}-{{}}", "id", "key"))
    with path.open("wb") as file:
        file.write((_PROLOGUE + _lexicon_tag(export)).encode())
        write_texts(_members(senses), _entry_text(prefix), file)
        write_texts(_synsets(export, senses, prefix), _synset_text(prefix), file)
        file.write(b"  </Lexicon>\n</LexicalResource>\n")


def _lexicon_tag(export: Export) -> str:
    attributes = {name: export.about[key] for key, name in _ABOUT.items()} | {
        "language": export.wordnet.language,
        "dc:format": f"wordkin {FORMAT_VERSION}",
        "dc:description": "; ".join(["Induced by wordkin", *(f"uses {credit_line(item)}" for item in export.sources)]),
        "dc:source": json.dumps([dict(source) for source in export.sources], ensure_ascii=False, sort_keys=True),
    }
    attributes |= {name: export.about[name] for name in ("url", "citation") if export.about.get(name)}
    if export.named:
        attributes["dc:relation"] = json.dumps([asdict(concept) for concept in export.named], ensure_ascii=False)
    if export.retired:
        attributes["note"] = " ".join([RETIRED, *export.retired])
    written = pl.select(_attribute(name, pl.lit(value)).alias(name) for name, value in attributes.items()).row(0)
    return "  <Lexicon" + "".join(f"\n   {attribute}" for attribute in written) + ">\n"


def _members(senses: pl.DataFrame) -> pl.DataFrame:
    """A row for each <Sense>, by entry. WN-LMF allows a word one in a synset, so it names all its sources."""
    examples = senses.select("member", "examples", "source").explode("examples", empty_as_null=False)
    examples = examples.with_columns(text=one_line(pl.col("examples"))).drop_nulls("text")
    example = joined("        <Example", _attribute("dc:source", pl.col("source")), ">", xml_text(pl.col("text")))
    quoted = gathered(
        examples.unique(["member", "text"], maintain_order=True), "member", quoted=example + "</Example>\n"
    )
    labels = senses.select("member", "labels").explode("labels", empty_as_null=False)
    marks = senses.group_by("member").agg(pl.col("score").max(), pl.col("inferred").all())
    members = senses.filter(pl.col("member").is_first_distinct())
    members = members.select("member", "sense", "id", "key", "spelling", "order", pos=_POS)
    for more in (quoted, marks, _listed(labels, "labels"), _listed(senses, "source")):
        members = members.join(more, "member", "left")
    entry = pl.col("key") + "-" + pl.col("pos")
    return members.sort("spelling", "pos", "order").with_columns(
        entry=entry, opens=entry.ne_missing(entry.shift()), closes=entry.ne_missing(entry.shift(-1))
    )


def _listed(rows: pl.DataFrame, column: str) -> pl.DataFrame:
    distinct = rows.select("member", column).unique(maintain_order=True)
    return distinct.group_by("member").agg(pl.col(column).str.join("; "))


def _entry_text(prefix: str) -> pl.Expr:
    lemma = joined(_attribute("writtenForm", pl.col("spelling")), _attribute("partOfSpeech", pl.col("pos")))
    return joined(
        pl.when("opens").then(
            joined(f'    <LexicalEntry id="{prefix}', pl.col("entry"), '">\n      <Lemma', lemma, "/>\n")
        ),
        pl.format(f'      <Sense id="{{}}" synset="{prefix}{{}}"', "sense", "id"),
        _attribute("dc:source", pl.col("source")),
        _attribute("dc:type", pl.col("labels")),
        _attribute("confidenceScore", pl.when(pl.col("score") < 1).then(pl.col("score").round(4).cast(str))),
        _attribute("status", pl.when("inferred").then(pl.lit("inferred"))),
        (">\n" + pl.col("quoted") + "      </Sense>\n").fill_null("/>\n"),
        pl.when("closes").then(pl.lit("    </LexicalEntry>\n")),
    )


def _synsets(export: Export, senses: pl.DataFrame, prefix: str) -> pl.DataFrame:
    concepts = export.wordnet.concepts.frame.drop("senses").rename({"number": "concept"})
    members = senses.filter(pl.col("member").is_first_distinct())
    for more in (
        gathered(members, "concept", members=" " + pl.col("sense")),
        gathered(_definitions(export, senses), "concept", definitions=_definition_text()),
        gathered(export.links, "hyponym", upwards=_relation("hypernym", prefix + pl.col("upper"))),
        gathered(export.links, "hypernym", downwards=_relation("hyponym", prefix + pl.col("lower"))),
    ):
        concepts = concepts.join(more, left_on="concept", right_on=more.columns[0], how="left", maintain_order="left")
    best = pl.col("ili_score").fill_null(1).rank("ordinal", descending=True).over("ili") == 1  # WN-LMF allows one
    typed = pl.col("id").is_in(export.typed_ilis)
    return concepts.with_columns(ili=pl.when(best).then("ili")).with_columns(
        written_ili=pl.when(typed).then(pl.lit(TYPED)).otherwise("ili")
    )


def _synset_text(prefix: str) -> pl.Expr:
    return joined(
        pl.format(f'    <Synset id="{prefix}{{}}"', "id"),
        _attribute("ili", pl.col("ili").fill_null("")),
        pl.format(' partOfSpeech="{}" members="{}"', _POS, pl.col("members").str.strip_prefix(" ")),
        _attribute("dc:relation", pl.col("written_ili")),
        _attribute("confidenceScore", pl.when(pl.col("ili").is_not_null(), _DOUBTED).then(_ILI_SCORE)),
        _attribute("status", _STATUS),
        ">\n",
        *map(pl.col, ("definitions", "upwards", "downwards")),
        "    </Synset>\n",
    )


def _definitions(export: Export, senses: pl.DataFrame) -> pl.DataFrame:
    """Each concept's own definition, then the other ones of its senses."""
    text, concepts = one_line(pl.col("definition")), export.wordnet.concepts.frame
    typed = pl.col("id").is_in(export.typed_definitions)
    own = concepts.select("definition_source", "definition_language", concept="number", text=text, typed=typed)
    given = senses.select("concept", "sense", "source", text=text).drop_nulls("text")
    given = given.unique(["concept", "text"], keep="first", maintain_order=True)
    first = own.drop_nulls("text").join(given, ["concept", "text"], "left", maintain_order="left")
    rest = given.join(own, ["concept", "text"], "anti", maintain_order="left").with_columns(typed=False)
    rows = pl.concat([first, rest], how="diagonal")
    rows = rows.with_columns(*concepts.select("head", "id")[rows["concept"]], checksum=_checksums(rows["text"]))
    # WN-LMF wants no two synsets defined alike, and dictionaries define thousands of words as "a surname".
    by_head = one_line(pl.col("head"))
    by_id = pl.when(pl.len().over("text", "head") > 1).then(by_head + ", " + pl.col("id")).otherwise(by_head)
    return rows.with_columns(title=pl.when(pl.col("text").is_duplicated()).then(by_id))


def _checksums(texts: pl.Series) -> pl.Series:
    return pl.Series(list(map(checksum, texts.to_list())), dtype=pl.String)


def _definition_text() -> pl.Expr:
    return joined(
        "      <Definition",
        _attribute("language", pl.col("definition_language")),
        _attribute("status", pl.when(pl.col("definition_source").is_not_null()).then(pl.lit("inferred"))),
        _attribute("sourceSense", pl.col("sense")),
        _attribute(
            "dc:source", pl.when("typed").then(pl.lit(TYPED)).otherwise(pl.coalesce("definition_source", "source"))
        ),
        _attribute("dc:identifier", pl.when(~pl.col("typed")).then("checksum")),
        _attribute("dc:title", pl.col("title")),
        ">",
        xml_text(joined(pl.col("text"), " (" + pl.col("title") + ")")),
        "</Definition>\n",
    )


def _relation(kind: str, target: pl.Expr) -> pl.Expr:
    return joined(
        '      <SynsetRelation relType="',
        pl.when("instance").then(pl.lit("instance_")),
        pl.format(f'{kind}" target="{{}}" confidenceScore="{{}}"', target, pl.col("score").round(4)),
        _attribute("dc:source", pl.col("evidence").list.join("; ")),
        _attribute("status", _STATUS.when("inferred").then(pl.lit("inferred"))),
        "/>\n",
    )


def _word_keys(words: pl.Series) -> pl.Series:
    """An XML id cannot hold every character of a word. A hash can, and stays the same from export to export."""
    distinct = words.unique()
    keys = [f"w{sha256(word).hexdigest()[:14]}" for word in distinct.cast(pl.Binary).to_list()]
    return words.replace_strict(distinct, keys, return_dtype=pl.String)


def _attribute(name: str, value: pl.Expr) -> pl.Expr:
    """Null if the value is."""
    return f' {name}="' + xml_text(value) + '"'
