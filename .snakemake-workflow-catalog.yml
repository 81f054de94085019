usage:
  mandatory-flags:
    desc: Install wordkin's Python package beside Snakemake first, as docs/install.md says.
  software-stack-deployment:
    conda: true
    apptainer: false
    apptainer+conda: false
  report: false
