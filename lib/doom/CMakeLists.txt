mw_library(doom PUBLIC mw::archive mw::image)
