mw_tool(kvxconv mw::shots)
