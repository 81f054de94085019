"""From groups of senses to a wordnet: write out the induced senses, and score each word's place in its concept."""

import polars as pl

from wordkin.ontology.model import Concepts, Senses, Wordnet
from wordkin.ontology.recommended.heads import head_first
from wordkin.ontology.recommended.synonyms.evidence import Evidence

_MEMBER = ["concept", "lexeme"]


def make_concepts(members: pl.DataFrame, evidence: Evidence, pairs: pl.DataFrame) -> Wordnet:
    """`members` is `concept, lexeme, number`, with no number for an induced sense."""
    concept_of = members.drop_nulls().sort("number")["concept"]
    stated = evidence.inventory.senses.frame.with_columns(concept_of)
    words = members.select(_MEMBER).unique(maintain_order=True)
    # Each listing of a word, beside each concept of the word; it is `listed` there if its entry has another member.
    listings = evidence.inventory.listings.frame.with_row_index("order")
    listings = listings.join(words, on="lexeme").sort("order", "concept")
    listings = listings.with_columns(
        listed=pl.col("lexeme").n_unique().over("concept", "entry") > 1,
        is_own=concept_of.gather(listings["sense"]) == pl.col("concept"),
    )

    induced = _induced_senses(stated, listings).with_row_index("number", len(stated))
    senses = pl.concat([stated, Senses(induced).frame.with_columns(induced["concept"])])
    senses = senses.drop("score", "inferred").join(_support(listings, pairs), on=_MEMBER, maintain_order="left")
    senses = senses.with_columns(pl.col("pos").drop_nulls().first().over("concept"))

    by_concept = head_first(senses, evidence).group_by("concept", maintain_order=True)
    concepts = by_concept.agg(
        pl.col("pos", "definition", "ili").drop_nulls().first(), senses="number", head=pl.col("lemma").first()
    )
    ili_score = pl.when(pl.col("ili").is_not_null()).then(1.0)
    return Wordnet(
        evidence.language, Senses(senses), Concepts(concepts.with_columns(number="concept", ili_score=ili_score))
    )


def _induced_senses(stated: pl.DataFrame, listings: pl.DataFrame) -> pl.DataFrame:
    """A source that only lists a word has a sense of it in each concept in which it lists it with another word."""
    senses = listings.filter("listed", pl.col("sense").is_null())
    # No source loses a word, and no concept a member.
    for keys in (["lexeme", "source"], _MEMBER):
        known = pl.concat([stated.select(keys), senses.select(keys)])
        missing = listings.join(known, on=keys, how="anti", maintain_order="left")
        # The labels of another use of the word do not hold for this one.
        unlabelled = missing.with_columns(pl.col("labels").list.head(0), pl.col("register") * 0)
        added = unlabelled if keys is _MEMBER else missing
        senses = pl.concat([senses, added.unique(keys, keep="first", maintain_order=True)])
    keys = [*_MEMBER, "source"]
    senses = senses.unique(keys, keep="first").join(stated, on=keys, how="anti").sort("order", "concept")

    # A word is spelled as it is defined, or else most often. Of equals, the last in code order is in lower case.
    uses = listings.with_columns(uses=pl.len().over("lexeme", "lemma"), defined=pl.col("sense").is_not_null())
    spellings = uses.sort("defined", "uses", "lemma").unique("lexeme", keep="last").select("lexeme", "lemma")
    senses = senses.select(*keys, "word", "pos", "labels", "register", "proper")
    return senses.join(spellings, on="lexeme", maintain_order="left")


def _support(listings: pl.DataFrame, pairs: pl.DataFrame) -> pl.DataFrame:
    """`concept, lexeme, score, inferred`. The score is 1 where a source states it, or else the mean with the others."""
    words = listings.with_columns(stated=pl.col("listed") & pl.col("is_own").any().over("concept", "entry"))
    words = words.group_by(_MEMBER).agg(pl.col("listed", "stated").any())
    # In whole numbers, a sum is the same in any order.
    points = (pl.col("score") * 10_000).round().cast(int)
    arcs = [pairs.select(points, lexeme=one, other=other) for one, other in (("first", "second"), ("second", "first"))]
    inside = words.join(pl.concat(arcs).cast(pl.Int64), on="lexeme")
    inside = inside.join(words.rename({"lexeme": "other"}), on=["concept", "other"], how="semi")
    words = words.join(inside.group_by(_MEMBER).agg(pl.col("score").sum()), on=_MEMBER, how="left")
    others = pl.len().over("concept") - 1
    mean = (pl.col("score").fill_null(0) / others / 10_000).round(4)
    score = pl.when(pl.col("stated") | (others == 0)).then(1.0).otherwise(mean)
    return words.select(*_MEMBER, score=score, inferred=(others > 0) & ~pl.col("listed"))
