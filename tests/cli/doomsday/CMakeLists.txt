mw_tests(doomsday mw::image)
add_dependencies(doomsday_tests conc)
