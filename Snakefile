include: "workflow/rules/common.smk"
include: "workflow/rules/sources.smk"
include: "workflow/rules/entities.smk"
include: "workflow/rules/ontology.smk"
include: "workflow/rules/report.smk"
include: "workflow/rules/handlers.smk"


rule all:
    input:
        ENTITY_RESULTS,
        ONTOLOGY_RESULTS,
        rules.write_report.output,
