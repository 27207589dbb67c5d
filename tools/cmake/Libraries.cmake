# Builds the libraries that Ricasso links from their sources, for a system that has no packages of them. Each function
# sets the variables that a search for its library would.

# Only the parser. libyaml's own build would ask for a system with files.
function(ricasso_build_yaml source)
    set(sources api.c parser.c reader.c scanner.c)
    list(TRANSFORM sources PREPEND "${source}/src/")
    add_library(yaml STATIC ${sources})
    target_include_directories(yaml PRIVATE "${source}/include")
    target_compile_definitions(
        yaml
        PUBLIC YAML_DECLARE_STATIC
        PRIVATE YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=0 YAML_VERSION_STRING="0.2")
    set_target_properties(yaml PROPERTIES C_EXTENSIONS ON)

    set(RICASSO_YAML_INCLUDE_DIR "${source}/include" PARENT_SCOPE)
    set(RICASSO_YAML_LIBRARY yaml PARENT_SCOPE)
endfunction()

# All of xxHash is in its header. The copy keeps other headers of the same folder out of reach.
function(ricasso_build_xxhash header)
    configure_file("${header}" xxhash/xxhash.h COPYONLY)
    file(CONFIGURE OUTPUT xxhash/xxhash.c
         CONTENT "#define XXH_STATIC_LINKING_ONLY\n#define XXH_IMPLEMENTATION\n#include \"xxhash.h\"\n")
    add_library(xxhash STATIC "${CMAKE_CURRENT_BINARY_DIR}/xxhash/xxhash.c")

    set(RICASSO_XXHASH_INCLUDE_DIR "${CMAKE_CURRENT_BINARY_DIR}/xxhash" PARENT_SCOPE)
    set(RICASSO_XXHASH_LIBRARY xxhash PARENT_SCOPE)
endfunction()

function(ricasso_build_uv source)
    # CMake 4 would otherwise refuse the releases that ask for less.
    set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
    add_subdirectory("${source}" libuv EXCLUDE_FROM_ALL)
    target_compile_options(uv_a PRIVATE -w)

    set(RICASSO_UV_INCLUDE_DIR "${source}/include" PARENT_SCOPE)
    set(RICASSO_UV_LIBRARY uv_a PARENT_SCOPE)
endfunction()
