name: Handoff packets
description: Check handoff packets on pull requests, and dispatch each to its agent at most once after the merge.
branding: { icon: send, color: blue }

inputs:
  mode:
    description: >-
      auto, check, dispatch, receive, render, pack, save, verify, report, answer, retry, resolve or log.
      auto checks on pull requests, merge groups and pushes to other branches; receives when the event
      carries a pointer; and dispatches on a push to the default branch, a merged pull request, a closed
      issue, a comment, a review, a schedule or a manual run.
    default: auto
  token:
    description: The token for git and the GitHub API.
    default: ${{ github.token }}
  config:
    description: Path of the config file in the repository.
    default: .github/handoff.yml
  dry-run:
    description: For check and dispatch. Report what would happen, and write and send nothing.
    default: "false"
  lease:
    description: >-
      For report. The lease that receive gave. For pack, which first kills every process that has it in
      HANDOFF_LEASE (except on Windows).
  receipt:
    description: For report. The receipt as JSON.
  receipt-file:
    description: For pack and report. A file that holds the agent's answer, which ends with its receipt.
  result-file:
    description: >-
      For pack, which writes the agent's answer, its usage and how it ended to this file, with credentials
      masked; render, which writes why the agent cannot start; and save and report, which read it.
  skip-cancelled:
    description: For receive and render. Succeed with an empty lease if the attempt is cancelled; render then writes an empty patch-file and result-file. Later steps must look at lease.
    default: "false"
  has-key:
    description: For render. Whether the agent's API key is set. If false, the step fails and no attempt is spent.
    default: "true"
  setup:
    description: For render. Run the config's setup, so that the agent can run its checks.
    default: "false"
  outcome:
    description: >-
      For report. How the agent's job ended (needs.<job>.result). failure fails the attempt;
      cancelled and skipped block it, so that it is not retried unasked. For pack, how the agent's
      step ended (steps.<id>.outcome); pack then fails unless the agent finished.
  render-outcome:
    description: >-
      For report. How the step that renders ended (steps.<id>.outcome, as an output of the agent's job). If that job
      failed before the step succeeded, no attempt is spent.
  save-outcome:
    description: >-
      For report. How the job that saves the edits ended. Anything but success blocks the attempt until a
      re-run saves them.
  verify-outcome:
    description: >-
      For report. How the job that verifies ended. Without it, a packet that asks for verification is blocked.
  commit:
    description: For verify and report. The commit that save gave.
  checks-file:
    description: For verify, which writes the checks' results to this file, and report, which explains a failure from it.
  execution-file:
    description: For pack. The execution_file of anthropics/claude-code-action, for the answer, the usage and the cause of a stop.
  usage-file:
    description: For pack, which writes the usage to this file, and report. JSON with input_tokens, output_tokens and cost_usd.
  patch-file:
    description: For pack, which writes the agent's edits to this file, and save, which adds them to the packet's branch and pull request.
  pull-request:
    description: For report. The number of the pull request that holds the work, if the workflow opened one.
  id:
    description: For answer, retry, resolve and log. The packet's id.
  answer:
    description: For answer. What a blocked packet's agent asked to know.
  note:
    description: For retry. Why the work goes back, for the agent.
  to:
    description: For retry. Another agent, which takes over the work so far.
  force:
    description: For retry. Send again although the last attempt was not idempotent.
    default: "false"
  as:
    description: For resolve. done, failed, blocked or cancelled.
  reason:
    description: For resolve. Why, for the log.

outputs:
  ok:
    description: true when nothing was refused.
  ready:
    description: JSON list of the ids that are valid and yet to go out.
  dispatched:
    description: JSON list of the ids that this run sent.
  count:
    description: The length of ready after a check or a dry run, and of dispatched otherwise.
  lease:
    description: From receive and render. Pass it to report.
  prompt:
    description: From receive and render. The prompt. Use it within the job; never pass it to a run step.
  prompt-file:
    description: From receive and render. A file that holds the prompt.
  log-safe-prompt-file:
    description: >-
      From receive and render. The same for an agent that prints its prompt, after a line that stops the
      runner from taking the text for commands.
  model:
    description: From receive and render. The model for this attempt, or empty.
  checks:
    description: From receive and render. How many checks the work must pass.
  receipt-schema:
    description: From receive and render. The receipt's JSON Schema, on one line.
  receipt-schema-file:
    description: From receive and render. A file that holds that schema.
  claude-settings-file:
    description: From receive and render. Settings for Claude Code that allow the packet's checks.
  pull-request:
    description: From save. The number of the pull request, or empty when there were no edits.
  commit:
    description: From save. The commit to judge, which holds the edits of every attempt, or empty when there were none.

runs:
  using: node24
  main: dist/action.js
