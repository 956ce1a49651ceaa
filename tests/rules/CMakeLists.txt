mw_tests(rules mw::lint)
get_property(tools GLOBAL PROPERTY MW_TOOLS)
add_dependencies(rules_tests ${tools})
