mw_library(target PUBLIC mw::base)
