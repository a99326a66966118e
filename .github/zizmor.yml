# GitHub's own actions are named by version tag. Every other action needs a commit hash.
rules:
  unpinned-uses:
    config:
      policies:
        actions/*: ref-pin
        "*": hash-pin
