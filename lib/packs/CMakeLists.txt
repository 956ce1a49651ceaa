mw_library(packs PUBLIC mw::game PRIVATE range-v3::range-v3)
