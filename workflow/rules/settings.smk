# The settings behind the results, for the reader and for `wordkin compare`.


rule record_settings:
    input:
        stamp=stamp("record_settings"),
    output:
        settings="results/{pipeline}/settings.yaml",
    log:
        "results/logs/record_settings/{pipeline}.log",
    benchmark:
        "results/benchmarks/record_settings/{pipeline}.tsv"
    wildcard_constraints:
        pipeline="entities|ontology",
    localrule: True
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(200),
        runtime=minutes(5),
    params:
        settings=lambda wildcards: {"seed": SEED, wildcards.pipeline: SETTINGS[wildcards.pipeline]},
    script:
        "../../scripts/record_settings.py"
