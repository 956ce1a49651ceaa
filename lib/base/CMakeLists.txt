mw_library(base PUBLIC fmt::fmt PRIVATE Threads::Threads PkgConfig::isal)
