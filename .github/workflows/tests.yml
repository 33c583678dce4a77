# The README's test command, with the oldest and the newest Python that the project supports.
name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.x"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      - if: runner.os != 'Windows'
        run: python3 -m venv .venv && .venv/bin/pip install -q -e ".[test]" && .venv/bin/pytest
      # This says `python` where the README says `py`, which may not pick the version set up above.
      - if: runner.os == 'Windows'
        run: python -m venv .venv; .venv\Scripts\pip install -q -e ".[test]"; .venv\Scripts\pytest
