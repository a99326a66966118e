name: Stand-in for actions/download-artifact
description: Copies a folder out of the run's store, and fails if it is not there.
inputs:
  name: { description: The artifact. }
  path: { description: The folder. }
  github-token: { description: Asks the REST API in place of the artifact service. }
  run-id: { description: For the REST API. }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NAME: ${{ inputs.name }}
        FOLDER: ${{ inputs.path }}
        TOKEN: ${{ inputs.github-token }}
        RUN: ${{ inputs.run-id }}
      run: |
        # The artifact service may answer 404 for what an earlier attempt of the run uploaded.
        if [ "$GITHUB_RUN_ATTEMPT" != 1 -a "$STEADY_ARTIFACTS" = false ]; then test -n "$TOKEN" -a "$RUN" = "$GITHUB_RUN_ID"; fi
        mkdir -p "$FOLDER"
        cp -r "$ARTIFACTS/$GITHUB_RUN_ID/$NAME/." "$FOLDER"
