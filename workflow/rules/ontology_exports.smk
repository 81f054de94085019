# From the learned wordnet to its users: corrections, lasting ids and exports. The scores never see a correction.

from wordkin.running.registry import credit


rule read_previous:
    """Apart from `export`, so that new corrections do not wait for the XML to be parsed again."""
    input:
        lmf=given(ONTOLOGY["previous"]),
        stamp=stamp("read_previous"),
    output:
        concepts="results/ontology/read/previous.parquet",
    log:
        "results/logs/read_previous.log",
    benchmark:
        "results/benchmarks/read_previous.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(300, per_input_mb=5),
        runtime=minutes(5, per_input_mb=0.02),
    script:
        "../../scripts/ontology/read_previous.py"


rule export:
    input:
        senses=FINISHED[0],
        concepts=FINISHED[1],
        links=FINISHED[2],
        corrections=given(ONTOLOGY["corrections"]),
        previous=rules.read_previous.output.concepts if ONTOLOGY["previous"] else [],
        stamp=stamp("export"),
    output:
        senses="results/ontology/senses.tsv",
        concepts="results/ontology/concepts.tsv",
        heads="results/ontology/heads.tsv",
        relations="results/ontology/relations.tsv",
        changes="results/ontology/changes.tsv",
        unapplied="results/ontology/unapplied.tsv",
        lmf="results/ontology/wordnet.xml",
        skos="results/ontology/skos.ttl",
    log:
        "results/logs/export.log",
    benchmark:
        "results/benchmarks/export.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 2
    resources:
        mem_mb=memory(500, per_input_mb=50),
        runtime=minutes(5, per_input_mb=0.2),
    params:
        language=ONTOLOGY["language"],
        about=lambda wildcards: ONTOLOGY["lexicon"],
        sources=lambda wildcards: list({entry["name"]: credit(entry) for entry in WORDNET_SOURCES}.values()),
        corrections=lambda wildcards: ONTOLOGY["corrections"],
    script:
        "../../scripts/ontology/export.py"


PUBLISHED_TABLES = [rules.export.output[name] for name in ("senses", "concepts", "heads", "relations")]


rule review:
    input:
        tables=PUBLISHED_TABLES,
        stamp=stamp("review"),
    output:
        review="results/ontology/review.tsv",
        review_workbook="results/ontology/review.xlsx",
        concepts_workbook="results/ontology/concepts.xlsx",
    log:
        "results/logs/review.log",
    benchmark:
        "results/benchmarks/review.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(500, per_input_mb=25),
        runtime=minutes(5, per_input_mb=0.2),
    params:
        language=ONTOLOGY["language"],
    script:
        "../../scripts/ontology/review.py"
