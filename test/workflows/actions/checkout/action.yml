name: Stand-in for actions/checkout
description: One commit, fetched from the GitHub stand-in into an empty folder, with no ledger and no credentials.
inputs:
  persist-credentials: { description: Must be false. }
  ref: { description: In place of the event's commit. }
  token: { description: For the fetch., default: "${{ github.token }}" }
runs:
  using: composite
  steps:
    - shell: bash
      env:
        PERSIST: ${{ inputs.persist-credentials }}
        REF: ${{ inputs.ref }}
        TOKEN: ${{ inputs.token }}
      run: |
        test "$PERSIST" = false
        test -z "$(ls -A)"
        git init --quiet --initial-branch=master
        git remote add origin "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
        git -c "http.extraheader=Authorization: Basic $(printf 'x-access-token:%s' "$TOKEN" | base64 --wrap=0)" \
          fetch --quiet --no-tags --depth=1 origin "${REF:-$GITHUB_SHA}"
        git checkout --quiet --detach FETCH_HEAD
