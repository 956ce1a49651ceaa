mw_tool(grptool mw::lint)
