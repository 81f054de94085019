# Scoring, the only steps that use the gold. With no gold, the methods that are there only to be compared do not run.

COMPARED = bool(ONTOLOGY["gold"])
CONCEPT_FILES = {
    **{
        method: filled(rules.cluster_words.output.concepts, method=method)
        for method in ONTOLOGY["baselines"]
        if COMPARED
    },
    **({"paper": rules.recluster.output.concepts} if COMPARED else {}),
    "recommended": rules.cluster_senses.output.words,
    **{
        method: filled(rules.cluster_words_by_own_method.output.concepts, method=method)
        for method in OWN_CONCEPT_METHODS
    },
}


rule score_concepts:
    input:
        vocabulary=scored(rules.vocabulary.output.vocabulary),
        concepts=[scored(pattern) for pattern in CONCEPT_FILES.values()],
        gold=lexicon_files("gold", "synsets"),
        stamp=stamp("score_concepts"),
    output:
        draws="results/ontology/scores/concepts.tsv",
    log:
        "results/logs/score_concepts.log",
    benchmark:
        "results/benchmarks/score_concepts.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(600, per_input_mb=50),
        runtime=minutes(5, per_input_mb=0.2),
    params:
        methods=list(CONCEPT_FILES),
        largest=ONTOLOGY["largest_concept"],
    script:
        "../../scripts/ontology/score_concepts.py"


rule score_guesses:
    input:
        vocabulary=in_scope(rules.vocabulary.output.vocabulary, "full"),
        senses=in_scope(rules.cluster_senses.output.senses, "full"),
        concepts=in_scope(rules.cluster_senses.output.concepts, "full"),
        stated=in_scope(rules.take_inventory.output.links, "full"),
        model=rules.link.input.model,
        isa=in_scope(rules.merge.output.isa, "full"),
        vectors=rules.vectors.output.vectors,
        choices=in_scope(rules.choose_k.output.choices, "full"),
        stamp=stamp("score_guesses"),
    output:
        draws="results/ontology/scores/hypernyms.tsv",
    log:
        "results/logs/score_guesses.log",
    benchmark:
        "results/benchmarks/score_guesses.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(1000, per_input_mb=110),
        runtime=minutes(5, per_input_mb=0.2),
    params:
        language=ONTOLOGY["language"],
        ridge=ONTOLOGY["projection"]["ridge"],
        seed=SEED,
    script:
        "../../scripts/ontology/score_guesses.py"


rule score_links:
    input:
        vocabulary=scored(rules.vocabulary.output.vocabulary),
        gold=lexicon_files("gold", "synsets") + lexicon_files("gold", "links"),
        paper_concepts=[scored(rules.recluster.output.concepts)] if COMPARED else [],
        paper_links=[scored(pattern) for pattern in rules.link_as_paper.output if COMPARED],
        concepts=scored(rules.cluster_senses.output.words),
        links=scored(rules.link.output.links),
        candidates=scored(rules.link.output.candidates),
        stamp=stamp("score_links"),
    output:
        draws="results/ontology/scores/links.tsv",
        curve="results/ontology/precision_coverage.tsv",
    log:
        "results/logs/score_links.log",
    benchmark:
        "results/benchmarks/score_links.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        methods=[Path(pattern).stem for pattern in rules.link_as_paper.output],
    script:
        "../../scripts/ontology/score_links.py"


rule evaluate:
    input:
        draws=[rules.score_concepts.output.draws, rules.score_guesses.output.draws, rules.score_links.output.draws],
        published=HOME / "resources/published/ustalov-2016.tsv",
        settings=recorded_settings("ontology"),
        # Whoever asks for the scores gets the wordnet that they speak for.
        wordnet=rules.export.output.lmf,
        stamp=stamp("evaluate"),
    output:
        table="results/ontology_eval.tsv",
        findings="results/ontology/findings.tsv",
        draws="results/ontology/draws.tsv",
    log:
        "results/logs/evaluate.log",
    benchmark:
        "results/benchmarks/evaluate.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    script:
        "../../scripts/ontology/evaluate.py"
