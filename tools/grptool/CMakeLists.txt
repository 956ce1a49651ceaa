mw_tool(grptool mw::game)
