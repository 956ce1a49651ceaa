mw_library(archive PUBLIC mw::target PRIVATE PkgConfig::libzip LibLZMA::LibLZMA)
