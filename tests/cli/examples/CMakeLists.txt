mw_tests(examples mw::image)
add_dependencies(examples_tests grptool mapcheck render-verify wadtex)
