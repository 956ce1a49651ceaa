# A folder is a target, and every source file below it belongs to that target.

# Adds each folder that matches one of the patterns and holds a CMakeLists.txt.
function(mw_add_folders)
  list(TRANSFORM ARGN APPEND /CMakeLists.txt)
  file(GLOB lists CONFIGURE_DEPENDS ${ARGN})
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

function(mw_compile target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(${target} PRIVATE ${sources})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE
    -ffp-contract=off # A fused multiply-add would give other pixels on other processors.
    -fno-math-errno)
  if(PROJECT_IS_TOP_LEVEL)
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow
      -Wno-missing-field-initializers) # Designated initialisers leave defaults out on purpose.
  else()
    target_compile_options(${target} PRIVATE -w) # Another project's -Werror is not meant for us.
  endif()
  if(MINGW)
    # GCC spills AVX registers as if the stack were aligned for them, and on Windows it is not.
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
    # A whole target in one unit has more sections than a plain object file holds.
    target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
  endif()
endfunction()

# mw_library(NAME [PUBLIC libraries...] [PRIVATE libraries...]) defines mw::NAME.
function(mw_library name)
  add_library(mw_${name} STATIC)
  add_library(mw::${name} ALIAS mw_${name})
  mw_compile(mw_${name} ${CMAKE_CURRENT_SOURCE_DIR})
  target_include_directories(mw_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib>)
  target_link_libraries(mw_${name} ${ARGN})
  set_target_properties(mw_${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY MW_LIBRARIES mw_${name})
  if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(mw_${name} PROPERTIES SYSTEM ON EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

# mw_tool(NAME libraries...) defines one of the programs.
function(mw_tool name)
  add_executable(${name})
  mw_compile(${name} ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} PRIVATE mw::cli ${ARGN})
  set_property(GLOBAL APPEND PROPERTY MW_TOOLS ${name})
  if(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  if(LINUX)
    target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/linux/highway_timer.cpp)
    target_link_libraries(${name} PRIVATE hwy::hwy)
  elseif(MINGW)
    target_sources(${name} PRIVATE ${PROJECT_SOURCE_DIR}/cmake/windows/tool.rc)
    # The limits on nesting assume Linux's 8 MiB of stack. Threads get this size too.
    target_link_options(${name} PRIVATE LINKER:--stack,0x800000)
  endif()
endfunction()

# mw_embed(TARGET HEADER pattern) lets the target include HEADER, which has a row {"name", "text"},
# for each file that fits the pattern. Editing one of them makes the next build write it again.
function(mw_embed target header pattern)
  file(GLOB files CONFIGURE_DEPENDS ${pattern})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    file(READ ${file} text)
    string(APPEND rows "{\"${name}\", R\"embedded(${text})embedded\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT embedded/${header} CONTENT "@rows@" @ONLY)
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()

# mw_vector_code(TARGET files...) marks files that Highway compiles once for each instruction set.
function(mw_vector_code target)
  target_link_libraries(${target} PRIVATE hwy::hwy)
  # Such a library has plain loops over pixels too, which GCC vectorises only from this level.
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O3>)
  # The kernels need vectors of a known size, 16 bytes or more, in the portable fallback too.
  set(scalable "(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "HWY_BROKEN_EMU128=0;HWY_DISABLED_TARGETS=${scalable}")
endfunction()
