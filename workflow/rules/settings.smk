# The settings behind the results, for the reader and for `wordkin compare`.


rule record_settings:
    output:
        settings="results/settings.yaml",
    log:
        "results/logs/record_settings.log",
    benchmark:
        "results/benchmarks/record_settings.tsv"
    localrule: True
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(200),
        runtime=minutes(5),
    params:
        settings=lambda wildcards: {key: value for key, value in SETTINGS.items() if key != "mirror"},
    script:
        "../../scripts/record_settings.py"
