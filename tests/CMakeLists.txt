find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

# Test code is compiled far more often than it is hot.
add_compile_options(-O0)

add_library(test_support STATIC)
mw_compile(test_support support)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support
  PUBLIC mw::base GTest::gmock rapidcheck nlohmann_json::nlohmann_json)
target_compile_definitions(test_support PRIVATE
  MW_SOURCE_DIR="${PROJECT_SOURCE_DIR}" MW_BIN_DIR="${PROJECT_BINARY_DIR}/bin")

# mw_tests(NAME libraries...) builds the calling folder into the program NAME_tests.
function(mw_tests name)
  add_executable(${name}_tests)
  mw_compile(${name}_tests ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endfunction()

# The same for tests that drive the built program TOOL.
function(mw_tool_tests tool)
  mw_tests(${tool} ${ARGN})
  add_dependencies(${tool}_tests ${tool})
endfunction()

mw_add_folders(* cli/*)
