import { ACTIONS, type ReceiverName, type Setup, wordsOf } from "./setup.js";
import { CHECKOUT, dispatchPermissions, handoffStep } from "./workflows.js";

interface Receiver {
  secret: string;
  /** The output that holds the receipt. */
  answer: string;
  inputs(setup: Setup, secret: string): string;
}

export const RECEIVERS: Record<ReceiverName, Receiver> = {
  claude: {
    secret: "ANTHROPIC_API_KEY",
    answer: "structured_output",
    inputs: (setup, secret) => `anthropic_api_key: \${{ secrets.${secret} }}
          github_token: \${{ github.token }}
          allowed_bots: github-actions
          prompt: \${{ steps.handoff.outputs.prompt }}
          # ${wordsOf(setup)("tools")}
          claude_args: |
            --allowedTools Read,Glob,Grep,Edit,Write,Bash
            --json-schema '\${{ steps.handoff.outputs.receipt-schema }}'
            \${{ steps.handoff.outputs.model && format('--model "{0}"', steps.handoff.outputs.model) || '' }}`,
  },
  codex: {
    secret: "OPENAI_API_KEY",
    answer: "final-message",
    inputs: (_, secret) => `openai-api-key: \${{ secrets.${secret} }}
          allow-bots: true
          prompt-file: \${{ steps.handoff.outputs.prompt-file }}
          output-schema-file: \${{ steps.handoff.outputs.receipt-schema-file }}
          model: \${{ steps.handoff.outputs.model }}`,
  },
};

// Outside the workspace, so that nothing of the agent's can replace a file that a later job runs.
const ARTIFACT = `with:
          name: handoff-result
          path: \${{ runner.temp }}/handoff-result`;

/** Four jobs, so that the agent holds no write token, and a re-run repeats only the part that failed. */
export function receiverWorkflow(setup: Setup, agent: ReceiverName): string {
  const jobs = [receiveJob(setup, agent), agentJob(setup, agent), saveJob(setup), reportJob(setup)];
  return `name: Handoff to ${agent}

on:
  repository_dispatch:
    types: [handoff]

permissions: {}

env:
  HANDOFF_BRANCH: handoff-${agent}-\${{ github.run_id }}

jobs:
${jobs.join("\n\n")}
`;
}

function receiveJob(setup: Setup, agent: ReceiverName): string {
  const words = wordsOf(setup);
  return `  receive:
    # ${words("ownPackets")}
    if: github.event.client_payload.to == '${agent}'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # ${words("toLedger")}
    outputs:
      lease: \${{ steps.handoff.outputs.lease }}
    steps:
      ${CHECKOUT}
      ${handoffStep(setup, "receive")}`;
}

function agentJob(setup: Setup, agent: ReceiverName): string {
  const words = wordsOf(setup);
  const { secret, answer, inputs } = RECEIVERS[agent];
  const started = "if: always() && steps.handoff.outcome == 'success'";
  return `  agent:
    needs: receive
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # ${words("environment")}
    environment: handoff
    # ${words("readOnly")}
    permissions:
      contents: read
    steps:
      ${CHECKOUT}
      # ${words("render")}
      ${handoffStep(setup, "render")}
      - id: agent
        uses: ${ACTIONS[agent]}
        with:
          ${inputs(setup, secret)}
      - name: ${words("keepEdits")}
        ${started}
        run: |
          mkdir -p "$RUNNER_TEMP/handoff-result"
          git add --all
          git diff-index --cached --patch --binary "$GITHUB_SHA" > "$RUNNER_TEMP/handoff-result/edits.patch"
      - name: ${words("keepReceipt")}
        ${started}
        env:
          RECEIPT: \${{ steps.agent.outputs.${answer} }}
        run: printf '%s' "$RECEIPT" > "$RUNNER_TEMP/handoff-result/receipt.json"
      - uses: ${ACTIONS.upload}
        ${started}
        ${ARTIFACT}`;
}

/** The id is a file name that anyone may have chosen, so the title keeps only its plain characters. */
function saveJob(setup: Setup): string {
  const words = wordsOf(setup);
  return `  save:
    needs: agent
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # ${words("toBranch")}
      pull-requests: write # ${words("toOpen")}
    outputs:
      pull-request: \${{ steps.pull.outputs.number }}
    steps:
      ${CHECKOUT}
      - uses: ${ACTIONS.download}
        ${ARTIFACT}
      - id: pull
        name: ${words("openPull")}
        env:
          TOKEN: \${{ github.token }}
          ID: \${{ github.event.client_payload.id }}
          TITLE: ${words("pullTitle")}
          BODY: "${words("pullBody")} \${{ github.server_url }}/\${{ github.repository }}/actions/runs/\${{ github.run_id }}"
        run: |
          [ -s "$RUNNER_TEMP/handoff-result/edits.patch" ] || exit 0
          title=$(jq -nr 'env.TITLE + ": " + (env.ID | gsub("[^\\\\p{L}\\\\p{N}_. -]"; "_"))[:200]')
          git apply --cached --whitespace=nowarn "$RUNNER_TEMP/handoff-result/edits.patch"
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \\
            commit --quiet --message "$title"
          HEADER="Authorization: Basic $(printf 'x-access-token:%s' "$TOKEN" | base64 --wrap=0)"
          export HEADER
          # ${words("pushedBefore")}
          git --config-env=http.extraheader=HEADER ls-remote --exit-code origin "refs/heads/$HANDOFF_BRANCH" ||
            git --config-env=http.extraheader=HEADER push origin "HEAD:refs/heads/$HANDOFF_BRANCH"
          pull=$(jq -n --arg title "$title" '{$title, body: env.BODY, head: env.HANDOFF_BRANCH, base: env.GITHUB_REF_NAME}')
          answer=$(printf 'Authorization: Bearer %s' "$TOKEN" |
            curl --silent --show-error --fail --max-time 60 --header @- --data "$pull" "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/pulls")
          echo "number=$(jq .number <<< "$answer")" >> "$GITHUB_OUTPUT"`;
}

/** Unsaved edits make the packet `blocked`: `done` would release its dependants, and `failed` redo the work. */
function reportJob(setup: Setup): string {
  const words = wordsOf(setup);
  return `  report:
    needs: [receive, agent, save]
    if: always() && needs.receive.result == 'success'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    ${dispatchPermissions(setup)}
    steps:
      # ${words("ownCopy")}
      ${CHECKOUT}
      - uses: ${ACTIONS.download}
        if: needs.agent.result == 'success'
        ${ARTIFACT}
      - name: ${words("block")}
        if: needs.agent.result == 'success' && needs.save.result != 'success'
        env:
          WHY: "${words("unsaved")} \${{ env.HANDOFF_BRANCH }}."
        run: |
          cd "$RUNNER_TEMP/handoff-result"
          jq -Rs '(fromjson? | objects) // {summary: .} | .status = "blocked" | .summary = "\\(env.WHY) \\(.summary)"' receipt.json > blocked.json
          mv blocked.json receipt.json
      ${handoffStep(setup, "report")}
          lease: \${{ needs.receive.outputs.lease }}
          outcome: \${{ needs.agent.result }}
          receipt-file: \${{ runner.temp }}/handoff-result/receipt.json
          pull-request: \${{ needs.save.result == 'success' && needs.save.outputs.pull-request || '' }}`;
}
