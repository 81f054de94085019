# On request: the wordnet as a package, checked for the Open Multilingual Wordnet.

from wordkin.report.sources import sources as sources_of


rule package:
    """Packages the wordnet for `wn`, and checks what the Open Multilingual Wordnet asks of it."""
    input:
        lmf=rules.export.output.lmf,
        heads=rules.export.output.heads,
        copied=[given(entry) for role in ("dictionary", "hypernyms", "pivot") for entry in LEXICONS[role].values()],
        defaults=HOME / "config.yaml",
        stamp=stamp("package"),
    output:
        folder=directory("results/ontology/package"),
        checks="results/ontology/submission.tsv",
    log:
        "results/logs/package.log",
    benchmark:
        "results/benchmarks/package.tsv"
    conda:
        "../../envs/wordkin.yaml"
    threads: 1
    resources:
        mem_mb=memory(300),
        runtime=minutes(5),
    params:
        about=lambda wildcards: ONTOLOGY["lexicon"],
        sources=lambda wildcards: [entry for entry in sources_of(SETTINGS) if entry["role"] not in ("corpus", "gold")],
    script:
        "../../scripts/ontology/package.py"
