mw_tests(lint mw::lint)
