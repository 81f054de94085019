name: CI
on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: python:3.11-bookworm
      options: --privileged # the Slurm tests make namespaces
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run
