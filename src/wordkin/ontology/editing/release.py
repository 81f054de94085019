"""The assembled wordnet under its public ids, and what has changed since an earlier export."""

from collections.abc import Mapping

import polars as pl

from wordkin.formats.records import Concept, Link, Wordnet
from wordkin.ontology.editing.identity import assign_ids, changes
from wordkin.spelling import fold


def release(
    concepts: pl.DataFrame,
    links: pl.DataFrame,
    about: Mapping[str, str],
    sources: list[Mapping[str, str]],
    previous: Wordnet | None,
) -> tuple[Wordnet, pl.DataFrame]:
    grouped = concepts.group_by("concept", maintain_order=True).agg("word", "spelling", pl.first("pos", "corrected"))
    contents = [frozenset(words) for words in grouped["word"].to_list()]
    before = previous.concepts if previous else []
    earlier = {old.id: frozenset(fold(word, about["language"]) for word in old.words) for old in before}
    retired = set(previous.retired if previous else ())
    ids = assign_ids(contents, earlier, retired)

    rows = zip(ids, grouped.select("spelling", "pos", "corrected").iter_rows(), strict=True)
    now = [Concept(own, tuple(words), pos, corrected) for own, (words, pos, corrected) in rows]
    linked = [
        Link(ids[lower], ids[upper], score, tuple(evidence.split(",")), corrected)
        for lower, upper, score, evidence, corrected in links.iter_rows()
    ]
    wordnet = Wordnet(about, sources, now, linked, tuple(sorted(retired | (earlier.keys() - set(ids)))))

    words, words_before = ({concept.id: " | ".join(concept.words) for concept in listed} for listed in (now, before))
    changed = [
        (change, own, old, words.get(own or ""), words_before.get(old or ""))
        for change, own, old in (changes(contents, ids, earlier) if previous else ())
    ]
    columns = dict.fromkeys(("change", "concept", "previous", "words", "previous_words"), str)
    return wordnet, pl.DataFrame(changed, columns, orient="row").sort("change", maintain_order=True)


def concept_rows(wordnet: Wordnet) -> pl.DataFrame:
    rows = [(concept.id, word) for concept in wordnet.concepts for word in concept.words]
    return pl.DataFrame(rows, {"concept": str, "word": str}, orient="row")


def head_rows(wordnet: Wordnet) -> pl.DataFrame:
    rows = [(concept.id, concept.words[0], concept.pos, concept.corrected) for concept in wordnet.concepts]
    return pl.DataFrame(rows, {"concept": str, "head": str, "pos": str, "corrected": bool}, orient="row")


def relation_rows(wordnet: Wordnet) -> pl.DataFrame:
    rows = [
        (link.hyponym, link.hypernym, link.score, ",".join(link.evidence), link.corrected) for link in wordnet.links
    ]
    columns = {"hyponym": str, "hypernym": str, "score": float, "evidence": str, "corrected": bool}
    return pl.DataFrame(rows, columns, orient="row")
