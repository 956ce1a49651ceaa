mw_library(lint PUBLIC mw::shots)
