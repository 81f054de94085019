# The default dictionaries, linked to WordNet 3.0 and scored on PAWN's judged pairs: see docs/linking.md.
entities:
  corpora: []
ontology:
  pivot: wordnet-3.0
  translations: [mueller]
  expand: true
  pivot_gold: pawn
