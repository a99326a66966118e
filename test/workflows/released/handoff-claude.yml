name: Handoff to claude

on:
  repository_dispatch:
    types: [handoff]

permissions: {}

env:
  HANDOFF_BRANCH: handoff-claude-${{ github.run_id }}

jobs:
  receive:
    # Every receiver hears every packet, and takes only its own.
    if: github.event.client_payload.to == 'claude'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # for the ledger branch
    outputs:
      lease: ${{ steps.handoff.outputs.lease }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: handoff
        uses: acme/handoff@v1
        with:
          mode: receive

  agent:
    needs: receive
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # Keep the key in this environment and limit it to the default branch, so that no pull request can read it.
    environment: handoff
    # The agent gets a token that can write nothing.
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Refuses a re-run, so that the work is never done twice.
      - id: handoff
        uses: acme/handoff@v1
        with:
          mode: render
      - id: agent
        uses: anthropics/claude-code-action@v1
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          github_token: ${{ github.token }}
          allowed_bots: github-actions
          prompt: ${{ steps.handoff.outputs.prompt }}
          # Narrow these tools to what your tasks need.
          claude_args: |
            --allowedTools Read,Glob,Grep,Edit,Write,Bash
            --json-schema '${{ steps.handoff.outputs.receipt-schema }}'
            ${{ steps.handoff.outputs.model && format('--model "{0}"', steps.handoff.outputs.model) || '' }}
      - name: Keep the edits, even of an agent that died
        if: always() && steps.handoff.outcome == 'success'
        run: |
          mkdir -p "$RUNNER_TEMP/handoff-result"
          git add --all
          git diff-index --cached --patch --binary "$GITHUB_SHA" > "$RUNNER_TEMP/handoff-result/edits.patch"
      - name: Keep the receipt
        if: always() && steps.handoff.outcome == 'success'
        env:
          RECEIPT: ${{ steps.agent.outputs.structured_output }}
        run: printf '%s' "$RECEIPT" > "$RUNNER_TEMP/handoff-result/receipt.json"
      - uses: actions/upload-artifact@v7
        if: always() && steps.handoff.outcome == 'success'
        with:
          name: handoff-result
          path: ${{ runner.temp }}/handoff-result

  save:
    needs: agent
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # for the branch that holds the edits
      pull-requests: write # to open the pull request
    outputs:
      pull-request: ${{ steps.pull.outputs.number }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: handoff-result
          path: ${{ runner.temp }}/handoff-result
      - id: pull
        name: Open a pull request with the edits
        env:
          TOKEN: ${{ github.token }}
          ID: ${{ github.event.client_payload.id }}
          TITLE: Handoff
          BODY: "An agent made these edits in this run: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}"
        run: |
          [ -s "$RUNNER_TEMP/handoff-result/edits.patch" ] || exit 0
          title=$(jq -nr 'env.TITLE + ": " + (env.ID | gsub("[^\\p{L}\\p{N}_. -]"; "_"))[:200]')
          git apply --cached --whitespace=nowarn "$RUNNER_TEMP/handoff-result/edits.patch"
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --quiet --message "$title"
          HEADER="Authorization: Basic $(printf 'x-access-token:%s' "$TOKEN" | base64 --wrap=0)"
          export HEADER
          # A re-run finds the branch there already.
          git --config-env=http.extraheader=HEADER ls-remote --exit-code origin "refs/heads/$HANDOFF_BRANCH" ||
            git --config-env=http.extraheader=HEADER push origin "HEAD:refs/heads/$HANDOFF_BRANCH"
          pull=$(jq -n --arg title "$title" '{$title, body: env.BODY, head: env.HANDOFF_BRANCH, base: env.GITHUB_REF_NAME}')
          answer=$(printf 'Authorization: Bearer %s' "$TOKEN" |
            curl --silent --show-error --fail --max-time 60 --header @- --data "$pull" "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/pulls")
          echo "number=$(jq .number <<< "$answer")" >> "$GITHUB_OUTPUT"

  report:
    needs: [receive, agent, save]
    if: always() && needs.receive.result == 'success'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # for the ledger branch
      pull-requests: write # for the comment and the label
    steps:
      # A fresh checkout, which the agent's edits never reach.
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        if: needs.agent.result == 'success'
        with:
          name: handoff-result
          path: ${{ runner.temp }}/handoff-result
      - name: Hold back dependants if the edits have no pull request
        if: needs.agent.result == 'success' && needs.save.result != 'success'
        env:
          WHY: "No pull request could be opened. The edits are in the run's artifact and, if the push worked, on the branch ${{ env.HANDOFF_BRANCH }}."
        run: |
          cd "$RUNNER_TEMP/handoff-result"
          jq -Rs '(fromjson? | objects) // {summary: .} | .status = "blocked" | .summary = "\(env.WHY) \(.summary)"' receipt.json > blocked.json
          mv blocked.json receipt.json
      - id: handoff
        uses: acme/handoff@v1
        with:
          mode: report
          lease: ${{ needs.receive.outputs.lease }}
          outcome: ${{ needs.agent.result }}
          receipt-file: ${{ runner.temp }}/handoff-result/receipt.json
          pull-request: ${{ needs.save.result == 'success' && needs.save.outputs.pull-request || '' }}
