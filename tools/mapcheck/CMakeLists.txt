mw_tool(mapcheck mw::lint)
