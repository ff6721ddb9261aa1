file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)
add_executable(core ${sources})
target_link_libraries(core PRIVATE density::density)
target_compile_options(core PRIVATE -Oz)
target_precompile_headers(core PRIVATE <Eigen/Core> <emscripten/bind.h>)
target_link_options(core PRIVATE
  # Each function keeps the optimisation that it was compiled with; this asks only for a small module around them.
  -Oz -flto -sMALLOC=emmalloc -msimd128 -fwasm-exceptions -fno-rtti -lembind
  # A browser allocates registers badly in a huge function, and never optimises one that is already running.
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=19
  -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0
  # The caller hands over the compiled module, so the glue needs no way to find or fetch it.
  -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
  # Eigen puts up to 128 KiB of temporaries on the stack; the default is 64 KiB.
  -sSTACK_SIZE=1MB
  # No eval, so that the module runs under a strict Content Security Policy.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  "SHELL:--emit-tsd core.d.ts"
  # The names of the functions, for the step below, which drops them, and for a profiler.
  --profiling-funcs -Wl,--no-demangle
)

# In the order of their names, functions that are alike lie side by side, and gzip finds more that repeats.
add_custom_command(TARGET core POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E copy core.wasm named.wasm
  COMMAND ${PROJECT_SOURCE_DIR}/node_modules/binaryen/bin/wasm-opt named.wasm -o core.wasm --reorder-functions-by-name --strip-debug
    --enable-simd --enable-exception-handling --enable-bulk-memory --enable-nontrapping-float-to-int
    --enable-reference-types --enable-multivalue
)
