# For `npm start`, which checks the open work in this folder and rehearses its dispatch.
packets: backlog
checks:
  tests: [npm, test]
  types: [npm, run, typecheck]
setup: [npm, ci]
