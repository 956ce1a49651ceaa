mw_tool_tests(render-verify mw::game)
add_dependencies(render-verify_tests grptool modwright)
