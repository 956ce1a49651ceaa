mw_library(lint PUBLIC mw::game)
