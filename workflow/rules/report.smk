# What people read: one page, its tables and figures as files, and a run's closing lines.

from importlib.metadata import version

from wordkin.report.sources import sources

SOURCES = sources(SETTINGS)
PIPELINE_RESULTS = {"entities": ENTITY_RESULTS, "ontology": ONTOLOGY_RESULTS}


report: "../report/captions/workflow.rst"


rule map_names:
    input:
        names=rules.describe_clusters.output.names,
        vectors=rules.fit_classes.output.vectors,
        stamp=stamp("map_names"),
    output:
        places="results/entities/{corpus}/map.tsv",
    log:
        "results/logs/map_names/{corpus}.log",
    benchmark:
        "results/benchmarks/map_names/{corpus}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        seed=SEED,
    script:
        "../../scripts/report/map_names.py"


rule index_wordnet:
    input:
        tables=PUBLISHED_TABLES,
        synonyms=in_scope(rules.merge.output.synonyms, "full"),
        stamp=stamp("index_wordnet"),
    output:
        search="results/ontology/search.txt",
    log:
        "results/logs/index_wordnet.log",
    benchmark:
        "results/benchmarks/index_wordnet.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(500, per_input_mb=30),
        runtime=minutes(5, per_input_mb=0.2),
    params:
        language=ONTOLOGY["language"],
    script:
        "../../scripts/report/index_wordnet.py"


rule write_report:
    input:
        ari=rules.score_names.output.table if ENTITY_RESULTS else [],
        by_class=rules.score_names.output.classes if ENTITY_RESULTS else [],
        published_by_class=HOME / "resources/published/ebadat-classes.tsv" if ENTITY_RESULTS else [],
        entity_findings=rules.judge_entity_findings.output.table if ENTITY_RESULTS else [],
        sweep=rules.score_sweep.output.table if ENTITY_RESULTS else [],
        names=expand(rules.describe_clusters.output.names, corpus=CORPORA),
        clusters=expand(rules.cluster_names.output.clusters, corpus=CORPORA),
        trees=expand(rules.cluster_names.output.tree, corpus=CORPORA),
        reviews=expand(rules.describe_clusters.output.review, corpus=CORPORA),
        neighbours=expand(rules.describe_clusters.output.neighbours, corpus=CORPORA),
        contexts=expand(rules.describe_clusters.output.contexts, corpus=CORPORA),
        examples=expand(rules.describe_clusters.output.examples, corpus=CORPORA),
        gold=expand(rules.gather_gold_classes.output.gold, corpus=CORPORA),
        maps=expand(rules.map_names.output.places, corpus=CORPORA),
        evaluation=rules.evaluate.output.table if ONTOLOGY_RESULTS else [],
        ontology_findings=rules.evaluate.output.findings if ONTOLOGY_RESULTS else [],
        curve=rules.score_links.output.curve if ONTOLOGY_RESULTS else [],
        overlap=rules.overlap.output.overlap if ONTOLOGY_RESULTS else [],
        search=rules.index_wordnet.output.search if ONTOLOGY_RESULTS else [],
        settings=[recorded_settings(pipeline) for pipeline, results in PIPELINE_RESULTS.items() if results],
        # A pipeline that has been turned off records that, so that `wordkin show` does not answer from what it left.
        turned_off=[
            recorded_settings(pipeline)
            for pipeline, results in PIPELINE_RESULTS.items()
            if not results and (RESULTS / pipeline).exists()
        ],
        unapplied=rules.export.output.unapplied if ONTOLOGY_RESULTS else [],
        corrections=given(ONTOLOGY["corrections"]) if ONTOLOGY_RESULTS else [],
        seeds=[given(entry["seeds"]) for entry in CORPORA.values() if entry.get("seeds")],
        templates=HOME / "workflow/report",
        stamp=stamp("write_report"),
    output:
        page=report("results/report.html", caption="../report/captions/page.rst", category="Report"),
        tables=report(
            directory("results/tables"),
            patterns=["{name}.{format}"],
            caption="../report/captions/table.rst",
            category="Tables",
        ),
        figures=report(
            directory("results/figures"),
            patterns=["{name}.svg"],
            caption="../report/captions/figure.rst",
            category="Figures",
        ),
    log:
        "results/logs/write_report.log",
    benchmark:
        "results/benchmarks/write_report.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(400, per_input_mb=20),
        runtime=minutes(5, per_input_mb=0.1),
    params:
        sources=lambda wildcards: SOURCES,
        threshold=ONTOLOGY["link_threshold"],
        corrections=lambda wildcards: ONTOLOGY["corrections"],
        seeds=lambda wildcards: [entry.get("seeds") for entry in CORPORA.values()],
        version=version("wordkin"),
    script:
        "../../scripts/report/write_report.py"
