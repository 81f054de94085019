# The nearest to the papers' data that can be had. RuWordNet is for non-commercial use only.
entities:
  corpora: [sample, echoes]
ontology:
  dictionaries: [wiktionary, abramov, unldc]
  gold: ruwordnet
