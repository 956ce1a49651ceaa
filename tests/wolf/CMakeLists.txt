mw_tests(wolf mw::engine mw::lint)
