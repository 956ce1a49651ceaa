mw_library(cli PUBLIC mw::report mw::lint PRIVATE CLI11::CLI11)
target_compile_definitions(mw_cli PRIVATE MW_VERSION="${PROJECT_VERSION}")
