mw_library(game PUBLIC mw::buildeng mw::doom mw::script mw::voxel mw::wolf
           PRIVATE range-v3::range-v3)
