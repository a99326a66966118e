import { ACTIONS, COPY_FOLDER, type ReceiverName, type Setup, setupTranslator } from "./setup.js";
import { CHECKOUT, dispatchPermissions, handoffStep } from "./workflows.js";

interface Receiver {
  secret: string;
  /** The output that holds the receipt. */
  answer: string;
  /** The output that names a file with the tokens and the cost. */
  execution?: string;
  /** The `with` of the agent's step, and whatever follows it there. */
  inputs(setup: Setup, secret: string): string;
}

export const RECEIVERS: Record<ReceiverName, Receiver> = {
  claude: {
    secret: "ANTHROPIC_API_KEY",
    answer: "structured_output",
    execution: "execution_file",
    inputs: (setup, secret) => `anthropic_api_key: \${{ secrets.${secret} }}
          github_token: \${{ github.token }}
          allowed_bots: github-actions
          # ${setupTranslator(setup)("byPath")}
          prompt: "${setupTranslator(setup)("readPrompt")} \`\${{ steps.handoff.outputs.prompt-file }}\`"
          # ${setupTranslator(setup)("tools")}
          claude_args: |
            --allowedTools Read,Glob,Grep,Edit,Write,Bash
            --json-schema '\${{ steps.handoff.outputs.receipt-schema }}'
            \${{ steps.handoff.outputs.model && format('--model "{0}"', steps.handoff.outputs.model) || '' }}
        env:
          # ${setupTranslator(setup)("foreground")}
          CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1"`,
  },
  codex: {
    secret: "OPENAI_API_KEY",
    answer: "final-message",
    inputs: (_, secret) => `openai-api-key: \${{ secrets.${secret} }}
          allow-bots: true
          prompt-file: \${{ steps.handoff.outputs.log-safe-prompt-file }}
          output-schema-file: \${{ steps.handoff.outputs.receipt-schema-file }}
          model: \${{ steps.handoff.outputs.model }}`,
  },
};

// Outside the workspace, so that nothing of the agent's can replace a file that a later job runs.
const RESULT_FOLDER = `\${{ runner.temp }}/handoff-result`;
const PATCH = `patch-file: ${RESULT_FOLDER}/edits.patch`;
const USAGE = `usage-file: ${RESULT_FOLDER}/usage.json`;
const ARTIFACT = `with:
          name: handoff-result
          path: ${RESULT_FOLDER}`;

const CHECKS_FOLDER = `\${{ runner.temp }}/handoff-checks`;
const CHECKS = `checks-file: ${CHECKS_FOLDER}/checks.json`;
const CHECKS_ARTIFACT = `with:
          name: handoff-checks
          path: ${CHECKS_FOLDER}`;

/** A local action must be in the workspace. Under `.git`, the copy does not become part of the agent's edits. */
const SPARE_COPY = ".git/handoff-action";

/** Five jobs, so that neither the agent nor its code holds a write token, and a re-run repeats only the part that failed. */
export function receiverWorkflow(setup: Setup, agent: ReceiverName): string {
  const jobs = [
    receiveJob(setup, agent),
    agentJob(setup, agent),
    saveJob(setup),
    verifyJob(setup),
    reportJob(setup, agent),
  ];
  return `name: Handoff to ${agent}

on:
  repository_dispatch:
    types: [handoff]

permissions: {}

jobs:
${jobs.join("\n\n")}
`;
}

function receiveJob(setup: Setup, agent: ReceiverName): string {
  const words = setupTranslator(setup);
  return `  receive:
    # ${words("ownPackets")}
    if: github.event.client_payload.to == '${agent}'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # ${words("toLedger")}
    outputs:
      lease: \${{ steps.handoff.outputs.lease }}
      checks: \${{ steps.handoff.outputs.checks }}
    steps:
      ${CHECKOUT}
      ${handoffStep(setup, "receive")}`;
}

function agentJob(setup: Setup, agent: ReceiverName): string {
  const words = setupTranslator(setup);
  const { secret, answer, execution, inputs } = RECEIVERS[agent];
  const usage = `
          execution-file: \${{ steps.agent.outputs.${execution} }}
          ${USAGE}`;
  const started = "if: always() && steps.handoff.outcome == 'success'";
  const copyAction = `
      - name: ${words("spareCopy")}
        run: cp -R ${COPY_FOLDER} ${SPARE_COPY}`;
  return `  agent:
    needs: receive
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # ${words("environment")}
    environment: handoff
    # ${words("readOnly")}
    permissions:
      contents: read
    steps:
      ${CHECKOUT}${setup.action ? "" : copyAction}
      # ${words("render")}
      ${handoffStep(setup, "render")}
      - id: agent
        # ${words("stepLimit")}
        timeout-minutes: 60
        uses: ${ACTIONS[agent]}
        with:
          ${inputs(setup, secret)}
      - name: ${words("keepEdits")}
        ${started}
        uses: ${setup.action ?? `./${SPARE_COPY}`}
        with:
          mode: pack
          ${PATCH}${execution ? usage : ""}
      - name: ${words("keepReceipt")}
        ${started}
        env:
          RECEIPT: \${{ steps.agent.outputs.${answer} }}
        run: |
          mkdir -p "$RUNNER_TEMP/handoff-result"
          printf '%s' "$RECEIPT" > "$RUNNER_TEMP/handoff-result/receipt.json"
      - uses: ${ACTIONS.upload}
        ${started}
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
    outputs:
      pull-request: \${{ steps.handoff.outputs.pull-request }}
      commit: \${{ steps.handoff.outputs.commit }}
    steps:
      # ${words("ownCopy")}
      ${CHECKOUT}
      - uses: ${ACTIONS.download}
        ${ARTIFACT}
      ${handoffStep(setup, "save")}
          ${PATCH}`;
}

/** It follows `save`, so that the code that it runs cannot change the edits that are kept and judged. */
function verifyJob(setup: Setup): string {
  const words = setupTranslator(setup);
  return `  verify:
    needs: [receive, save]
    if: needs.receive.outputs.checks != '0'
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
    if: always() && needs.receive.result == 'success'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    ${dispatchPermissions(setup)}
    steps:
      ${CHECKOUT}
      - uses: ${ACTIONS.download}
        continue-on-error: \${{ needs.agent.result != 'success' }}
        ${ARTIFACT}
      - uses: ${ACTIONS.download}
        if: needs.verify.result == 'failure'
        continue-on-error: true
        ${CHECKS_ARTIFACT}
      ${handoffStep(setup, "report")}
          lease: \${{ needs.receive.outputs.lease }}
          outcome: \${{ needs.agent.result }}
          receipt-file: ${RESULT_FOLDER}/receipt.json${RECEIVERS[agent].execution ? `\n          ${USAGE}` : ""}
          save-outcome: \${{ needs.save.result }}
          pull-request: \${{ needs.save.result == 'success' && needs.save.outputs.pull-request || '' }}
          commit: \${{ needs.save.result == 'success' && needs.save.outputs.commit || '' }}
          verify-outcome: \${{ needs.verify.result }}
          ${CHECKS}`;
}
