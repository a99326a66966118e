name: Stand-in for anthropics/claude-code-action
description: Refuses what the real one would, then runs the test's script in the model's place.
inputs:
  anthropic_api_key: { description: Required. }
  github_token: { description: Required without an OIDC token. }
  allowed_bots: { description: Must name the actor of a dispatch. }
  prompt: { description: Required. }
  claude_args: { description: Split as a shell would. }
outputs:
  structured_output: { description: The receipt., value: "${{ steps.model.outputs.answer }}" }
  execution_file: { description: Every message of the run., value: "${{ steps.model.outputs.execution }}" }
runs:
  using: composite
  steps:
    - id: model
      shell: bash
      env:
        ANTHROPIC_API_KEY: ${{ inputs.anthropic_api_key }}
        TOKEN: ${{ inputs.github_token }}
        BOTS: ${{ inputs.allowed_bots }}
        PROMPT: ${{ inputs.prompt }}
        ARGS: ${{ inputs.claude_args }}
      run: |
        test -n "$ANTHROPIC_API_KEY" -a -n "$TOKEN" -a "$BOTS" = github-actions
        option() { xargs printf '%s\n' <<< "$ARGS" | sed -n "/^--$1\$/{n;p}"; }
        option json-schema | jq --exit-status .properties.status > /dev/null
        # The real action prints its prompt.
        bash "$FIND_COMMANDS" <<< "$PROMPT"

        # What the model still has after a compaction, which drops whatever a tool had read.
        task=$(cat "$(option append-system-prompt-file)" 2> /dev/null || true; echo "$PROMPT")
        # The rules that let it run a command, one a line.
        ALLOWED=$(option allowedTools | tr , '\n'; jq -r '.permissions.allow[]' "$(option settings)" 2> /dev/null || true)
        # The script makes SUB_AGENT to say that it started one, and writes to API_STATUS how the API refused it.
        export ALLOWED SUB_AGENT=$RUNNER_TEMP/sub-agent API_STATUS=$RUNNER_TEMP/api-status
        text=$(MODEL=$(option model) bash -e "$AGENT_SCRIPT" <<< "$task")
        if [ -e "$SUB_AGENT" ] && [ "$CLAUDE_CODE_DISABLE_BACKGROUND_TASKS" != 1 ]; then text=; fi

        # An answer that is not bare JSON stands for one given in plain text, without the tool for structured output.
        answer=$(jq --compact-output . <<< "$text" 2> /dev/null) || answer=
        jq --null-input --arg text "$text" --argjson answer "${answer:-null}" --argjson status "$(cat "$API_STATUS" 2> /dev/null || echo null)" '[
          {type: "system", subtype: "init", session_id: "1"},
          {type: "result", subtype: "success", session_id: "1", is_error: ($status != null), api_error_status: $status,
            result: $text, structured_output: $answer,
            total_cost_usd: 0.02, modelUsage: {any: {inputTokens: 1200, outputTokens: 80}}}
        ]' > "$RUNNER_TEMP/execution.json"
        echo "execution=$RUNNER_TEMP/execution.json" >> "$GITHUB_OUTPUT"
        if [ -z "$answer" ]; then echo "Claude did not return structured_output" >&2; exit 1; fi
        echo "answer=$answer" >> "$GITHUB_OUTPUT"
