name: Handoff schedule

# Catches a lost run, and attempts that timed out.
# In a file of its own, since GitHub disables a whole workflow that has a schedule: in a fork, or after 60 idle days.
on:
  schedule:
    - cron: "17 */6 * * *"

permissions: {}

jobs:
  dispatch:
    concurrency:
      group: handoff-dispatch
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # for the ledger branch
      pull-requests: write # for the comment and the label
      issues: write # to create the labels, and for packets that go out as issues
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: handoff
        uses: ./ # zizmor: ignore[self-repository]
        with:
          mode: dispatch
