channels: [conda-forge, nodefaults]
dependencies: [python=3.11, pytorch>=2.4, transformers>=4.45]
