# Every corpus of the protocol that has a pinned source. For the other three, see docs/entities-method.md.
entities:
  corpora: [sample, echoes, crossner-ai, crossner-literature, crossner-music, crossner-politics, ler-german, norne]
