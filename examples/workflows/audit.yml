# Keeps one issue that lists what is owed: new drift, stale findings, and open findings by owner.
name: Crossweft audit

on:
  schedule:
    - cron: '17 6 * * 1'
  workflow_dispatch:

permissions:
  contents: read
  issues: write # the tracking issue
  security-events: write # the alerts

concurrency: crossweft-audit

jobs:
  audit:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: crossweft/action@v1
        with:
          command: audit
