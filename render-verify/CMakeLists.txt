mw_tool(render-verify mw::engine mw::lint)
target_include_directories(render-verify PRIVATE .)
