mw_library(engine PUBLIC mw::game)
mw_vector_code(mw_engine raster/kernels.cpp raster/region_kernels.cpp)
