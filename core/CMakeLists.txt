find_package(Eigen3 REQUIRED NO_MODULE)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(density STATIC ${sources})
add_library(density::density ALIAS density)
target_compile_features(density PUBLIC cxx_std_20)
target_include_directories(density PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(density PUBLIC Eigen3::Eigen)

if(EMSCRIPTEN)
  # The passes over the points are built for speed, and the rest for a small download.
  list(FILTER sources EXCLUDE REGEX "/src/simd/")
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -Oz)
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/density)
write_basic_package_version_file(density-config-version.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS density EXPORT density-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/density TYPE INCLUDE)
install(EXPORT density-targets NAMESPACE density:: DESTINATION ${package_folder})
install(FILES density-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/density-config-version.cmake DESTINATION ${package_folder})
