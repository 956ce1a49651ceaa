mw_library(target PUBLIC mw::base PRIVATE range-v3::range-v3)

# A record of a port or a game that leaves out a field does not compile.
file(GLOB_RECURSE records CONFIGURE_DEPENDS ports.cpp games.cpp *_dialect.cpp)
set_source_files_properties(${records} PROPERTIES COMPILE_OPTIONS -Werror=missing-field-initializers)
