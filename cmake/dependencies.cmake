# The libraries are static, so the installed package reads this file too. There mw_required is
# empty, and a missing dependency makes Modwright not found.
include(CMakeFindDependencyMacro)
foreach(mw_package Threads PkgConfig CLI11 fmt hwy LibLZMA nlohmann_json PNG range-v3 tomlplusplus)
  find_dependency(${mw_package} ${mw_required})
endforeach()

# Debian's CMake package for libzip insists on its command-line programs being installed too.
pkg_check_modules(libzip ${mw_required} IMPORTED_TARGET libzip)
pkg_check_modules(isal ${mw_required} IMPORTED_TARGET libisal)
