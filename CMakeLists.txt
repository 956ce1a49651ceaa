cmake_minimum_required(VERSION 3.25)
project(Modwright VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Asset and mod tools for Doom, Build-engine games and Wolfenstein 3D")

option(MODWRIGHT_TESTS "Build the tests and benchmarks" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

mw_add_folders(lib/* tools/* render-verify examples)

if(MODWRIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
