mw_tests(wolfenstein mw::game)
add_dependencies(wolfenstein_tests grptool mapcheck render-verify)
