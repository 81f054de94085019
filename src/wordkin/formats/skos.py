"""Our wordnet as SKOS in Turtle. It is streamed, where rdflib would first build the whole graph in memory."""

import re
from pathlib import Path

import polars as pl

from wordkin.formats.by_column import gathered, joined, writable, write_texts
from wordkin.formats.exports import FORMAT_VERSION, Export, credit_line

_PREFIXES = {
    "dct": "http://purl.org/dc/terms/",
    "ili": "http://globalwordnet.org/ili/",
    "lexinfo": "http://www.lexinfo.net/ontology/3.0/lexinfo#",
    "ontolex": "http://www.w3.org/ns/lemon/ontolex#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "wordkin": "urn:wordkin:terms#",
}
_POS = {"n": "lexinfo:noun", "v": "lexinfo:verb", "a": "lexinfo:adjective", "r": "lexinfo:adverb"}
_OPTIONAL = {"citation": "dct:bibliographicCitation", "url": "dct:identifier"}
_ADDRESS = re.compile(r"https?://[\w./~%#?=&:+-]+", re.ASCII)
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r"}
_NEXT = " ;\n    "


def write_skos(export: Export, path: Path) -> None:
    prefixes = {"": f"urn:wordkin:{export.about['id']}:"} | _PREFIXES
    with path.open("wb") as file:
        file.writelines(f"@prefix {prefix}: <{address}> .\n".encode() for prefix, address in prefixes.items())
        file.write(pl.select(_scheme(export)).item().encode())
        write_texts(_concepts(export), _concept_text(export.wordnet.language), file)
        write_texts(export.links, _link_text(), file)
        file.writelines(f"\n:{retired} owl:deprecated true .\n".encode() for retired in export.retired)


def _scheme(export: Export) -> pl.Expr:
    about = {key: _literal(pl.lit(value or None, pl.String)) for key, value in export.about.items()}
    licence = export.about["licence"]
    return _resource(
        "scheme a skos:ConceptScheme",
        _property("dct:title", about["name"]),
        _property("dct:language", _literal(pl.lit(export.wordnet.language))),
        _property("dct:license", pl.lit(f"<{licence}>") if _ADDRESS.fullmatch(licence) else about["licence"]),
        *(_property("dct:source", _literal(pl.lit(credit_line(source)))) for source in export.sources),
        *(_property(name, about[key]) for key, name in _OPTIONAL.items() if key in about),
        _property("owl:versionInfo", about["version"]),
        _property("wordkin:contact", about["email"]),
        _property("wordkin:formatVersion", pl.lit(str(FORMAT_VERSION))),
    )


def _concepts(export: Export) -> pl.DataFrame:
    language, links = export.wordnet.language, export.links
    senses = export.senses.with_columns(place=pl.col("order").rank("dense").over("spelling", "pos"))
    synonyms = senses.filter(pl.col("member").is_first_distinct(), ~pl.col("concept").is_first_distinct())
    example = pl.col("examples").list.first().drop_nulls().first()
    concepts = export.wordnet.concepts.frame.drop("senses")
    for more in (
        gathered(synonyms, "concept", synonyms=_property("skos:altLabel", _literal(pl.col("spelling"), language))),
        gathered(senses, "concept", senses=_property("ontolex:lexicalizedSense", _sense(language))),
        senses.group_by("concept").agg(example=example),
        gathered(links, "hyponym", broader=_property("skos:broader", ":" + pl.col("upper"))),
        gathered(links, "hypernym", narrower=_property("skos:narrower", ":" + pl.col("lower"))),
    ):
        concepts = concepts.join(more, left_on="number", right_on=more.columns[0], how="left", maintain_order="left")
    return concepts


def _concept_text(language: str) -> pl.Expr:
    return _resource(
        pl.col("id") + f" a skos:Concept{_NEXT}skos:inScheme :scheme",
        _property("skos:topConceptOf", pl.when(pl.col("broader").is_null()).then(pl.lit(":scheme"))),
        _property("skos:prefLabel", _literal(pl.col("head"), language)),
        pl.col("synonyms"),
        _property("lexinfo:partOfSpeech", pl.col("pos").replace_strict(_POS, default=None, return_dtype=pl.String)),
        _property(
            "skos:definition", _literal(pl.col("definition")) + "@" + pl.col("definition_language").fill_null(language)
        ),
        _property("wordkin:definitionSource", _literal(pl.col("definition_source"))),
        _property("skos:example", _literal(pl.col("example"), language)),
        _property("skos:exactMatch", "ili:" + pl.col("ili").str.extract(r"^(i[0-9]+)$")),
        _property("wordkin:matchScore", pl.when(pl.col("ili_score") < 1).then(pl.col("ili_score").round(4).cast(str))),
        *map(pl.col, ("broader", "narrower", "senses")),
        _flag("corrected"),
    )


def _sense(language: str) -> pl.Expr:
    """SKOS has no senses, so they are OntoLex's. `wordkin:order` is the place among the word's concepts."""
    return joined(
        pl.format("[ rdfs:label {} ; ", _literal(pl.col("lemma"), language)),
        pl.format("dct:source {} ; wordkin:order {}", _literal(pl.col("source")), "place"),
        " ; skos:definition " + _literal(pl.col("definition"), language),
        " ; skos:example " + _literals("examples", language),
        " ; wordkin:usage " + _literals("labels"),
        pl.when("inferred").then(pl.lit(" ; wordkin:inferred true")),
        " ]",
    )


def _link_text() -> pl.Expr:
    """SKOS has no place for a link's score, so a statement about the link holds it."""
    return _resource(
        pl.format("{}-{} a rdf:Statement", "lower", "upper"),
        _property("rdf:subject", ":" + pl.col("lower")),
        _property("rdf:predicate", pl.lit("skos:broader")),
        _property("rdf:object", ":" + pl.col("upper")),
        _property("wordkin:score", pl.col("score").round(4).cast(str)),
        _property("wordkin:evidence", _literals("evidence")),
        *map(_flag, ("inferred", "instance", "corrected")),
    )


def _resource(opening: pl.Expr | str, *properties: pl.Expr) -> pl.Expr:
    return joined("\n:", opening, *properties, " .\n")


def _property(predicate: str, objects: pl.Expr) -> pl.Expr:
    """Null if there are no objects."""
    return f"{_NEXT}{predicate} " + objects


def _flag(column: str) -> pl.Expr:
    return pl.when(column).then(pl.lit(f"{_NEXT}wordkin:{column} true"))


def _literal(text: pl.Expr, language: str = "") -> pl.Expr:
    return '"' + writable(text).str.replace_many(_ESCAPES) + (f'"@{language}' if language else '"')


def _literals(column: str, language: str = "") -> pl.Expr:
    return pl.col(column).list.eval(_literal(pl.element(), language)).list.join(", ").replace("", None)
