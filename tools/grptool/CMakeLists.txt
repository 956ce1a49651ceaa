mw_tool(grptool mw::game tomlplusplus::tomlplusplus)
