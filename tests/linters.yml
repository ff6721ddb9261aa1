# The linters of `npm test`. They are apart from the toolchain, which Emscripten holds at clang 21.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22
  - clang-22 # The compiler's own headers, which clang-tidy reads
  - actionlint=1
  - shellcheck=0.11 # actionlint runs it on the workflow's commands
