mw_library(packs PUBLIC mw::game)
