# Programs for Linux on 64-bit Arm that need nothing but the kernel, cross-compiled with Debian's GCC.
include(${CMAKE_CURRENT_LIST_DIR}/linux.cmake)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
# GCC otherwise notes, at each pair of doubles, that its version 9 passed one differently.
set(CMAKE_CXX_FLAGS_INIT -Wno-psabi)

set(CMAKE_FIND_ROOT_PATH /usr/aarch64-linux-gnu)
include(${CMAKE_CURRENT_LIST_DIR}/cross.cmake)
