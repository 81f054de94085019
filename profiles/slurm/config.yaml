# snakemake --profile profiles/slurm, or wordkin run --profile slurm. See docs/cluster.md.
executor: slurm
jobs: 50
latency-wait: 60
rerun-incomplete: true

default-resources:
  # slurm_account: my-project
  # slurm_partition: short
  disk_mb: 0

set-resources:
  encode_mentions: # runs only with entities.encoder
    gpu: 1
    # slurm_partition: gpu

# A step asks for what its data need, and for twice as much on each retry, but never for more than this.
retries: 2
cores: 8
resources:
  mem_mb: 128000
  runtime: 1440 # minutes
set-resource-scopes:
  runtime: local # a limit on each job, not on their sum

# squeue answers with or without accounting. Use sacct if `scontrol show config` has a MinJobAge under 180 s.
slurm-status-command: squeue
slurm-init-seconds-before-status-checks: 10

# Steps that follow each other queue once, together, for the sum of their times.
groups:
  fit_classes: names
  cluster_names: names
  describe_clusters: names
  map_names: names
  analyse: words
  vectors: words
  overlap: words
  vocabulary: words
  weigh_edges: words
  induce_senses: senses
  disambiguate: senses
  recluster: senses
  take_inventory: by_sense
  cluster_senses: by_sense
  link: by_sense
  choose_k: hypernyms
  project: hypernyms
  link_as_paper: wordnet
  read_previous: wordnet
  review: wordnet
  export: wordnet
  score_concepts: wordnet
  score_links: wordnet
  evaluate: wordnet
  index_wordnet: wordnet
  write_report: wordnet
