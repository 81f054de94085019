# The only rules that read the gold classes.


rule gather_gold_classes:
    input:
        tokens=all_shards("tokens.tsv"),
        marks=all_shards("marks.tsv"),
        labels=corpus_labels,
        seeds=corpus_seeds,
        stamp=stamp("gather_gold_classes"),
    output:
        gold="results/entities/{corpus}/gold.tsv",
    log:
        "results/logs/gather_gold_classes/{corpus}.log",
    benchmark:
        "results/benchmarks/gather_gold_classes/{corpus}.tsv"
    localrule: True
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=fitted_memory,
        runtime=fitted_minutes,
    params:
        language=corpus_setting("language"),
        labels=corpus_setting("labels"),
        seeds=corpus_setting("seeds"),
        gazetteer=corpus_setting("gazetteer"),
    script:
        "../../scripts/entities/gather_gold.py"


rule score_names:
    input:
        gold=expand(rules.gather_gold_classes.output.gold, corpus=CORPORA),
        recommended=expand(rules.cluster_names.output.clusters, corpus=CORPORA),
        trees=expand(rules.cluster_names.output.tree, corpus=CORPORA),
        others=expand(rules.cluster_names_as_paper.output.clusterings, corpus=CORPORA) + own_clusterings(),
        published=str(HOME / "resources/published/ebadat-ari.tsv"),
        settings=recorded_settings("entities"),
        stamp=stamp("score_names"),
    output:
        table="results/ari_table.tsv",
        classes="results/entities/classes.tsv",
        draws="results/entities/draws.tsv",
    log:
        "results/logs/score_names.log",
    benchmark:
        "results/benchmarks/score_names.tsv"
    localrule: True
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(400, 20),
        runtime=minutes(5),
    params:
        corpora=list(CORPORA),
    script:
        "../../scripts/entities/score.py"


rule judge_entity_findings:
    input:
        draws=rules.score_names.output.draws,
        stamp=stamp("judge_entity_findings"),
    output:
        table="results/entities/findings.tsv",
    log:
        "results/logs/judge_entity_findings.log",
    benchmark:
        "results/benchmarks/judge_entity_findings.tsv"
    localrule: True
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(300),
        runtime=minutes(5),
    script:
        "../../scripts/entities/judge_findings.py"


rule score_sweep:
    input:
        gold=expand(rules.gather_gold_classes.output.gold, corpus=SWEPT),
        sweeps=expand(rules.cluster_names_in_sweep.output.clusterings, corpus=SWEPT),
        stamp=stamp("score_sweep"),
    output:
        table="results/entities/sweep.tsv",
    log:
        "results/logs/score_sweep.log",
    benchmark:
        "results/benchmarks/score_sweep.tsv"
    localrule: True
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(400, 20),
        runtime=minutes(5),
    params:
        corpora=SWEPT,
    script:
        "../../scripts/entities/score_sweep.py"


rule score_tagger:
    input:
        tokens=all_shards("tokens.tsv"),
        files=lambda wildcards: sorted(set(flatten(SHARD_FILES[wildcards.corpus]))),
        stamp=stamp("score_tagger"),
    output:
        table="results/entities/{corpus}/tagger.tsv",
    log:
        "results/logs/score_tagger/{corpus}.log",
    benchmark:
        "results/benchmarks/score_tagger/{corpus}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(1500, 40),
        runtime=minutes(5, 2),
    params:
        source=corpus_source,
        tagger=corpus_setting("tagger"),
    script:
        "../../scripts/entities/score_tagger.py"
