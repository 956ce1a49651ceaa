mw_library(report PUBLIC mw::image PRIVATE nlohmann_json::nlohmann_json)
