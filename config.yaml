# Every setting, at its default. Put your changes in a file of your own and pass it with --configfile:
# mappings are merged over these, and lists are replaced. config/README.md explains each setting.

seed: 0
mirror: null # a folder laid out SOURCE/FILE, read before any download

entities:
  corpora: # [] turns this pipeline off
    - sample # a name from resources/sources.yaml
    # - {name: mine, path: reports/, format: text, language: fr, labels: names.tsv}
  classes: auto # or how many classes to cut the tree of names into
  encoder: null # or a Hugging Face model's name or folder, with the `neural` extra
  shards: 1 # jobs over which a corpus is tagged
  features: # of the paper's method
    n: 3 # tokens in an n-gram
    window: 4 # tokens on each side of a mention
    unit: word # or lemma, which needs a spaCy model
  p: 5 # exponent of the power scalar
  q: 3 # exponent of the power kernels
  inflation: 1.5 # of MCL in the paper's cells
  sweep: # the grid of results/entities/sweep.tsv
    p: [1, 2, 3, 5, 8]
    q: [1, 2, 3, 5]
    inflation: [1.2, 1.5, 2, 3]
  methods: [] # your own: {name, similarity: my.py:function}, {name, clustering: …} or {name, clusters: FILE}

ontology:
  language: ru
  dictionaries: [wiktionary, abramov] # or {name, path, format}; also unldc; [] turns this pipeline off
  hypernyms: [wiktionary] # is-a pairs; may be empty
  vectors: navec-news # or {path, format}, or null
  gold: holdout # or ruwordnet, or {path, format}, or null
  holdout: {source: wiktionary, share: 0.5} # the dictionary to score against, and the share of words hidden
  infer: true # false: only the synonyms and links that a source states
  edge_weights: count # or ones, or cosine; for the paper's methods and Watset
  baselines: # scored beside the paper's method and the recommended one; watset-LOCAL-GLOBAL
    [unclustered, cw-top, cw-lin, cw-log, maxmax,
     watset-original, watset-cw-cw, watset-cw-mcl, watset-mcl-cw, watset-mcl-mcl]
  seeds: 5 # runs of each clustering method
  largest_concept: 300 # larger concepts are counted, and left out of the scores
  projection:
    clusters: [1, 2, 5, 10, 20, 40] # the values of k to choose from
    ridge: 1.0
    neighbours: 10 # of each projection, for linking
  link_threshold: 0.2 # the lowest score of a link in the wordnet
  pivot: null # a wordnet to link the concepts to: wordnet-3.0, or {path, format, language}
  translations: [] # bilingual lists, as evidence for those links: mueller, or {path, format, language}
  expand: false # true: a word also gains each further sense of the pivot that its translations make likely
  encoder: null # or a multilingual sentence encoder for those links, with the `neural` extra
  shards: 1 # jobs over which definitions are encoded
  pivot_gold: null # to score the links against: pawn, or a linked wordnet as {path, format}
  lexicon: # how the exports name themselves
    id: wordkin
    name: A wordnet induced by wordkin
    version: "1.0"
    licence: https://creativecommons.org/licenses/by-sa/4.0/
    email: ""
    citation: ""
    url: ""
  corrections: null # a table of your corrections, kept outside results/: a path, or {path, encoding, sheet, columns}
  previous: null # an earlier wordnet.xml, whose concept ids are inherited
  methods: [] # your own: {name, clustering: my.py:function} or {name, clusters: FILE}
