# What resources/pair_model.json is trained on: snakemake results/ontology/pair_model.json --configfile config/train.yaml
# This gold teaches the model, so scores against it mean nothing.
entities:
  corpora: []
ontology:
  dictionaries: [wiktionary, abramov, unldc]
  gold: omw-russian
