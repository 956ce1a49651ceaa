mw_tests(doom mw::doom)
