# The recommended method: the sources' senses → concepts.

from wordkin.running.leaks import UNSEEN, checksums
from wordkin.running.registry import credit

WORDNET_SOURCES = [*ONTOLOGY["dictionaries"], *ONTOLOGY["hypernyms"], *filter(None, [ONTOLOGY["vectors"]])]


rule take_inventory:
    input:
        sources=read_files("dictionary", "hypernyms"),
        held_out=lambda wildcards: read_files("gold") if holdout_of(wildcards) else [],
        analyses=rules.analyse.output.analyses,
        stamp=stamp("take_inventory"),
    output:
        senses="results/ontology/{scope}/inventory/senses.parquet",
        listings="results/ontology/{scope}/inventory/listings.parquet",
        links="results/ontology/{scope}/inventory/links.parquet",
    log:
        "results/logs/take_inventory/{scope}.log",
    benchmark:
        "results/benchmarks/take_inventory/{scope}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(800, per_input_mb=40),
        runtime=minutes(5, per_input_mb=0.1),
    params:
        names=SOURCE_NAMES,
        holdout=holdout_of,
        language=ONTOLOGY["language"],
    script:
        "../../scripts/ontology/take_inventory.py"


rule cluster_senses:
    input:
        inventory=rules.take_inventory.output,
        analyses=rules.analyse.output.analyses,
        vectors=rules.vectors.output.vectors,
        model=HOME / "resources/synonym_model.json",
        stamp=stamp("cluster_senses"),
    output:
        senses="results/ontology/{scope}/learned/senses.parquet",
        concepts="results/ontology/{scope}/learned/concepts.parquet",
        words="results/ontology/{scope}/concepts/recommended.tsv",
    log:
        "results/logs/cluster_senses/{scope}.log",
    benchmark:
        "results/benchmarks/cluster_senses/{scope}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(1500, per_input_mb=30),
        runtime=minutes(5, per_input_mb=0.1),
    params:
        language=ONTOLOGY["language"],
        infer=ONTOLOGY["infer"],
    script:
        "../../scripts/ontology/cluster_senses.py"


rule train_synonym_model:
    """Rebuilds resources/synonym_model.json, under config/train.yaml."""
    input:
        sources=read_files("dictionary", "hypernyms"),
        analyses=rules.analyse.output.analyses,
        vectors=rules.vectors.output.vectors,
        stamp=stamp("train_synonym_model"),
    output:
        model="results/ontology/synonym_model.json",
    log:
        "results/logs/train_synonym_model.log",
    benchmark:
        "results/benchmarks/train_synonym_model.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(2000, per_input_mb=30),
        runtime=minutes(10, per_input_mb=1),
    params:
        names=SOURCE_NAMES,
        labels="omw-russian",
        unseen=UNSEEN,
        trained_on={name: checksums(name) for name in ("omw-russian", UNSEEN["source"])},
        language=ONTOLOGY["language"],
        seed=SEED,
    script:
        "../../scripts/ontology/train_synonym_model.py"
