import { ACTIONS, COPY_FOLDER, type ReceiverName, type Setup, setupTranslator } from "./setup.js";
import { CHECKOUT, dispatchPermissions, handoffStep, usesHandoff } from "./workflows.js";

interface Receiver {
  secret: string;
  /** The `with` of the agent's step. */
  inputs(setup: Setup, secret: string): string;
  /** More lines for that step's `env`. */
  env?(setup: Setup): string;
  /** How the `with` of `pack` finds the answer, and whatever follows it there. */
  answer(setup: Setup, secret: string): string;
}

/** The type of the event that `/handoff verify` sends. */
export const VERIFY_EVENT = "handoff-verify";

const isVerifyEvent = (agent: ReceiverName): string =>
  `(github.event.action == '${VERIFY_EVENT}' && github.event.client_payload.to == '${agent}')`;

/** The one that the tests run. Left to itself, codex-action installs the newest. */
export const CODEX_VERSION = "0.177.3";
const CODEX_ANSWER = `\${{ runner.temp }}/handoff-answer.txt`;

export const RECEIVERS: Record<ReceiverName, Receiver> = {
  claude: {
    secret: "ANTHROPIC_API_KEY",
    inputs: (setup, secret) => `anthropic_api_key: \${{ secrets.${secret} }}
          github_token: \${{ github.token }}
          allowed_bots: github-actions
          # ${setupTranslator(setup)("byPath")}
          prompt: "${setupTranslator(setup)("readPrompt")}"
          # ${setupTranslator(setup)("tools")}
          claude_args: |
            --append-system-prompt-file '\${{ steps.handoff.outputs.prompt-file }}'
            --permission-mode acceptEdits
            --settings '\${{ steps.handoff.outputs.claude-settings-file }}'
            --json-schema '\${{ steps.handoff.outputs.receipt-schema }}'
            \${{ steps.handoff.outputs.model && format('--model "{0}"', steps.handoff.outputs.model) || '' }}`,
    env: (setup) => `
          # ${setupTranslator(setup)("foreground")}
          CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1"`,
    answer: (setup, secret) => `execution-file: \${{ steps.agent.outputs.execution_file }}
        env:
          # ${setupTranslator(setup)("toMask")}
          ${secret}: \${{ secrets.${secret} }}`,
  },
  codex: {
    secret: "OPENAI_API_KEY",
    inputs: (_, secret) => `openai-api-key: \${{ secrets.${secret} }}
          codex-version: ${CODEX_VERSION}
          allow-bots: true
          prompt-file: \${{ steps.handoff.outputs.log-safe-prompt-file }}
          output-schema-file: \${{ steps.handoff.outputs.receipt-schema-file }}
          output-file: ${CODEX_ANSWER}
          model: \${{ steps.handoff.outputs.model }}`,
    // codex-action keeps the key from Codex, so no later step may have it either.
    answer: () => `receipt-file: ${CODEX_ANSWER}`,
  },
};

// Outside the workspace, so that nothing of the agent's can replace a file that a later job runs.
const RESULT_FOLDER = `\${{ runner.temp }}/handoff-result`;
const PATCH = `patch-file: ${RESULT_FOLDER}/edits.patch`;
const RESULT = `result-file: ${RESULT_FOLDER}/result.json`;
const ARTIFACT = `with:
          name: handoff-result
          path: ${RESULT_FOLDER}`;

const CHECKS_FOLDER = `\${{ runner.temp }}/handoff-checks`;
const CHECKS = `checks-file: ${CHECKS_FOLDER}/checks.json`;
const CHECKS_ARTIFACT = `with:
          name: handoff-checks
          path: ${CHECKS_FOLDER}`;

/** Without these, a re-run may get a 404 for an artifact of the run's first attempt. */
const OF_THIS_RUN = `github-token: \${{ github.token }}
          run-id: \${{ github.run_id }}`;

/** A local action must be in the workspace. Under `.git`, the copy does not become part of the agent's edits. */
const SPARE_COPY = ".git/handoff-action";

/** Five jobs, so that neither the agent nor its code holds a write token, and a re-run repeats only the part that failed. */
export function receiverWorkflow(setup: Setup, agent: ReceiverName): string {
  const jobs = [
    receiveJob(setup, agent),
    agentJob(setup, agent),
    saveJob(setup),
    verifyJob(setup, agent),
    reportJob(setup, agent),
  ];
  return `name: Handoff to ${agent}

on:
  repository_dispatch:
    # ${setupTranslator(setup)("verifyEvent")}
    types: [handoff, ${VERIFY_EVENT}]

permissions: {}

jobs:
${jobs.join("\n\n")}
`;
}

function receiveJob(setup: Setup, agent: ReceiverName): string {
  const words = setupTranslator(setup);
  return `  receive:
    # ${words("ownPackets")}
    if: github.event.action == 'handoff' && github.event.client_payload.to == '${agent}'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # ${words("toLedger")}
    outputs:
      lease: \${{ steps.handoff.outputs.lease }}
      checks: \${{ steps.handoff.outputs.checks }}
    steps:
      ${CHECKOUT}
      ${handoffStep(setup, "receive")}
          skip-cancelled: true`;
}

