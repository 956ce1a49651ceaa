mw_library(wolf PUBLIC mw::archive mw::image)
