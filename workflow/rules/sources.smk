# Third-party data, obtained once and checked.

from wordkin.running.registry import registry


rule obtain:
    input:
        stamp=stamp("obtain"),
    output:
        folder=directory("results/sources/{source}"),
    log:
        "results/logs/obtain/{source}.log",
    benchmark:
        "results/benchmarks/obtain/{source}.tsv"
    wildcard_constraints:
        source="|".join(name for name, source in registry().items() if "files" in source),
    localrule: True
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(200),
        runtime=minutes(10),
    params:
        files=lambda wildcards: registry()[wildcards.source]["files"],
    script:
        "../../scripts/obtain.py"


rule downloads:
    """Obtains every source and model that the settings name. All else then runs without a network."""
    input:
        lambda wildcards: [
            entry["path"]
            for entry in [*CORPORA.values(), *ONTOLOGY_SOURCES]
            if entry["path"].startswith(f"{OBTAINED}/")
        ],
        lambda wildcards: [*ENTITY_DOWNLOADS, *ONTOLOGY_DOWNLOADS],
