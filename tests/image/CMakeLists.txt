mw_tests(image mw::image)
