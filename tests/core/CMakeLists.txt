find_package(GTest REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${sources})
target_include_directories(core_tests PRIVATE ${PROJECT_SOURCE_DIR}/core/src)
target_compile_definitions(core_tests PRIVATE DENSITY_DATA_FOLDER="${PROJECT_SOURCE_DIR}/web/src/base/data/sets")
target_compile_options(core_tests PRIVATE -O0)
target_link_libraries(core_tests PRIVATE density::density GTest::gtest_main)
target_precompile_headers(core_tests PRIVATE <Eigen/Core> <gtest/gtest.h>)

add_test(NAME core COMMAND core_tests --gtest_brief=1)
