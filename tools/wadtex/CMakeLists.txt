mw_tool(wadtex mw::lint)
