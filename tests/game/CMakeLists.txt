mw_tests(game mw::game)
