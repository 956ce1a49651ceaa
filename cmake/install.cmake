# Two components: `tools`, which the packages hold, and `library`, for find_package(Modwright).
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

get_property(tools GLOBAL PROPERTY MW_TOOLS)
set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/modwright)
install(TARGETS ${tools} COMPONENT tools)
file(GLOB pages LICENSE *.md)
install(FILES ${pages} DESTINATION ${manual} COMPONENT tools)
install(DIRECTORY docs examples DESTINATION ${manual} COMPONENT tools USE_SOURCE_PERMISSIONS
        PATTERN __pycache__ EXCLUDE)

get_property(libraries GLOBAL PROPERTY MW_LIBRARIES)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/modwright)
install(TARGETS ${libraries} EXPORT ModwrightTargets COMPONENT library
        INCLUDES DESTINATION ${headers})
install(DIRECTORY lib/ DESTINATION ${headers} COMPONENT library FILES_MATCHING PATTERN *.hpp)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Modwright)
set(version_file ${PROJECT_BINARY_DIR}/ModwrightConfigVersion.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY SameMajorVersion)
install(EXPORT ModwrightTargets NAMESPACE mw:: DESTINATION ${package} COMPONENT library)
install(FILES cmake/ModwrightConfig.cmake cmake/dependencies.cmake ${version_file}
        DESTINATION ${package} COMPONENT library)
