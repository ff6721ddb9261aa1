# The Python peers that exported scripts are run with, and that the benchmark measures against.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - scikit-learn=1.9
  - scipy=1
  - numpy=2
  - pandas=3
