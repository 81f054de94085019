# From a corpus's classes to what other tools and `wordkin annotate` read.


rule export_classes:
    input:
        tokens=all_shards("tokens.tsv"),
        clusters=rules.cluster_names.output.clusters,
        tree=rules.cluster_names.output.tree,
        stamp=stamp("export_classes"),
    output:
        gazetteer="results/entities/{corpus}/gazetteer.tsv",
        patterns="results/entities/{corpus}/patterns.jsonl",
        model="results/entities/{corpus}/model.npz",
    log:
        "results/logs/export_classes/{corpus}.log",
    benchmark:
        "results/benchmarks/export_classes/{corpus}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(700, per_input_mb=30),
        runtime=minutes(5, per_input_mb=0.1),
    params:
        language=corpus_setting("language"),
        tagger=corpus_setting("tagger"),
    script:
        "../../scripts/entities/export_classes.py"
