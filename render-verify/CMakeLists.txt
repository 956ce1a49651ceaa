mw_tool(render-verify mw::engine)
target_include_directories(render-verify PRIVATE .)
