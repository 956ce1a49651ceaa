mw_library(sound PUBLIC mw::base)
