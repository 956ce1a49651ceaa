mw_library(game PUBLIC mw::buildeng mw::script mw::voxel)
