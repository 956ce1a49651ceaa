mw_tests(shots mw::shots)
