mw_tool(kvxconv mw::game)
