# A project of its own that uses the library: copy this folder to start from it.
cmake_minimum_required(VERSION 3.25)
project(ListArchive LANGUAGES CXX)

set(MODWRIGHT_GIT "" CACHE STRING "A git URL to build Modwright from; empty for an installed one")
set(MODWRIGHT_TAG main CACHE STRING "The tag, branch or commit to take from there")

if(MODWRIGHT_GIT)
  include(FetchContent)
  FetchContent_Declare(Modwright GIT_REPOSITORY ${MODWRIGHT_GIT} GIT_TAG ${MODWRIGHT_TAG})
  FetchContent_MakeAvailable(Modwright)
else()
  find_package(Modwright 0.1 REQUIRED)
endif()

add_executable(list_archive list_archive.cpp)
target_link_libraries(list_archive PRIVATE mw::archive)
