mw_tests(packs mw::packs)
