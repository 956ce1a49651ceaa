mw_tests(voxel mw::voxel)
