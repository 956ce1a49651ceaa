mw_tool(wadtex mw::game)
