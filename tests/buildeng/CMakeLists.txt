mw_tests(buildeng mw::buildeng)
