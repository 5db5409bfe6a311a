name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      # Ubuntu's own chromium package is a snap.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v7
        with:
          # The tests install the package from this repository.
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      # .ci/run installs Caddy, Traefik and the Python client with it.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run
