"""A tagger's types as evidence of the coarse types."""

import numpy as np
import polars as pl
from numpy.typing import NDArray

from wordkin.entities.groups import membership
from wordkin.entities.recommended.coarse_types import TYPES
from wordkin.entities.text.corpus import Corpus, Indices
from wordkin.entities.text.taggers import load_tagger

_MENTIONS_TAGGED = 3  # of each name
_PRIOR_ODDS = 10  # that an entity's first and last mentions have one tag
_SHARPNESS, _MOST_LOG_ODDS = 2.5, 6


def tagger_log_odds(corpus: Corpus, mentioned: Indices) -> NDArray[np.float32]:
    """For each entity and type, in proportion to its mentions with that tag; all 0 where no tagger ran.

    A tagger counts for less on text where it gives one entity different tags.
    """
    tags = _mention_tags(corpus).str.to_uppercase()
    members = membership(mentioned)
    counts = members @ np.column_stack([tags.is_in(own).fill_null(False) for own in TYPES.values()]).astype(np.float32)
    shares = counts / np.maximum(members @ tags.is_not_null().to_numpy().astype(np.float32), 1)[:, None]
    tagged = pl.DataFrame({"entity": mentioned, "tag": tags}).drop_nulls().group_by("entity")
    ends = tagged.agg(same=pl.first("tag") == pl.last("tag"), count=pl.len()).filter(pl.col("count") > 1)["same"]
    same = int(ends.sum())
    odds = (same + _PRIOR_ODDS) / (len(ends) - same + 1)
    return np.asarray(min(_SHARPNESS * np.log(max(odds, 1)), _MOST_LOG_ODDS) * shares, np.float32)


def _mention_tags(corpus: Corpus) -> pl.Series:
    """Russian's tagger is always installed, so it also types the names that were marked or listed."""
    tags = corpus.tokens.get_column("tag", default=pl.repeat(None, len(corpus.tokens), dtype=pl.String, eager=True))
    tags = tags.gather(corpus.positions)
    if corpus.language != "ru" or tags.count():
        return tags
    mentions = corpus.mentions_in(corpus.sentences).with_row_index("mention").group_by("name").head(_MENTIONS_TAGGED)
    tagger, found = load_tagger("ru", None, lemmas=False), tags.to_list()
    for (text,), own in mentions.group_by("text"):
        entities = tagger(str(text)).ents
        for mention, start, end in own.select("mention", "start", "end").iter_rows():
            # Only a near match: a country within a company's name says nothing of the company.
            overlaps = [(min(end, span.end_char) - max(start, span.start_char), span) for span in entities]
            found[mention] = next((span.label_ for size, span in overlaps if 2 * size >= end - start), None)
    return pl.Series(found, dtype=pl.String)
