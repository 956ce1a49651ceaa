mw_tests(mishaps)
add_dependencies(mishaps_tests conc grptool kvxconv mapcheck)
