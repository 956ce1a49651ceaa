mw_library(report PUBLIC mw::image mw::target PRIVATE nlohmann_json::nlohmann_json)
mw_embed(mw_report report/templates.inc templates/*)

# Only this library's sources need it, so the installed package does not look for it.
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
target_include_directories(mw_report SYSTEM PRIVATE ${MUSTACHE_INCLUDE_DIR})
