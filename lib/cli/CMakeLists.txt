mw_library(cli PUBLIC mw::report mw::lint PRIVATE CLI11::CLI11)
set(MODWRIGHT_REPOSITORY "$ENV{MODWRIGHT_REPOSITORY}" CACHE STRING
    "OWNER/NAME of Modwright on GitHub, for the workflows that `modwright init` writes")
target_compile_definitions(mw_cli PRIVATE MW_VERSION="${PROJECT_VERSION}"
                                          MW_REPOSITORY="${MODWRIGHT_REPOSITORY}")
