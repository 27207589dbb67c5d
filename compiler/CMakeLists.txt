get_property(version GLOBAL PROPERTY RICASSO_VERSION)

find_package(Threads REQUIRED)
find_path(RICASSO_YAML_INCLUDE_DIR yaml.h)
find_library(RICASSO_YAML_LIBRARY yaml)
find_path(RICASSO_XXHASH_INCLUDE_DIR xxhash.h)
find_library(RICASSO_XXHASH_LIBRARY xxhash)
if(NOT (RICASSO_YAML_INCLUDE_DIR AND RICASSO_YAML_LIBRARY AND RICASSO_XXHASH_INCLUDE_DIR AND RICASSO_XXHASH_LIBRARY))
    message(FATAL_ERROR "Ricasso's compiler needs libyaml and xxHash (on Debian: libyaml-dev and libxxhash-dev). "
                        "The runtime alone needs neither; see docs/cmake.md.")
endif()

ricasso_find_files(sources *.c)

add_library(ricasso_compiler STATIC ${sources})
target_compile_features(ricasso_compiler PUBLIC c_std_11)
target_compile_definitions(ricasso_compiler PUBLIC _POSIX_C_SOURCE=200809L RICASSO_VERSION="${version}")
target_include_directories(ricasso_compiler PUBLIC . ../runtime/src)
target_include_directories(ricasso_compiler SYSTEM PUBLIC "${RICASSO_YAML_INCLUDE_DIR}" "${RICASSO_XXHASH_INCLUDE_DIR}")
target_link_libraries(ricasso_compiler PUBLIC ricasso::runtime "${RICASSO_YAML_LIBRARY}" "${RICASSO_XXHASH_LIBRARY}"
                                              Threads::Threads m)
ricasso_strict_warnings(ricasso_compiler)

# Reading a key of the wrong record asserts. Ricasso's strict builds keep that, however they are optimized.
if(RICASSO_WERROR)
    set_source_files_properties(resolve/value.c PROPERTIES COMPILE_OPTIONS -UNDEBUG)
endif()
