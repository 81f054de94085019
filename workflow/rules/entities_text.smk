# From a corpus's files to its mentions and their vectors, one job a shard.

from wordkin.entities.shards import shard_files
from wordkin.formats.corpora import corpus_format
from wordkin.formats.records import Source

SHARDS = ENTITIES["shards"]
ENCODER_FOLDER = Path(ENTITIES["encoder"] or "").expanduser()


def dealt_files(entry):
    """Each shard's files. A source that is yet to be obtained stands for all of its own."""
    if entry["path"].startswith("results/sources/"):
        return [[entry["path"]]] * SHARDS
    try:
        entry["format"] = corpus_format(Source.from_entry(entry))
        return [list(map(str, files)) for files in shard_files(Source.from_entry(entry), SHARDS)]
    except WordkinError as error:
        sys.exit(f"{ERROR_MARK}{error}")


SHARD_FILES = {name: dealt_files(entry) for name, entry in CORPORA.items()}


def corpus_setting(key):
    return lambda wildcards: CORPORA[wildcards.corpus].get(key)


def corpus_source(wildcards):
    entry = CORPORA[wildcards.corpus]
    return {key: entry[key] for key in Source.__dataclass_fields__ if key in entry}


def corpus_labels(wildcards):
    return [labels] if (labels := CORPORA[wildcards.corpus].get("labels")) else []


def all_shards(file):
    return lambda wildcards: [f"results/entities/{wildcards.corpus}/shards/{shard}/{file}" for shard in range(SHARDS)]


wildcard_constraints:
    corpus="|".join(CORPORA) or "(?!)",
    shard=r"\d+",


rule cut_into_tokens:
    input:
        files=lambda wildcards: SHARD_FILES[wildcards.corpus][int(wildcards.shard)],
        labels=corpus_labels,
    output:
        tokens="results/entities/{corpus}/shards/{shard}/tokens.tsv",
        marks="results/entities/{corpus}/shards/{shard}/marks.tsv",
    log:
        "results/logs/cut_into_tokens/{corpus}/{shard}.log",
    benchmark:
        "results/benchmarks/cut_into_tokens/{corpus}/{shard}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(1500, 40),
        runtime=minutes(5, 2),
    params:
        source=corpus_source,
        shards=SHARDS,
        tagger=corpus_setting("tagger"),
        lemmas=ENTITIES["features"]["unit"] == "lemma",
    script:
        "../../scripts/entities/cut_into_tokens.py"


rule obtain_encoder:
    input:
        folder=[str(ENCODER_FOLDER)] if ENTITIES["encoder"] and ENCODER_FOLDER.is_dir() else [],
    output:
        folder=directory("results/models/encoder"),
    log:
        "results/logs/obtain_encoder.log",
    benchmark:
        "results/benchmarks/obtain_encoder.tsv"
    localrule: True
    conda:
        "../../envs/neural.yaml"
    threads: 1
    resources:
        mem_mb=memory(3000),
        runtime=minutes(30),
    params:
        model=lambda wildcards: ENTITIES["encoder"],
    script:
        "../../scripts/entities/obtain_encoder.py"


rule encode_mentions:
    input:
        tokens=rules.cut_into_tokens.output.tokens,
        encoder=rules.obtain_encoder.output.folder,
    output:
        vectors="results/entities/{corpus}/shards/{shard}/vectors.npy",
    log:
        "results/logs/encode_mentions/{corpus}/{shard}.log",
    benchmark:
        "results/benchmarks/encode_mentions/{corpus}/{shard}.tsv"
    conda:
        "../../envs/neural.yaml"
    threads: 4
    resources:
        mem_mb=memory(2000, 2),
        runtime=minutes(60),
    params:
        language=corpus_setting("language"),
    script:
        "../../scripts/entities/encode_mentions.py"