function agentJob(setup: Setup, agent: ReceiverName): string {
  const words = setupTranslator(setup);
  const { secret, inputs, env, answer } = RECEIVERS[agent];
  const copyAction = `
      - name: ${words("spareCopy")}
        run: cp -R ${COPY_FOLDER} ${SPARE_COPY}`;
  return `  agent:
    needs: receive
    if: needs.receive.outputs.lease != ''
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # ${words("environment")}
    environment: handoff
    # ${words("readOnly")}
    permissions:
      contents: read
    outputs:
      render-outcome: \${{ steps.handoff.outcome }}
    steps:
      ${CHECKOUT}${setup.action ? "" : copyAction}
      # ${words("toolchain")}
      # ${words("render")}
      ${handoffStep(setup, "render")}
          has-key: \${{ secrets.${secret} != '' }}
          setup: true
          skip-cancelled: true
          ${PATCH}
          ${RESULT}
      - id: agent
        if: steps.handoff.outputs.lease != ''
        # ${words("stepLimit")}
        timeout-minutes: 60
        # ${words("packDecides")}
        continue-on-error: true
        uses: ${ACTIONS[agent]}
        with:
          ${inputs(setup, secret)}
        env:
          # ${words("marksProcesses")}
          HANDOFF_LEASE: \${{ steps.handoff.outputs.lease }}${env?.(setup) ?? ""}
      - name: ${words("keepEdits")}
        if: always() && steps.handoff.outcome == 'success' && steps.handoff.outputs.lease != ''
        ${usesHandoff(setup, SPARE_COPY)}
        with:
          mode: pack
          lease: \${{ steps.handoff.outputs.lease }}
          outcome: \${{ steps.agent.outcome }}
          ${PATCH}
          ${RESULT}
          ${answer(setup, secret)}
      - uses: ${ACTIONS.upload}
        if: always()
        ${ARTIFACT}`;
}

function saveJob(setup: Setup): string {
  const words = setupTranslator(setup);
  return `  save:
    needs: agent
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # ${words("toBranch")}
      pull-requests: write # ${words("toOpen")}
      actions: read # ${words("toDownload")}
    outputs:
      pull-request: \${{ steps.handoff.outputs.pull-request }}
      commit: \${{ steps.handoff.outputs.commit }}
    steps:
      # ${words("ownCopy")}
      ${CHECKOUT}
      - uses: ${ACTIONS.download}
        ${ARTIFACT}
          ${OF_THIS_RUN}
      ${handoffStep(setup, "save")}
          ${PATCH}`;
}

/** It follows `save`, so that the code that it runs cannot change the edits that are kept and judged. */
function verifyJob(setup: Setup, agent: ReceiverName): string {
  const words = setupTranslator(setup);
  return `  verify:
    needs: [receive, save]
    if: >-
      !cancelled() && ((needs.save.result == 'success' && needs.receive.outputs.checks != '0') ||
      ${isVerifyEvent(agent)})
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # ${words("noSecrets")}
    permissions:
      contents: read
    steps:
      ${CHECKOUT}
      # ${words("toolchain")}
      ${handoffStep(setup, "verify")}
          commit: \${{ needs.save.outputs.commit }}
          ${CHECKS}
      - uses: ${ACTIONS.upload}
        if: failure()
        ${CHECKS_ARTIFACT}
          overwrite: true`;
}

function reportJob(setup: Setup, agent: ReceiverName): string {
  return `  report:
    needs: [receive, agent, save, verify]
    if: >-
      always() && ((needs.receive.result == 'success' && needs.receive.outputs.lease != '') ||
      ${isVerifyEvent(agent)})
    runs-on: ubuntu-latest
    timeout-minutes: 30
    ${dispatchPermissions(setup)}
      actions: read # ${setupTranslator(setup)("toDownload")}
    steps:
      ${CHECKOUT}
      - uses: ${ACTIONS.download}
        continue-on-error: \${{ needs.agent.result != 'success' }}
        ${ARTIFACT}
          ${OF_THIS_RUN}
      - uses: ${ACTIONS.download}
        if: needs.verify.result == 'failure'
        continue-on-error: true
        ${CHECKS_ARTIFACT}
          ${OF_THIS_RUN}
      ${handoffStep(setup, "report")}
          lease: \${{ needs.receive.outputs.lease }}
          outcome: \${{ needs.agent.result }}
          render-outcome: \${{ needs.agent.outputs.render-outcome }}
          ${RESULT}
          save-outcome: \${{ needs.save.result }}
          pull-request: \${{ needs.save.result == 'success' && needs.save.outputs.pull-request || '' }}
          commit: \${{ needs.save.result == 'success' && needs.save.outputs.commit || '' }}
          verify-outcome: \${{ needs.verify.result }}
          ${CHECKS}`;
}
