name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  run:
    runs-on: ubuntu-latest
    # The script installs Debian packages, and the API listing needs this compiler's rustdoc.
    container: rust:1.95
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        script: [.ci/run, .ci/arkworks, .ci/arm, .ci/catalog, .ci/constant-time, .ci/features, .ci/machines --vectors, .ci/release]
    steps:
      - uses: actions/checkout@v4
      - run: ${{ matrix.script }}
