mw_tests(dehacked mw::game)
add_dependencies(dehacked_tests conc mapcheck modwright render-verify wadtex)
