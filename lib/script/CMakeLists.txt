mw_library(script PUBLIC mw::text)
