mw_tests(play mw::play)
