mw_tests(differential mw::doom)
add_dependencies(differential_tests modwright)
