mw_tests(install)
get_property(tools GLOBAL PROPERTY MW_TOOLS)
get_property(libraries GLOBAL PROPERTY MW_LIBRARIES)
add_dependencies(install_tests ${tools} ${libraries})
target_compile_definitions(install_tests PRIVATE
  MW_CMAKE="${CMAKE_COMMAND}" MW_BUILD_DIR="${PROJECT_BINARY_DIR}"
  MW_CXX="${CMAKE_CXX_COMPILER}" MW_CXX_FLAGS="${CMAKE_CXX_FLAGS}")
