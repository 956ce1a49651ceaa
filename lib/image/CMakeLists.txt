mw_library(image PUBLIC mw::base PRIVATE PNG::PNG PkgConfig::isal)
mw_vector_code(mw_image transpose.cpp)
