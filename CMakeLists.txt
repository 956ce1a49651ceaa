cmake_minimum_required(VERSION 3.25)
project(Modwright VERSION 0.3.0 LANGUAGES CXX
        DESCRIPTION "Asset and mod tools for Doom, Build-engine games and Wolfenstein 3D")

option(MODWRIGHT_TESTS "Build the tests and benchmarks" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MINGW)
  enable_language(RC)
endif()

find_program(CCACHE ccache)
if(CCACHE AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

set(mw_required REQUIRED)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

mw_add_folders(lib/* tools/* render-verify examples)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()

if(MODWRIGHT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
