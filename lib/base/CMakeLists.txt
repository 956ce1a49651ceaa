mw_library(base PUBLIC fmt::fmt tomlplusplus::tomlplusplus PRIVATE Threads::Threads PkgConfig::isal)
