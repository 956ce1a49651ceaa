mw_tests(limits mw::cli mw::game)
