# The libraries for wasm32-wasi. The script `build` runs this, and docs/compiler.md explains it.
cmake_minimum_required(VERSION 3.21...3.25)
project(ricasso_wasm LANGUAGES C ASM)

set(root "${CMAKE_CURRENT_SOURCE_DIR}/../..")

# Only the parser. libyaml's own build would ask for a system with files.
set(yaml_sources api.c parser.c reader.c scanner.c)
list(TRANSFORM yaml_sources PREPEND "${RICASSO_YAML_SOURCE}/src/")
add_library(yaml STATIC ${yaml_sources})
target_include_directories(yaml PRIVATE "${RICASSO_YAML_SOURCE}/include")
target_compile_definitions(yaml PRIVATE YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=0
                                        YAML_VERSION_STRING="0.2")

# All of xxHash is in its header. The copy keeps the host's other headers out of reach.
find_file(RICASSO_XXHASH_HEADER xxhash.h PATHS /usr/include /usr/local/include REQUIRED)
configure_file("${RICASSO_XXHASH_HEADER}" xxhash/xxhash.h COPYONLY)
file(CONFIGURE OUTPUT xxhash/xxhash.c
     CONTENT "#define XXH_STATIC_LINKING_ONLY\n#define XXH_IMPLEMENTATION\n#include \"xxhash.h\"\n")
add_library(xxhash STATIC "${CMAKE_CURRENT_BINARY_DIR}/xxhash/xxhash.c")

set(RICASSO_YAML_INCLUDE_DIR "${RICASSO_YAML_SOURCE}/include")
set(RICASSO_YAML_LIBRARY yaml)
set(RICASSO_XXHASH_INCLUDE_DIR "${CMAKE_CURRENT_BINARY_DIR}/xxhash")
set(RICASSO_XXHASH_LIBRARY xxhash)

add_subdirectory("${root}" ricasso)
add_subdirectory("${root}/tools/analysis" analysis)

target_sources(ricasso_compiler PRIVATE "${root}/compiler/base/unwind_wasm.s")
target_compile_options(ricasso_compiler PRIVATE "$<$<COMPILE_LANGUAGE:ASM>:-mexception-handling;-Qunused-arguments>")

# The ordinary printf holds a complaint about long doubles, which would bring in stderr. The default stack of 64 KiB is
# too small, and one that comes first in memory overflows with a trap rather than into the data.
target_link_libraries(ricasso_compiler INTERFACE c-printscan-long-double)
target_link_options(ricasso_compiler INTERFACE "LINKER:-z,stack-size=1048576,--stack-first")

include("${root}/tests/library/errands/wasm.cmake")
