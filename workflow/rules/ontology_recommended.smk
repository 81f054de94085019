# The recommended method: scored pairs → concepts; ranked hypernyms → links; corrections → exports.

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
        words="results/ontology/{scope}/concepts/by_sense.tsv",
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


rule score_pairs:
    input:
        vocabulary=rules.vocabulary.output.vocabulary,
        entries=rules.merge.output.entries,
        vectors=rules.vectors.output.vectors,
        model=HOME / "resources/pair_model.json",
        stamp=stamp("score_pairs"),
    output:
        pairs="results/ontology/{scope}/pair_scores.tsv",
    log:
        "results/logs/score_pairs/{scope}.log",
    benchmark:
        "results/benchmarks/score_pairs/{scope}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        language=ONTOLOGY["language"],
    script:
        "../../scripts/ontology/score_pairs.py"


rule cover:
    input:
        vocabulary=rules.vocabulary.output.vocabulary,
        pairs=rules.score_pairs.output.pairs,
        stamp=stamp("cover"),
    output:
        concepts="results/ontology/{scope}/concepts/recommended.tsv",
    log:
        "results/logs/cover/{scope}.log",
    benchmark:
        "results/benchmarks/cover/{scope}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    script:
        "../../scripts/ontology/cover.py"


rule rank_hypernyms:
    input:
        vocabulary=rules.vocabulary.output.vocabulary,
        entries=rules.merge.output.entries,
        isa=rules.merge.output.isa,
        vectors=rules.vectors.output.vectors,
        choices=rules.choose_k.output.choices,
        stamp=stamp("rank_hypernyms"),
    output:
        guesses="results/ontology/{scope}/hypernyms/recommended.tsv",
    log:
        "results/logs/rank_hypernyms/{scope}.log",
    benchmark:
        "results/benchmarks/rank_hypernyms/{scope}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        language=ONTOLOGY["language"],
        isa_sources=list(LEXICONS["hypernyms"]),
        ridge=ONTOLOGY["projection"]["ridge"],
        seed=SEED,
    script:
        "../../scripts/ontology/rank_hypernyms.py"


rule assemble:
    input:
        vocabulary=rules.vocabulary.output.vocabulary,
        isa=rules.merge.output.isa,
        concepts=rules.cover.output.concepts,
        pairs=rules.score_pairs.output.pairs,
        guesses=rules.rank_hypernyms.output.guesses,
        vectors=rules.vectors.output.vectors,
        stamp=stamp("assemble"),
    output:
        concepts="results/ontology/{scope}/{edition}/concepts.tsv",
        links="results/ontology/{scope}/{edition}/links.tsv",
        candidates="results/ontology/{scope}/{edition}/candidates.tsv",
    log:
        "results/logs/assemble/{scope}/{edition}.log",
    benchmark:
        "results/benchmarks/assemble/{scope}/{edition}.tsv"
    wildcard_constraints:
        edition="learned|corrected",
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        threshold=ONTOLOGY["link_threshold"],
    script:
        "../../scripts/ontology/assemble.py"
