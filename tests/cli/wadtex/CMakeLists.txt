mw_tool_tests(wadtex mw::game)
