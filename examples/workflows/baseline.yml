# Records today's drift as findings and proposes them in a pull request, after which only new drift fails.
# It needs the repository setting "Allow GitHub Actions to create and approve pull requests".
name: Crossweft baseline

on:
  workflow_dispatch:
    inputs:
      owner:
        description: Who owns the findings
        required: true
      next-step:
        description: What they should do
        default: Decide which side is right, and bring the other in line.
  schedule:
    - cron: '43 6 1 * *'

permissions:
  contents: write
  pull-requests: write

concurrency: crossweft-baseline

jobs:
  baseline:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: crossweft/action@v1
        id: crossweft
        with:
          command: baseline
          # A schedule has no inputs.
          owner: ${{ inputs.owner || 'unassigned' }}
          next-step: ${{ inputs.next-step || 'Find an owner.' }}
      - name: Open a pull request, or update the open one
        if: steps.crossweft.outputs.baseline-file != ''
        env:
          BRANCH: crossweft/baseline
          GH_TOKEN: ${{ github.token }}
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git switch --create "$BRANCH"
          git add --all # the findings, and the rendered pages that list them
          git commit --message 'Record known drift as findings'
          git push --force origin "$BRANCH"
          if [ "$(gh pr list --head "$BRANCH" --json number --jq length)" = 0 ]; then
            gh pr create --base "$GITHUB_REF_NAME" --head "$BRANCH" --title 'Record known drift as findings' \
              --body 'Each finding excuses one problem until it is fixed. Check the owners and the next steps.'
          fi
