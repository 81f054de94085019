# Every public corpus on which the clusters of names are scored. WiNER-fr has no pinned source: see docs/entities.md.
entities:
  corpora: [sample, echoes, crossner-music, crossner-politics]
