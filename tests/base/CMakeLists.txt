mw_tests(base)
