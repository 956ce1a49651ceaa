mw_library(image PUBLIC mw::base PRIVATE PNG::PNG PkgConfig::isal hwy::hwy)
