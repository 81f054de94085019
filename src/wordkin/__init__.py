"""wordkin finds which words belong together. Each name is imported at its first use, which keeps start-up short."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordkin.api import chinese_whispers, maxmax, mcl, senses, watset
    from wordkin.entities.annotating.annotator import Annotator
    from wordkin.entities.paper.similarity import bag_similarity
    from wordkin.entities.pipeline import NameClasses, cluster_names
    from wordkin.errors import WordkinError
    from wordkin.estimators import ChineseWhispers, MarkovClustering
    from wordkin.formats.abc import read_graph, write_clusters
    from wordkin.graph.csr import Graph
    from wordkin.ontology.induction import induce_wordnet

__all__ = [
    "Annotator",
    "ChineseWhispers",
    "Graph",
    "MarkovClustering",
    "NameClasses",
    "WordkinError",
    "bag_similarity",
    "chinese_whispers",
    "cluster_names",
    "induce_wordnet",
    "maxmax",
    "mcl",
    "read_graph",
    "senses",
    "watset",
    "write_clusters",
]

_MODULES = {
    "api": ("chinese_whispers", "maxmax", "mcl", "senses", "watset"),
    "entities.annotating.annotator": ("Annotator",),
    "entities.paper.similarity": ("bag_similarity",),
    "entities.pipeline": ("NameClasses", "cluster_names"),
    "errors": ("WordkinError",),
    "estimators": ("ChineseWhispers", "MarkovClustering"),
    "formats.abc": ("read_graph", "write_clusters"),
    "graph.csr": ("Graph",),
    "ontology.induction": ("induce_wordnet",),
}


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:  # a type checker would accept any misspelt name

    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"wordkin.{module}"), name)
        raise AttributeError(f"module 'wordkin' has no attribute {name!r}")
