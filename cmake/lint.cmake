# The target `lint` runs clang-tidy on each file that changed, or whose headers or rules did, since it last passed.
# Each is read with no precompiled header, so this also finds a missing #include.

# From version 22 it skips system headers. Before that, it spent most of its time in Eigen.
find_program(CLANG_TIDY clang-tidy HINTS ENV DENSITY_LAB_LINTERS PATH_SUFFIXES bin REQUIRED)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)

if(EMSCRIPTEN)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} wasm/*.[ch]pp)
  # The flags that em++ adds when it calls clang.
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} --cflags -fwasm-exceptions
    OUTPUT_VARIABLE flags COMMAND_ERROR_IS_FATAL ANY)
  separate_arguments(flags UNIX_COMMAND ${flags})
  list(TRANSFORM flags PREPEND --extra-arg=)
else()
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} core/*.[ch]pp tests/core/*.[ch]pp)
endif()

# A header is read by itself only if it has no source of the same name, which would include it first.
set(sources ${files})
list(FILTER sources INCLUDE REGEX "\\.cpp$")
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  list(FILTER files EXCLUDE REGEX "/${name}\\.hpp$")
endforeach()

foreach(file IN LISTS files)
  string(MAKE_C_IDENTIFIER ${file} stamp)
  add_custom_command(OUTPUT ${stamp}
    COMMAND ${CLANG_TIDY} --quiet -p . ${flags} ${PROJECT_SOURCE_DIR}/${file}
      # clang-tidy drops -MD, so the list of headers is asked of the preprocessor.
      --extra-arg=-Wp,-dependency-file,${PROJECT_BINARY_DIR}/${stamp}.d,-MT,${stamp}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    DEPENDS ${file} .clang-tidy
    DEPFILE ${stamp}.d
    COMMENT "clang-tidy ${file}"
    VERBATIM)
  list(APPEND stamps ${stamp})
endforeach()
add_custom_target(lint DEPENDS ${stamps})
