name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  systems:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      # A test whose browser the system lacks is skipped.
      - run: python run.py test
      - run: python run.py lint
        if: runner.os == 'Linux'

  lowest-versions:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install the tools as they are today, and our dependencies at their lower bounds
        run: |
          pip install -e ".[dev]"
          uv pip compile --resolution lowest-direct --only-binary :all: pyproject.toml -o "$RUNNER_TEMP/lowest.txt"
          pip install -r "$RUNNER_TEMP/lowest.txt"
      - run: python -m pytest -n auto -rfEs
