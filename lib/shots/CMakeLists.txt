mw_library(shots PUBLIC mw::engine mw::play PRIVATE range-v3::range-v3)
