name: Handoff dispatch

on:
  push:
    branches: ["main"]
  issues:
    types: [closed]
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
      issues: write # to create the labels, and for packets that go out as issues
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: handoff
        uses: ./
        with:
          mode: dispatch
