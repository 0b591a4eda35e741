name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions:
  contents: read

concurrency: release

jobs:
  test:
    uses: ./.github/workflows/test.yml

  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - name: The tag is the bundle's version
        run: test "$GITHUB_REF_NAME" = "v$(node dist/cli.js --version)"
      - name: Publish the release and move the major tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          git push --force origin "HEAD:refs/tags/${GITHUB_REF_NAME%%.*}"
