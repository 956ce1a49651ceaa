mw_library(game PUBLIC mw::buildeng mw::doom mw::script mw::voxel mw::wolf)
