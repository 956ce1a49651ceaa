find_package(benchmark REQUIRED)

# Unlike the tests, this is to be fast.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
add_executable(kernel_bench)
mw_compile(kernel_bench ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(kernel_bench PRIVATE mw::engine benchmark::benchmark_main)
