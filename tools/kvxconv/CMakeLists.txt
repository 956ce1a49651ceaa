mw_tool(kvxconv mw::engine)
