name: Stand-in for actions/download-artifact
description: Copies a folder out of the run's store, and fails if it is not there.
inputs:
  name: { description: The artifact. }
  path: { description: The folder. }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NAME: ${{ inputs.name }}
        FOLDER: ${{ inputs.path }}
      run: |
        mkdir -p "$FOLDER"
        cp -r "$ARTIFACTS/$GITHUB_RUN_ID/$NAME/." "$FOLDER"
