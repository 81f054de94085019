# The paper's method, from top to bottom as in its figure, and the methods that it is compared with.

OWN_CONCEPT_METHODS = {method["name"]: method for method in ONTOLOGY["methods"]}


rule weigh_edges:
    input:
        synonyms=rules.merge.output.synonyms,
        vectors=rules.vectors.output.vectors if ONTOLOGY["edge_weights"] == "cosine" else [],
        stamp=stamp("weigh_edges"),
    output:
        graph="results/ontology/{scope}/graph.tsv",
    log:
        "results/logs/weigh_edges/{scope}.log",
    benchmark:
        "results/benchmarks/weigh_edges/{scope}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        scheme=ONTOLOGY["edge_weights"],
    script:
        "../../scripts/ontology/weigh_edges.py"


rule induce_senses:
    input:
        graph=rules.weigh_edges.output.graph,
        stamp=stamp("induce_senses"),
    output:
        senses="results/ontology/{scope}/senses.tsv",
    log:
        "results/logs/induce_senses/{scope}.log",
    benchmark:
        "results/benchmarks/induce_senses/{scope}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 2
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        seeds=SEEDS,
    script:
        "../../scripts/ontology/induce_senses.py"


rule disambiguate:
    input:
        graph=rules.weigh_edges.output.graph,
        senses=rules.induce_senses.output.senses,
        stamp=stamp("disambiguate"),
    output:
        sense_graph="results/ontology/{scope}/sense_graph.tsv",
    log:
        "results/logs/disambiguate/{scope}.log",
    benchmark:
        "results/benchmarks/disambiguate/{scope}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 2
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        seeds=SEEDS,
    script:
        "../../scripts/ontology/disambiguate.py"


rule recluster:
    input:
        sense_graph=rules.disambiguate.output.sense_graph,
        stamp=stamp("recluster"),
    output:
        concepts="results/ontology/{scope}/concepts/paper.tsv",
    log:
        "results/logs/recluster/{scope}.log",
    benchmark:
        "results/benchmarks/recluster/{scope}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        seeds=SEEDS,
    script:
        "../../scripts/ontology/recluster.py"


rule cluster_words:
    input:
        graph=rules.weigh_edges.output.graph,
        stamp=stamp("cluster_words"),
    output:
        concepts="results/ontology/{scope}/concepts/{method}.tsv",
    log:
        "results/logs/cluster_words/{scope}/{method}.log",
    benchmark:
        "results/benchmarks/cluster_words/{scope}/{method}.tsv"
    wildcard_constraints:
        method="|".join(ONTOLOGY["baselines"]) or "(?!)",
    conda:
        "../../envs/wordkin.yaml"
    threads: 2
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        seeds=SEEDS,
    script:
        "../../scripts/ontology/cluster_words.py"


rule cluster_words_by_own_method:
    input:
        graph=rules.weigh_edges.output.graph,
        file=lambda wildcards: given(OWN_CONCEPT_METHODS[wildcards.method]["file"]),
        stamp=stamp("cluster_words_by_own_method"),
    output:
        concepts="results/ontology/{scope}/concepts/own/{method}.tsv",
    log:
        "results/logs/cluster_words_by_own_method/{scope}/{method}.log",
    benchmark:
        "results/benchmarks/cluster_words_by_own_method/{scope}/{method}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(1000, per_input_mb=100),
        runtime=minutes(30, per_input_mb=5),
    params:
        method=lambda wildcards: OWN_CONCEPT_METHODS[wildcards.method],
        language=ONTOLOGY["language"],
        seeds=SEEDS,
    script:
        "../../scripts/ontology/cluster_words_by_own_method.py"


rule choose_k:
    input:
        vocabulary=rules.vocabulary.output.vocabulary,
        isa=rules.merge.output.isa,
        vectors=rules.vectors.output.vectors,
        stamp=stamp("choose_k"),
    output:
        choices="results/ontology/{scope}/choice_of_k.tsv",
    log:
        "results/logs/choose_k/{scope}.log",
    benchmark:
        "results/benchmarks/choose_k/{scope}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        choices=ONTOLOGY["projection"]["clusters"],
        ridge=ONTOLOGY["projection"]["ridge"],
        seed=SEED,
    script:
        "../../scripts/ontology/choose_k.py"


rule project:
    input:
        vocabulary=rules.vocabulary.output.vocabulary,
        isa=rules.merge.output.isa,
        vectors=rules.vectors.output.vectors,
        choices=rules.choose_k.output.choices,
        stamp=stamp("project"),
    output:
        guesses="results/ontology/{scope}/hypernyms/paper.tsv",
    log:
        "results/logs/project/{scope}.log",
    benchmark:
        "results/benchmarks/project/{scope}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        neighbours=ONTOLOGY["projection"]["neighbours"],
        ridge=ONTOLOGY["projection"]["ridge"],
        seed=SEED,
    script:
        "../../scripts/ontology/project.py"


rule link_as_paper:
    input:
        vocabulary=rules.vocabulary.output.vocabulary,
        isa=rules.merge.output.isa,
        concepts=rules.recluster.output.concepts,
        guesses=rules.project.output.guesses,
        stamp=stamp("link_as_paper"),
    output:
        by_pairs="results/ontology/{scope}/links/paper-pairs.tsv",
        by_projection="results/ontology/{scope}/links/paper-projection.tsv",
        by_commonest="results/ontology/{scope}/links/commonest-hypernym.tsv",
    log:
        "results/logs/link_as_paper/{scope}.log",
    benchmark:
        "results/benchmarks/link_as_paper/{scope}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        seeds=SEEDS,
    script:
        "../../scripts/ontology/link_as_paper.py"
