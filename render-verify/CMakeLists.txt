mw_tool(render-verify mw::shots)
