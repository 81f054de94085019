"""Link Princeton WordNet's nouns by their glosses alone, and score the links against its own hierarchy.

    python benchmarks/glosses.py /usr/share/wordnet

No English went into the link model, and here people have fixed the right sense. A link counts as right if its
hypernym is any ancestor, which is a lower bound: a true link that WordNet lacks counts as wrong.
"""

import sys
from functools import cache
from pathlib import Path

import networkx as nx
import numpy as np
import polars as pl
from hierarchy import THRESHOLD, first_headwords
from link_model import RESOURCES
from timing import markdown

from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.records import Source
from wordkin.ontology.model import Concepts, Sense, Senses, StatedLinks, Wordnet
from wordkin.ontology.recommended.hypernyms.choice import LinkModel
from wordkin.ontology.recommended.hypernyms.dictionary import Dictionary
from wordkin.ontology.recommended.link import link


def main(folder: Path) -> None:
    lexicon = read_lexicon(Source(folder, "wndb", "en"), "gold")
    rows = [
        Sense(0, s.word.lower(), s.word, "glosses", synset.pos, s.rank, s.definition, proper=s.proper, synset=place)
        for place, synset in enumerate(lexicon.synsets)
        for s in synset.senses
    ]
    senses = Senses(Senses.of(rows).frame.sort("word", "pos", "rank").drop("number").with_row_index("number"))
    concepts = senses.frame.group_by(number="synset").agg(senses="number", head=pl.first("lemma")).sort("number")
    wordnet, stated = Wordnet("en", senses, Concepts(concepts)), StatedLinks.of()
    no_vectors = pl.DataFrame(schema={"word": str, "found_by": str}), np.zeros((0, 0), np.float32)
    model = LinkModel.load(RESOURCES / "link_model.json")
    ours = link(wordnet, stated, no_vectors, model, infer=True, threshold=THRESHOLD).links.frame

    gold = nx.DiGraph(lexicon.links)
    ancestors = cache(lambda synset: nx.descendants(gold, synset))

    def row(name: str, links: pl.DataFrame) -> dict[str, str]:
        ends = set(links.select("hyponym", "hypernym").rows())
        right = [high in ancestors(low) for low, high in ends if low in gold and lexicon.synsets[low].pos == "n"]
        return {"": name, "links": f"{len(right):,}", "right": f"{sum(right) / max(1, len(right)):.0%}"}

    rows = [row("the first headword, at its first sense", first_headwords(Dictionary.of(wordnet, stated)))]
    rows.append(row("recommended", ours))
    for low, high in ((0.2, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 1)):
        rows.append(row(f"of these, scored {low} to {high}", ours.filter(pl.col("score").is_between(low, high))))
    print(markdown(rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
