name: Handoff dispatch

on:
  push:
    branches: ["main"]
  issues:
    types: [closed]
  # A comment only wakes dispatch, which runs the default branch's code and checks who wrote each receipt.
  issue_comment: # zizmor: ignore[dangerous-triggers]
    types: [created, edited]
  workflow_dispatch:

permissions: {}

jobs:
  dispatch:
    if: >-
      github.event_name != 'issue_comment' ||
      (startsWith(github.event.issue.body, '<!-- handoff-packets:claim') && contains(github.event.comment.body, '{'))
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
