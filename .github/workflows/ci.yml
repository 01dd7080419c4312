name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        python: ["3.10", "3.11", "3.12", "3.13", "3.14"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: requirements/dev.txt
      - run: make test
      - if: matrix.python == '3.11'
        run: make lint test-slow demo
      - if: matrix.python == '3.12'
        run: make test-exhaustive

  build-kits:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: make dist
      - uses: actions/upload-artifact@v4
        with:
          name: kits
          path: dist/*-student.zip

  # Students run the kits on their own computers.
  kits:
    needs: build-kits
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.10", "3.14"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/download-artifact@v4
        with:
          name: kits
          path: dist
      - run: python -m pip install --requirement autograder/branchmark/build/pins/chess.txt
      - run: python .ci/check_kits.py dist
      # Staff grade on macOS too.
      - if: runner.os == 'macOS'
        run: make demo
