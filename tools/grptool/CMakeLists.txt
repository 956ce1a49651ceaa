mw_tool(grptool mw::lint tomlplusplus::tomlplusplus)
