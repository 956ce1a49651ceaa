mw_tool(modwright mw::review)
