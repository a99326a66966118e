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
        KEY: ${{ inputs.anthropic_api_key }}
        TOKEN: ${{ inputs.github_token }}
        BOTS: ${{ inputs.allowed_bots }}
        PROMPT: ${{ inputs.prompt }}
        ARGS: ${{ inputs.claude_args }}
      run: |
        test -n "$KEY" -a -n "$TOKEN" -a "$BOTS" = github-actions
        option() { xargs printf '%s\n' <<< "$ARGS" | sed -n "/^--$1\$/{n;p}"; }
        option json-schema | jq --exit-status .properties.status > /dev/null
        # A model that is told of a file reads it.
        file=$(sed -n '1s/.*`\(\/.*\)`$/\1/p' <<< "$PROMPT")
        task=$PROMPT
        if [ -n "$file" ]; then task=$(cat "$file"); fi
        # The script makes this file to say that it started a sub-agent.
        export SUB_AGENT=$RUNNER_TEMP/sub-agent
        jq --null-input '[{type: "result", total_cost_usd: 0.02, modelUsage: {any: {inputTokens: 1200, outputTokens: 80}}}]' \
          > "$RUNNER_TEMP/execution.json"
        echo "execution=$RUNNER_TEMP/execution.json" >> "$GITHUB_OUTPUT"
        answer=$(MODEL=$(option model) bash -e "$AGENT_SCRIPT" <<< "$task")
        if [ -e "$SUB_AGENT" ] && [ "$CLAUDE_CODE_DISABLE_BACKGROUND_TASKS" != 1 ]; then answer=; fi
        echo "answer=$answer" >> "$GITHUB_OUTPUT"
        # The real action prints its prompt.
        bash "$FIND_COMMANDS" <<< "$PROMPT"
