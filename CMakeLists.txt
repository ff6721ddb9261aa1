cmake_minimum_required(VERSION 3.25)
project(density VERSION 0.1.0 LANGUAGES CXX)

option(DENSITY_TESTS "Build the Google Test suite" OFF)
option(DENSITY_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(DENSITY_STRICT "Treat warnings as errors" OFF)
option(DENSITY_LINT "Add the target `lint`, which runs clang-tidy" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${DENSITY_STRICT}>:-Werror>)
# A fused multiply-add rounds differently, and a seed must replay alike on every machine.
add_compile_options(-ffp-contract=off)

if(DENSITY_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -O1 -g1)
  add_link_options(-fsanitize=address,undefined)
endif()

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions -flto)
  # Nothing asks for a type at run time, and the names of all the types would add 4 kB to the download.
  add_compile_options(-fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
endif()

if(DENSITY_LINT)
  include(cmake/lint.cmake)
endif()

add_subdirectory(core)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
endif()
if(DENSITY_TESTS)
  enable_testing()
  add_subdirectory(tests/core)
endif()
