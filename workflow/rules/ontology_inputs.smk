# Dictionaries, is-a pairs and vectors → one vocabulary and one graph.


rule read_lexicon:
    input:
        source=lambda wildcards: given(LEXICONS[wildcards.role][wildcards.name]),
        dictionaries=spelling_dictionaries,
        stamp=stamp("read_lexicon"),
    output:
        synsets="results/ontology/read/{role}/{name}/synsets.tsv",
        entries="results/ontology/read/{role}/{name}/entries.parquet",
        links="results/ontology/read/{role}/{name}/links.parquet",
    log:
        "results/logs/read_lexicon/{role}/{name}.log",
    benchmark:
        "results/benchmarks/read_lexicon/{role}/{name}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        entry=lambda wildcards: located(LEXICONS[wildcards.role][wildcards.name]),
        role=lambda wildcards: reading_role(wildcards.role),
    script:
        "../../scripts/ontology/read_lexicon.py"


rule merge:
    input:
        sources=read_files("dictionary", "hypernyms"),
        held_out=lambda wildcards: read_files("gold") if holdout_of(wildcards) else [],
        stamp=stamp("merge"),
    output:
        words="results/ontology/{scope}/words.tsv",
        entries="results/ontology/{scope}/entries.tsv",
        synonyms="results/ontology/{scope}/synonyms.tsv",
        isa="results/ontology/{scope}/isa.tsv",
    log:
        "results/logs/merge/{scope}.log",
    benchmark:
        "results/benchmarks/merge/{scope}.tsv"
    wildcard_constraints:
        scope="full|holdout",
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        names=SOURCE_NAMES,
        holdout=holdout_of,
    script:
        "../../scripts/ontology/merge.py"


rule analyse:
    input:
        sources=read_files("dictionary", "hypernyms"),
        stamp=stamp("analyse"),
    output:
        analyses="results/ontology/analyses.tsv",
    log:
        "results/logs/analyse.log",
    benchmark:
        "results/benchmarks/analyse.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        names=SOURCE_NAMES,
        language=ONTOLOGY["language"],
    script:
        "../../scripts/ontology/analyse.py"


rule vectors:
    input:
        analyses=rules.analyse.output.analyses,
        source=given(ONTOLOGY["vectors"]),
        stamp=stamp("vectors"),
    output:
        vectors=["results/ontology/vectors.tsv", "results/ontology/vectors.npy"],
    log:
        "results/logs/vectors.log",
    benchmark:
        "results/benchmarks/vectors.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        entry=lambda wildcards: located(ONTOLOGY["vectors"]),
    script:
        "../../scripts/ontology/vectors.py"


rule overlap:
    input:
        entries=in_scope(rules.merge.output.entries, "full"),
        isa=in_scope(rules.merge.output.isa, "full"),
        vectors=rules.vectors.output.vectors,
        gold=lexicon_files("gold", "synsets"),
        stamp=stamp("overlap"),
    output:
        overlap="results/ontology/overlap.tsv",
    log:
        "results/logs/overlap.log",
    benchmark:
        "results/benchmarks/overlap.tsv"
    priority: 1
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        has_vectors=bool(ONTOLOGY["vectors"]),
    script:
        "../../scripts/ontology/overlap.py"


rule vocabulary:
    input:
        words=rules.merge.output.words,
        analyses=rules.analyse.output.analyses,
        stamp=stamp("vocabulary"),
    output:
        vocabulary="results/ontology/{scope}/vocabulary.tsv",
    log:
        "results/logs/vocabulary/{scope}.log",
    benchmark:
        "results/benchmarks/vocabulary/{scope}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    script:
        "../../scripts/ontology/vocabulary.py"
