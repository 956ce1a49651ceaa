mw_tests(examples mw::buildeng)
add_dependencies(examples_tests grptool kvxconv mapcheck render-verify wadtex)
