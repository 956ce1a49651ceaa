# Programs that need nothing but the kernel.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static-pie)
set(ZLIB_USE_STATIC_LIBS ON)
