mw_library(game PUBLIC mw::buildeng mw::voxel)
