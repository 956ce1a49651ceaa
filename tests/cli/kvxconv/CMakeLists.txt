mw_tool_tests(kvxconv mw::game)
