mw_tool_tests(conc mw::game)
