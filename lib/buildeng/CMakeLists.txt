mw_library(buildeng PUBLIC mw::archive mw::image)
