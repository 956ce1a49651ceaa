mw_tests(text mw::text)
