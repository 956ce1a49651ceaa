mw_tool_tests(grptool mw::game)
