# Reads what a step printed, and fails as the runner would on a command that it refuses or cannot carry out.
if sed '/^::stop-commands::/,$d' | grep -qE '^\s*::(set-env|add-path)|##\[add-matcher\]'; then
  echo "Unable to process a command in the step's output" >&2
  exit 1
fi
