mw_tests(script mw::script mw::game)
