mw_tests(mishaps)
add_dependencies(mishaps_tests grptool)
