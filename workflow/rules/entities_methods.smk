# The ways to cluster a corpus's names. None of them reads a class.

OWN_ENTITY_METHODS = {method["name"]: method for method in ENTITIES["methods"]}

for name, method in OWN_ENTITY_METHODS.items():
    if name in ("paper", "recommended", "random", "singletons"):
        sys.exit(f"{ERROR_MARK}entities.methods: {name!r} is one of wordkin's own methods; give yours another name")
    if "corpus" in method and method["corpus"] not in CORPORA:
        sys.exit(f"{ERROR_MARK}entities.methods.{name}.corpus: {method['corpus']!r} is not in entities.corpora")


rule cluster_names_as_paper:
    input:
        tokens=all_shards("tokens.tsv"),
        stamp=stamp("cluster_names_as_paper"),
    output:
        clusterings="results/entities/{corpus}/paper.tsv",
    log:
        "results/logs/cluster_names_as_paper/{corpus}.log",
    benchmark:
        "results/benchmarks/cluster_names_as_paper/{corpus}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 4
    resources:
        mem_mb=memory(500, 40),
        runtime=minutes(5, 1),
    params:
        language=corpus_setting("language"),
        features=ENTITIES["features"],
        p=ENTITIES["p"],
        q=ENTITIES["q"],
        inflation=ENTITIES["inflation"],
        seed=SEED,
    script:
        "../../scripts/entities/cluster_paper.py"


rule cluster_names_in_sweep:
    input:
        tokens=all_shards("tokens.tsv"),
        stamp=stamp("cluster_names_in_sweep"),
    output:
        clusterings="results/entities/{corpus}/sweep.tsv",
    log:
        "results/logs/cluster_names_in_sweep/{corpus}.log",
    benchmark:
        "results/benchmarks/cluster_names_in_sweep/{corpus}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 4
    resources:
        mem_mb=memory(500, 40),
        runtime=minutes(5, 4),
    params:
        language=corpus_setting("language"),
        features=ENTITIES["features"],
        sweep=ENTITIES["sweep"],
    script:
        "../../scripts/entities/cluster_sweep.py"


rule cluster_names_by_own_method:
    input:
        tokens=all_shards("tokens.tsv"),
        file=lambda wildcards: given(OWN_ENTITY_METHODS[wildcards.method]["file"]),
        stamp=stamp("cluster_names_by_own_method"),
    output:
        clusterings="results/entities/{corpus}/methods/{method}.tsv",
    log:
        "results/logs/cluster_names_by_own_method/{corpus}/{method}.log",
    benchmark:
        "results/benchmarks/cluster_names_by_own_method/{corpus}/{method}.tsv"
    wildcard_constraints:
        method="|".join(OWN_ENTITY_METHODS) or "(?!)",
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(1000, 40),
        runtime=minutes(30, 4),
    params:
        language=corpus_setting("language"),
        method=lambda wildcards: OWN_ENTITY_METHODS[wildcards.method],
        features=ENTITIES["features"],
        p=ENTITIES["p"],
        q=ENTITIES["q"],
        inflation=ENTITIES["inflation"],
        seed=SEED,
    script:
        "../../scripts/entities/cluster_own.py"


rule fit_classes:
    input:
        tokens=all_shards("tokens.tsv"),
        encoded=[rules.encode_mentions.output.vectors] if ENTITIES["encoder"] else [],
        weights=sorted(map(str, (HOME / "resources/entity_weights").iterdir())),
        stamp=stamp("fit_classes"),
    output:
        names="results/entities/{corpus}/fitted/names.tsv",
        nodes="results/entities/{corpus}/fitted/nodes.tsv",
        vectors="results/entities/{corpus}/name_vectors.npy",
    log:
        "results/logs/fit_classes/{corpus}.log",
    benchmark:
        "results/benchmarks/fit_classes/{corpus}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        language=corpus_setting("language"),
        seed=SEED,
    script:
        "../../scripts/entities/fit_classes.py"


rule cluster_names:
    input:
        names=rules.fit_classes.output.names,
        nodes=rules.fit_classes.output.nodes,
        vectors=rules.fit_classes.output.vectors,
        seeds=corpus_seeds,
        previous=previous_classes,
        calibration=str(HOME / "resources/seed_calibration.json"),
        stamp=stamp("cluster_names"),
    output:
        clusters="results/entities/{corpus}/clusters.tsv",
        tree="results/entities/{corpus}/tree.tsv",
    log:
        "results/logs/cluster_names/{corpus}.log",
    benchmark:
        "results/benchmarks/cluster_names/{corpus}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(400, per_input_mb=10),
        runtime=minutes(5),
    params:
        classes=ENTITIES["classes"],
        seeds=corpus_setting("seeds"),
    script:
        "../../scripts/entities/cut_tree.py"


rule describe_clusters:
    input:
        tokens=all_shards("tokens.tsv"),
        clusters=rules.cluster_names.output.clusters,
        vectors=rules.fit_classes.output.vectors,
        stamp=stamp("describe_clusters"),
    output:
        names="results/entities/{corpus}/names.tsv",
        neighbours="results/entities/{corpus}/neighbours.tsv",
        contexts="results/entities/{corpus}/contexts.tsv",
        examples="results/entities/{corpus}/examples.tsv",
        review="results/entities/{corpus}/review.tsv",
        workbook="results/entities/{corpus}/clusters.xlsx",
    log:
        "results/logs/describe_clusters/{corpus}.log",
    benchmark:
        "results/benchmarks/describe_clusters/{corpus}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        language=corpus_setting("language"),
    script:
        "../../scripts/entities/describe_clusters.py"
