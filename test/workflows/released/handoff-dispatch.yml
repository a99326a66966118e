name: Handoff dispatch

on:
  push:
    branches: ["main"]
  # Catches a lost run, and attempts that timed out.
  schedule:
    - cron: "17 */6 * * *"
  workflow_dispatch:

permissions: {}

concurrency:
  group: handoff-dispatch

jobs:
  dispatch:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # for the ledger branch
      pull-requests: write # for the comment and the label
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: handoff
        uses: acme/handoff@v1
        with:
          mode: dispatch
