mw_library(lint PUBLIC mw::packs mw::shots)
