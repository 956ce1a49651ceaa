mw_library(archive PUBLIC mw::target)
