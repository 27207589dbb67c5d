# clang with Debian's wasi-libc.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)

foreach(language C ASM)
    set(CMAKE_${language}_COMPILER clang)
    set(CMAKE_${language}_COMPILER_TARGET wasm32-wasi)
endforeach()

set(CMAKE_BUILD_TYPE MinSizeRel CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel")
