get_property(version GLOBAL PROPERTY RICASSO_VERSION)
get_property(binary_dir GLOBAL PROPERTY RICASSO_BINARY_DIR)

find_package(Threads REQUIRED)
find_path(RICASSO_YAML_INCLUDE_DIR yaml.h)
find_library(RICASSO_YAML_LIBRARY yaml)
find_path(RICASSO_XXHASH_INCLUDE_DIR xxhash.h)
find_library(RICASSO_XXHASH_LIBRARY xxhash)
if(NOT (RICASSO_YAML_INCLUDE_DIR AND RICASSO_YAML_LIBRARY AND RICASSO_XXHASH_INCLUDE_DIR AND RICASSO_XXHASH_LIBRARY))
    message(FATAL_ERROR "Ricasso's compiler needs libyaml and xxHash (on Debian: libyaml-dev and libxxhash-dev). "
                        "The runtime alone needs neither; see docs/cmake.md.")
endif()

# The library: every stage, without the command line.

ricasso_find_files(sources *.c)
list(FILTER sources EXCLUDE REGEX "^cli/")

add_library(ricasso_compiler STATIC ${sources})
target_compile_features(ricasso_compiler PUBLIC c_std_11)
target_compile_definitions(ricasso_compiler PUBLIC _POSIX_C_SOURCE=200809L RICASSO_VERSION="${version}")
target_include_directories(ricasso_compiler PUBLIC . ../runtime/src)
target_include_directories(ricasso_compiler SYSTEM PUBLIC "${RICASSO_YAML_INCLUDE_DIR}" "${RICASSO_XXHASH_INCLUDE_DIR}")
target_link_libraries(ricasso_compiler PUBLIC ricasso::runtime "${RICASSO_YAML_LIBRARY}" "${RICASSO_XXHASH_LIBRARY}"
                                              Threads::Threads m)
ricasso_strict_warnings(ricasso_compiler)

# The command.

ricasso_find_files(sources cli/*.c)
list(FILTER sources EXCLUDE REGEX "^cli/(assets/|main\\.c$)")

set(command_list "")
foreach(source IN LISTS sources)
    if(source MATCHES "^cli/commands/([^/]+)\\.c$")
        string(APPEND command_list "COMMAND(${CMAKE_MATCH_1})\n")
    endif()
endforeach()
file(CONFIGURE OUTPUT command_list.h CONTENT "${command_list}")

# The list is a file so that removing an asset also rebuilds the table.
ricasso_find_files(assets cli/assets/*)
file(CONFIGURE OUTPUT asset_list.txt CONTENT "${assets}")
set(embed "${CMAKE_CURRENT_SOURCE_DIR}/../tools/cmake/EmbedAssets.cmake")
add_custom_command(
    OUTPUT asset_table.c
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}" -DLIST=asset_list.txt -DOUTPUT=asset_table.c -P
            "${embed}"
    DEPENDS "${embed}" ${assets} "${CMAKE_CURRENT_BINARY_DIR}/asset_list.txt"
    VERBATIM)

# All but main is a library, so that the man page and completion can be written from the same command tables.
add_library(ricasso_commands STATIC ${sources} asset_table.c)
target_include_directories(ricasso_commands PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(ricasso_commands PUBLIC ricasso_compiler)
ricasso_strict_warnings(ricasso_commands)

add_executable(ricasso_cli cli/main.c)
add_executable(ricasso::ricasso ALIAS ricasso_cli)
set_target_properties(ricasso_cli PROPERTIES OUTPUT_NAME ricasso EXPORT_NAME ricasso RUNTIME_OUTPUT_DIRECTORY
                                                                                     "${binary_dir}")
target_link_libraries(ricasso_cli PRIVATE ricasso_commands)
ricasso_strict_warnings(ricasso_cli)
