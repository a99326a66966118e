import { CONFIG_PATH } from "../../config/schema.js";
import { ACTIONS, COPY_FOLDER, type Setup, scalar, setupTranslator } from "./setup.js";

/** The name that branch protection asks for. */
export const CHECK_NAME = "handoff-check";

export const MANUAL_WORKFLOW = "handoff-manual.yml";
export const COMMANDS_WORKFLOW = "handoff-commands.yml";

// The parts below are indented for their place in a job.

export const CHECKOUT = `- uses: ${ACTIONS.checkout}
        with:
          persist-credentials: false`;

/** zizmor asks for `$/` in place of `./`, which actionlint and older runners reject. */
export function usesHandoff({ action }: Setup, copy = COPY_FOLDER): string {
  return `uses: ${action ?? `./${copy} # zizmor: ignore[self-repository]`}`;
}

/** It ends inside `with`, so more inputs may follow. */
export function handoffStep(setup: Setup, mode: string): string {
  const { configPath } = setup;
  const config = configPath === CONFIG_PATH ? "" : `\n          config: ${scalar(configPath)}`;
  return `- id: handoff
        ${usesHandoff(setup)}
        with:
          mode: ${mode}${config}`;
}

/** For any job that sends packets, which a report does too. */
export function dispatchPermissions(setup: Setup): string {
  const words = setupTranslator(setup);
  return `permissions:
      contents: write # ${words("toLedger")}
      pull-requests: write # ${words("toComment")}
      issues: write # ${words(setup.issues ? "toIssues" : "toLabels")}`;
}

/** 0.1.0 gave its branches other names. */
const IS_AGENTS_PULL = `(startsWith(github.head_ref, 'handoff-work/') || github.event.pull_request.user.login == 'github-actions[bot]')`;

export function checkWorkflow(setup: Setup): string {
  const words = setupTranslator(setup);
  return `name: Handoff check

# ${words("noPaths")}
on:
  pull_request:
  merge_group:

permissions: {}

concurrency:
  group: handoff-check-\${{ github.event.pull_request.number || github.ref }}
  cancel-in-progress: true

jobs:
  ${CHECK_NAME}:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pull-requests: write # ${words("toComment")}
      issues: write # ${words("toLabels")}
    steps:
      ${CHECKOUT}
          # ${words("notAgents")}
          ref: \${{ ${IS_AGENTS_PULL} && github.event.pull_request.base.ref || '' }}
      ${handoffStep(setup, "check")}
`;
}

/** Other comments start no runner. */
const ONLY_RECEIPTS = `
    if: >-
      github.event_name != 'issue_comment' ||
      (startsWith(github.event.issue.body, '<!-- handoff-packets:claim') && contains(github.event.comment.body, '{'))`;

export function dispatchWorkflow(setup: Setup): string {
  // A branch filter is a pattern, and these are the special characters that a branch's name may hold.
  const branch = JSON.stringify(setup.branch.replace(/^!|\+/g, "\\$&"));
  const issueEvents = `
  issues:
    types: [closed]
  # ${setupTranslator(setup)("comments")}
  issue_comment: # zizmor: ignore[dangerous-triggers]
    types: [created, edited]`;
  return `name: Handoff dispatch

on:
  push:
    branches: [${branch}]${setup.issues ? issueEvents : ""}
  workflow_dispatch:

${dispatchJob(setup, setup.issues ? ONLY_RECEIPTS : "")}`;
}

/** A fork's review gets a token that cannot write, and is never of an agent's work. */
export function commandsWorkflow(setup: Setup): string {
  const words = setupTranslator(setup);
  return `name: Handoff commands

# ${words("commands")}
on:
  issue_comment: # zizmor: ignore[dangerous-triggers]
    types: [created]
  pull_request_review:
    types: [submitted]

permissions: {}

# ${words("noQueue")}
jobs:
  command:
    if: >-
      github.event.sender.type != 'Bot' && (contains(github.event.comment.body, '/handoff') ||
      contains(github.event.comment.body, '／handoff') ||
      (github.event.review.state == 'changes_requested' &&
      startsWith(github.event.pull_request.head.ref, 'handoff-') &&
      github.event.pull_request.head.repo.full_name == github.repository))
    runs-on: ubuntu-latest
    timeout-minutes: 30
    ${dispatchPermissions(setup)}
    steps:
      ${CHECKOUT}
          # ${words("notAgents")}
          ref: \${{ github.event.repository.default_branch }}
      ${handoffStep(setup, "dispatch")}
`;
}

export function scheduleWorkflow(setup: Setup): string {
  const words = setupTranslator(setup);
  return `name: Handoff schedule

# ${words("schedule")}
# ${words("ownFile")}
on:
  schedule:
    - cron: "17 */6 * * *"

${dispatchJob(setup)}`;
}

/** The concurrency group is the job's: in the workflow's, a run that is skipped would replace one that is waiting. */
function dispatchJob(setup: Setup, condition = ""): string {
  return `permissions: {}

jobs:
  dispatch:${condition}
    concurrency:
      group: handoff-dispatch
    runs-on: ubuntu-latest
    timeout-minutes: 30
    ${dispatchPermissions(setup)}
    steps:
      ${CHECKOUT}
      ${handoffStep(setup, "dispatch")}
`;
}

/** The form's fields reach the Action as inputs and never pass through a shell. */
export function manualWorkflow(setup: Setup): string {
  const words = setupTranslator(setup);
  const describe = (key: Parameters<typeof words>[0]): string => `description: ${scalar(words(key))}`;
  return `name: Handoff manual
run-name: Handoff \${{ inputs.mode }} \${{ inputs.id }}

on:
  workflow_dispatch:
    inputs:
      mode:
        ${describe("formMode")}
        type: choice
        options: [answer, retry, resolve]
        default: answer
      id:
        ${describe("formId")}
        required: true
      text:
        ${describe("formText")}
      as:
        ${describe("formAs")}
        type: choice
        options: [cancelled, done, failed, blocked]
        default: cancelled
      to:
        ${describe("formTo")}
      force:
        ${describe("formForce")}
        type: boolean
        default: false

permissions: {}

# ${words("noQueue")}
jobs:
  manual:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    ${dispatchPermissions(setup)}
    steps:
      ${CHECKOUT}
      ${handoffStep(setup, `\${{ inputs.mode }}`)}
          id: \${{ inputs.id }}
          answer: \${{ inputs.text }}
          note: \${{ inputs.text }}
          reason: \${{ inputs.text }}
          as: \${{ inputs.as }}
          to: \${{ inputs.to }}
          force: \${{ inputs.force }}
`;
}
