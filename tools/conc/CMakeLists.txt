mw_tool(conc mw::game)
