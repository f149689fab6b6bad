name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    name: ${{ matrix.name }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: lints, steps: tools lints }
          - { name: tests, steps: tools builds tests cases docs }
          - { name: proxy, steps: tools proxy }
          - { name: python, steps: python }
          - { name: js, steps: tools js }
          - { name: oldest-rust, steps: oldest_rust }
          - { name: rehearsal, steps: tools rehearsal }
          - { name: install, steps: install }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.name }}
      - uses: actions/cache@v4
        with:
          path: ~/.cache/toolspec-ci
          key: tools-${{ matrix.name }}-${{ hashFiles('.ci/*.txt', '.ci/python', '.ci/run') }}
      - run: .ci/run ${{ matrix.steps }}
