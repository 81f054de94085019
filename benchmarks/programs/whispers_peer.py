"""`whispers_peer.py MODULE EDGES`: print the seconds that a peer takes to cluster, and its number of clusters."""

import sys
import time
from importlib import import_module
from pathlib import Path

peer, path = sys.argv[1:]
try:
    module = import_module(peer)
except ImportError:
    sys.exit(0)

edges = [(int(a), int(b), float(weight)) for a, b, weight in map(str.split, Path(path).read_text().splitlines())]
if peer == "dlib":
    start = time.perf_counter()
    labels = module.chinese_whispers(edges)
else:
    graph = import_module("networkx").Graph()
    graph.add_weighted_edges_from(edges)
    start = time.perf_counter()
    labels = [label for _, label in module.chinese_whispers(graph, seed=0).nodes(data="label")]
print(time.perf_counter() - start, len(set(labels)))
