mw_tests(engine mw::engine hwy::hwy)
