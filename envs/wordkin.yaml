# The steps' libraries, as in pyproject.toml. Snakemake adds its own search path after this environment's,
# so wordkin itself, and the packages that hold data, come from the installation that runs the workflow.
channels: [conda-forge]
dependencies:
  - python=3.11
  - conllu>=6
  - defusedxml>=0.7
  - gensim>=4.4
  - jinja2>=3.1
  - joblib>=1.4
  - jsonschema>=4.20
  - llvmlite>=0.44
  - matplotlib-base>=3.9
  - networkx>=3.4
  - numba>=0.68,<0.69
  - numpy>=2
  - openpyxl>=3.1
  - polars>=1.40,<2
  - pyyaml>=6
  - scikit-learn>=1.6
  - scipy>=1.15
  - spacy>=3.8,<4
  - threadpoolctl>=3.5
  - tqdm>=4.66
  - pip
  - pip: # not on conda-forge, or too old there
      - navec>=0.10
      - pymorphy3>=2
      - slovnet>=0.6
