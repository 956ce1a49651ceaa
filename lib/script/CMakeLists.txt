mw_library(script PUBLIC mw::archive)
