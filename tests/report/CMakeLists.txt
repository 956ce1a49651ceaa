mw_tests(report mw::cli)
