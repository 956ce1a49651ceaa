mw_library(voxel PUBLIC mw::image mw::target)
