# With a pivot: concepts + translations → scored synsets → interlingual ids, and the pivot's hypernyms and definitions.

PIVOT, PIVOT_GOLD = ONTOLOGY["pivot"], ONTOLOGY["pivot_gold"]
WORDNET_SOURCES += [*LEXICONS["pivot"].values(), *LEXICONS["translations"].values()]
JUDGED = bool(PIVOT_GOLD) and PIVOT_GOLD.get("format") == "pawn"
SENTENCE_FOLDER = Path(ONTOLOGY["encoder"] or "").expanduser()
DEFINITION_SHARDS = [str(shard) for shard in range(ONTOLOGY["shards"] if ONTOLOGY["encoder"] else 0)]

LEARNED = [
    in_scope(file, "full")
    for file in (rules.cluster_senses.output.senses, rules.cluster_senses.output.concepts, rules.link.output.links)
]
TRANSLATED = [*LEARNED, *read_files("pivot", "translations")]


rule score_synsets:
    input:
        translated=TRANSLATED,
        model=HOME / "resources/pivot_model.json",
        stamp=stamp("score_synsets"),
    output:
        scored="results/ontology/pivot/candidates.parquet",
    log:
        "results/logs/score_synsets.log",
    benchmark:
        "results/benchmarks/score_synsets.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(700, per_input_mb=25),
        runtime=minutes(5, per_input_mb=0.05),
    params:
        languages=languages,
        infer=ONTOLOGY["infer"],
    script:
        "../../scripts/ontology/score_synsets.py"


rule obtain_sentence_encoder:
    input:
        folder=[given(SENTENCE_FOLDER)] if ONTOLOGY["encoder"] and SENTENCE_FOLDER.is_dir() else [],
        stamp=stamp("obtain_sentence_encoder"),
    output:
        folder=directory("results/models/definitions"),
    log:
        "results/logs/obtain_sentence_encoder.log",
    benchmark:
        "results/benchmarks/obtain_sentence_encoder.tsv"
    localrule: True
    conda:
        "../../envs/neural.yaml"
    threads: 1
    resources:
        mem_mb=memory(3000),
        runtime=minutes(30),
    params:
        model=lambda wildcards: ONTOLOGY["encoder"],
    script:
        "../../scripts/ontology/obtain_sentence_encoder.py"


rule encode_definitions:
    input:
        translated=TRANSLATED,
        scored=rules.score_synsets.output.scored,
        encoder=rules.obtain_sentence_encoder.output.folder,
        stamp=stamp("encode_definitions"),
    output:
        vectors="results/ontology/pivot/shards/{shard}.npy",
    log:
        "results/logs/encode_definitions/{shard}.log",
    benchmark:
        "results/benchmarks/encode_definitions/{shard}.tsv"
    conda:
        "../../envs/neural.yaml"
    threads: 4
    resources:
        mem_mb=memory(3000),
        runtime=minutes(60),
    params:
        languages=languages,
        shards=ONTOLOGY["shards"],
    script:
        "../../scripts/ontology/encode_definitions.py"


rule link_to_pivot:
    input:
        translated=TRANSLATED,
        scored=rules.score_synsets.output.scored,
        vectors=[filled(rules.encode_definitions.output.vectors, shard=shard) for shard in DEFINITION_SHARDS],
        model=HOME / "resources/pivot_model.json",
        stamp=stamp("link_to_pivot"),
    output:
        wordnet=expand("results/ontology/pivot/{table}.parquet", table=["senses", "concepts", "links"]),
        synsets="results/ontology/pivot/synsets.parquet",
    log:
        "results/logs/link_to_pivot.log",
    benchmark:
        "results/benchmarks/link_to_pivot.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(600, per_input_mb=25),
        runtime=minutes(5, per_input_mb=0.05),
    params:
        languages=languages,
        expand=ONTOLOGY["expand"],
        threshold=ONTOLOGY["link_threshold"],
    script:
        "../../scripts/ontology/link_to_pivot.py"


rule score_pivot:
    input:
        translated=TRANSLATED,
        wordnet=rules.link_to_pivot.output.wordnet,
        synsets=rules.link_to_pivot.output.synsets,
        gold=[given(PIVOT_GOLD)] if JUDGED else read_files("pivot_gold"),
        stamp=stamp("score_pivot"),
    output:
        scores="results/ontology/pivot_scores.tsv",
        calibration="results/ontology/pivot_calibration.tsv",
    log:
        "results/logs/score_pivot.log",
    benchmark:
        "results/benchmarks/score_pivot.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(600, per_input_mb=25),
        runtime=minutes(5, per_input_mb=0.05),
    params:
        languages=languages,
        judged=JUDGED,
    script:
        "../../scripts/ontology/score_pivot.py"


FINISHED = rules.link_to_pivot.output.wordnet if PIVOT else LEARNED
ONTOLOGY_DOWNLOADS = list(rules.obtain_sentence_encoder.output) if ONTOLOGY["encoder"] else []
PIVOT_SCORES = list(rules.score_pivot.output) if PIVOT_GOLD else []
