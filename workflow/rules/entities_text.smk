# From a corpus's files to its mentions, one job a shard, and to its names' vectors.


wildcard_constraints:
    corpus="|".join(CORPORA) or "(?!)",
    shard=r"\d+",


rule cut_into_tokens:
    input:
        files=lambda wildcards: SHARD_FILES[wildcards.corpus][int(wildcards.shard)],
        labels=corpus_labels,
        stamp=stamp("cut_into_tokens"),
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
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        source=corpus_source,
        labels=corpus_setting("labels"),
        shards=SHARDS,
        tagger=corpus_setting("tagger"),
        lemmas=ENTITIES["features"]["unit"] == "lemma",
    script:
        "../../scripts/entities/cut_into_tokens.py"


rule obtain_encoder:
    input:
        folder=[given(ENCODER_FOLDER)] if ENTITIES["encoder"] and ENCODER_FOLDER.is_dir() else [],
        stamp=stamp("obtain_encoder"),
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
        tokens=all_shards("tokens.tsv"),
        encoder=rules.obtain_encoder.output.folder,
        stamp=stamp("encode_mentions"),
    output:
        vectors="results/entities/{corpus}/encoded.npy",
    log:
        "results/logs/encode_mentions/{corpus}.log",
    benchmark:
        "results/benchmarks/encode_mentions/{corpus}.tsv"
    conda:
        "../../envs/neural.yaml"
    threads: 4
    resources:
        mem_mb=memory(2500, 20),
        runtime=minutes(60),
    params:
        language=corpus_setting("language"),
    script:
        "../../scripts/entities/encode_mentions.py"
