name: Handoff check

# No paths filter: a required check that is skipped would block every other pull request.
on:
  pull_request:
  merge_group:

permissions: {}

concurrency:
  group: handoff-check-${{ github.event.pull_request.number || github.ref }}
  cancel-in-progress: true

jobs:
  handoff-check:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: write # for the comment and the label
      issues: write # to create the labels
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: handoff
        uses: ./ # zizmor: ignore[self-repository]
        with:
          mode: check
