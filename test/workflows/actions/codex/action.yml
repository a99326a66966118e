name: Stand-in for openai/codex-action
description: Refuses what the real one would, then runs the test's script in the model's place.
inputs:
  openai-api-key: { description: Required. }
  allow-bots: { description: Must be true for the actor of a dispatch. }
  prompt-file: { description: Required. }
  output-schema-file: { description: The shape of the answer. }
  output-file: { description: Gets the answer. }
  codex-version: { description: The newest if empty. }
  model: { description: May be empty. }
outputs:
  final-message: { description: The receipt., value: "${{ steps.model.outputs.answer }}" }
runs:
  using: composite
  steps:
    - id: model
      shell: bash
      env:
        KEY: ${{ inputs.openai-api-key }}
        BOTS: ${{ inputs.allow-bots }}
        PROMPT_FILE: ${{ inputs.prompt-file }}
        SCHEMA_FILE: ${{ inputs.output-schema-file }}
        OUTPUT_FILE: ${{ inputs.output-file }}
        CODEX_VERSION: ${{ inputs.codex-version }}
        MODEL: ${{ inputs.model }}
      run: |
        test -n "$KEY" -a "$BOTS" = true -a -n "$CODEX_VERSION"
        jq --exit-status .properties.status "$SCHEMA_FILE" > /dev/null
        # The key stays with a proxy.
        answer=$(env -u KEY bash -e "$AGENT_SCRIPT" < "$PROMPT_FILE")
        if [ -n "$OUTPUT_FILE" ]; then printf '%s' "$answer" > "$OUTPUT_FILE"; fi
        echo "answer=$answer" >> "$GITHUB_OUTPUT"
        # Codex prints its prompt.
        bash "$FIND_COMMANDS" < "$PROMPT_FILE"
