# The libraries for wasm32-wasi. The script `build` runs this, and docs/compiler.md explains it.
cmake_minimum_required(VERSION 3.21...3.25)
project(ricasso_wasm LANGUAGES C ASM)

set(root "${CMAKE_CURRENT_SOURCE_DIR}/../..")

include("${root}/tools/cmake/Libraries.cmake")
find_file(RICASSO_XXHASH_HEADER xxhash.h PATHS /usr/include /usr/local/include REQUIRED)
ricasso_build_yaml("${RICASSO_YAML_SOURCE}")
ricasso_build_xxhash("${RICASSO_XXHASH_HEADER}")

add_subdirectory("${root}" ricasso)
add_subdirectory("${root}/tools/analysis" analysis)

target_sources(ricasso_compiler PRIVATE "${root}/compiler/base/unwind_wasm.s")
target_compile_options(ricasso_compiler PRIVATE "$<$<COMPILE_LANGUAGE:ASM>:-mexception-handling;-Qunused-arguments>")

# The ordinary printf holds a complaint about long doubles, which would bring in stderr. The default stack of 64 KiB is
# too small, and one that comes first in memory overflows with a trap rather than into the data.
target_link_libraries(ricasso_compiler INTERFACE c-printscan-long-double)
target_link_options(ricasso_compiler INTERFACE "LINKER:-z,stack-size=1048576,--stack-first")

include("${root}/tests/library/errands/wasm.cmake")
include("${root}/tools/studio/wasm.cmake")
