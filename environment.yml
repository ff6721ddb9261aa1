# The C++ toolchain. `npm start` and `npm test` create it in the user's cache folder.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - eigen=5.0.1
  - clangxx=21
  - clang-tools=21
  - compiler-rt=21
  - cmake=4
  - ninja=1
  - gtest=1.18
