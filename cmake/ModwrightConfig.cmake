include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)

if(TARGET PkgConfig::libzip AND TARGET PkgConfig::isal)
  include(${CMAKE_CURRENT_LIST_DIR}/ModwrightTargets.cmake)
elseif(NOT Modwright_NOT_FOUND_MESSAGE)
  set(Modwright_FOUND FALSE)
  set(Modwright_NOT_FOUND_MESSAGE "Modwright needs pkg-config to find libzip and libisal.")
endif()
