# What people read: one page, its tables and figures as files, and a run's closing lines.

from importlib.metadata import version

from wordkin.report.sources import sources

SOURCES = sources(SETTINGS)


report: "../report/captions/workflow.rst"


def of_entities(files):
    return files if ENTITY_RESULTS else []


def of_ontology(files):
    return files if ONTOLOGY_RESULTS else []


rule map_names:
    input:
        names=rules.describe_clusters.output.names,
        vectors=rules.cluster_names.output.vectors,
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
        mem_mb=memory(400, per_input_mb=4),
        runtime=minutes(5),
    params:
        seed=SEED,
    script:
        "../../scripts/report/map_names.py"


rule index_wordnet:
    input:
        concepts=rules.export.output.concepts,
        heads=rules.export.output.heads,
        relations=rules.export.output.relations,
        synonyms=in_scope(rules.merge.output.synonyms, "full"),
    output:
        search="results/ontology/search.json",
    log:
        "results/logs/index_wordnet.log",
    benchmark:
        "results/benchmarks/index_wordnet.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(400, per_input_mb=20),
        runtime=minutes(5, per_input_mb=0.1),
    params:
        language=ONTOLOGY["language"],
    script:
        "../../scripts/report/index_wordnet.py"


rule write_report:
    input:
        ari=of_entities(rules.score_names.output.table),
        by_class=of_entities(rules.score_names.output.classes),
        published_by_class=of_entities(HOME / "resources/published/ebadat-classes.tsv"),
        entity_findings=of_entities(rules.judge_entity_findings.output.table),
        sweep=of_entities(rules.score_sweep.output.table),
        names=expand(rules.describe_clusters.output.names, corpus=CORPORA),
        neighbours=expand(rules.describe_clusters.output.neighbours, corpus=CORPORA),
        contexts=expand(rules.describe_clusters.output.contexts, corpus=CORPORA),
        examples=expand(rules.describe_clusters.output.examples, corpus=CORPORA),
        gold=expand(rules.gather_gold_classes.output.gold, corpus=CORPORA),
        maps=expand(rules.map_names.output.places, corpus=CORPORA),
        evaluation=of_ontology(rules.evaluate.output.table),
        ontology_findings=of_ontology(rules.evaluate.output.findings),
        curve=of_ontology(rules.score_links.output.curve),
        overlap=of_ontology(rules.overlap.output.overlap),
        search=of_ontology(rules.index_wordnet.output.search),
        settings=of_entities([recorded_settings("entities")]) + of_ontology([recorded_settings("ontology")]),
        templates=HOME / "workflow/report",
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
        version=version("wordkin"),
    script:
        "../../scripts/report/write_report.py"


onsuccess:
    from wordkin.report.headlines import closing_lines

    # Any other file in results/ may be left from other settings.
    current = {str(file) for job in workflow.dag.jobs for file in job.output}
    sys.stderr.writelines(f"{line}\n" for line in closing_lines(current, SOURCES))
