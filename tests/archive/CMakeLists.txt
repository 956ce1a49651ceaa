mw_tests(archive mw::archive)
