# The recommended method's last step: concepts → a hierarchy.


rule link:
    input:
        senses=rules.cluster_senses.output.senses,
        concepts=rules.cluster_senses.output.concepts,
        stated=rules.take_inventory.output.links,
        vectors=rules.vectors.output.vectors,
        model=HOME / "resources/link_model.json",
        stamp=stamp("link"),
    output:
        links="results/ontology/{scope}/learned/links.parquet",
        candidates="results/ontology/{scope}/learned/candidates.parquet",
        dropped="results/ontology/{scope}/dropped_links.tsv",
    log:
        "results/logs/link/{scope}.log",
    benchmark:
        "results/benchmarks/link/{scope}.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(1000, per_input_mb=80),
        runtime=minutes(5, per_input_mb=0.1),
    params:
        language=ONTOLOGY["language"],
        infer=ONTOLOGY["infer"],
        threshold=ONTOLOGY["link_threshold"],
    script:
        "../../scripts/ontology/link.py"
