mw_library(game PUBLIC mw::buildeng)
