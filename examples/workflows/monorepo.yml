# One job for each folder that has a crossweft.json. Each keeps its own comment and its own alerts.
name: Crossweft

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write
  security-events: write

concurrency:
  group: crossweft-${{ github.ref }}
  cancel-in-progress: true

jobs:
  seams:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        root: [services/shop, services/billing, apps/mobile]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: crossweft/action@v1
        with:
          root: ${{ matrix.root }}
          # Drift that is already in another team's folder should not stop this pull request.
          fail-on: ${{ github.event_name == 'pull_request' && 'introduced' || 'problems' }}
