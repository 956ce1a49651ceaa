mw_library(review PUBLIC mw::lint mw::report)
