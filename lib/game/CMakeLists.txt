mw_library(game PUBLIC mw::buildeng mw::doom mw::script mw::sound mw::voxel mw::wolf
           PRIVATE nlohmann_json::nlohmann_json range-v3::range-v3)
