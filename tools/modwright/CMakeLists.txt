mw_tool(modwright)
