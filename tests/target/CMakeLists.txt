mw_tests(target mw::target)
