# For the browser tests, on a machine that has no Firefox and cannot get one from apt.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - firefox
