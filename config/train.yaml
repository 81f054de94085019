# What resources/synonym_model.json is trained on:
#   snakemake results/ontology/synonym_model.json --configfile config/train.yaml
# The synsets of omw-russian are the labels, and the other dictionaries are the input.
entities:
  corpora: []
ontology:
  dictionaries: [wiktionary, abramov, unldc, omw-russian]
  gold: null
