# Every build of the tests compiles the fuzz targets, so that they cannot rot. Only the `fuzz`
# preset links them.
add_library(fuzz_targets OBJECT)
mw_compile(fuzz_targets ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(fuzz_targets PUBLIC mw::cli mw::engine mw::lint)
target_compile_definitions(fuzz_targets PRIVATE MW_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(MODWRIGHT_FUZZER)
  add_executable(fuzzer $<TARGET_OBJECTS:fuzz_targets>)
  target_link_libraries(fuzzer PRIVATE fuzz_targets)
  # Unlike the tests around it, this code is hot.
  target_compile_options(fuzz_targets PUBLIC -O1)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
