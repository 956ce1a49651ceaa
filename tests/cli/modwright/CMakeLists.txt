mw_tool_tests(modwright mw::game)
add_dependencies(modwright_tests conc grptool kvxconv mapcheck render-verify wadtex)
