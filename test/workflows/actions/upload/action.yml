name: Stand-in for actions/upload-artifact
description: Copies a folder into the run's store, where a name can be used once.
inputs:
  name: { description: The artifact. }
  path: { description: The folder. }
  overwrite: { description: Frees the name first. }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NAME: ${{ inputs.name }}
        FOLDER: ${{ inputs.path }}
        OVERWRITE: ${{ inputs.overwrite }}
      run: |
        # With no files it only warns.
        if [ ! -d "$FOLDER" ]; then exit 0; fi
        if [ "$OVERWRITE" = true ]; then rm -rf "$ARTIFACTS/$GITHUB_RUN_ID/$NAME"; fi
        mkdir -p "$ARTIFACTS/$GITHUB_RUN_ID"
        mkdir "$ARTIFACTS/$GITHUB_RUN_ID/$NAME"
        cp -r "$FOLDER/." "$ARTIFACTS/$GITHUB_RUN_ID/$NAME"
