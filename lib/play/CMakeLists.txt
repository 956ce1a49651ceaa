mw_library(play PUBLIC mw::game)
