# The lockfile pins Zod and the SDKs, but a new user installs their latest releases.
name: Latest Zod and SDKs

on:
  schedule:
    - cron: "23 5 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      # The aliases of older releases, such as zod-4.0.0, keep their versions.
      - run: >-
          npx --yes pnpm@12.32.0 update --recursive --latest --config.minimum-release-age=0
          --filter=!frameworks --filter=!runtimes
          zod @modelcontextprotocol/{client,node,sdk,server}
      - run: npm test
