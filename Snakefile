include: "workflow/Snakefile"


# Snakemake forgets the default target of an included file. An importer's own default stays.
workflow.default_target = workflow.default_target or workflow.modifier.avail_rulename("all")
