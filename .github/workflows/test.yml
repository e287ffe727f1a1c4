name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: webkit-and-firefox
          path: tests/engines/screenshots
