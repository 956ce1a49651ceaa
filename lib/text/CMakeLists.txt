mw_library(text PUBLIC mw::archive)
