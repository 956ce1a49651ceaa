mw_tool_tests(mapcheck mw::buildeng mw::doom)
