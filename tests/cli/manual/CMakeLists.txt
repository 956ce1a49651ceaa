mw_tests(manual mw::wolf)
get_property(tools GLOBAL PROPERTY MW_TOOLS)
add_dependencies(manual_tests ${tools})
