get_property(binary_dir GLOBAL PROPERTY RICASSO_BINARY_DIR)

find_path(RICASSO_UV_INCLUDE_DIR uv.h)
find_library(RICASSO_UV_LIBRARY NAMES uv libuv)
if(NOT (RICASSO_UV_INCLUDE_DIR AND RICASSO_UV_LIBRARY))
    message(FATAL_ERROR "The ricasso command needs libuv 1.44 or later (on Debian: libuv1-dev). "
                        "The runtime alone does not; see docs/cmake.md.")
endif()

# Files and the terminal, for the command and for the other programs that read content from disk.

ricasso_find_files(sources io/*.c)
if(NOT WIN32)
    list(REMOVE_ITEM sources io/windows.c)
endif()

add_library(ricasso_io STATIC ${sources})
target_compile_definitions(ricasso_io PUBLIC _XOPEN_SOURCE=700)
target_include_directories(ricasso_io PUBLIC ..)
target_include_directories(ricasso_io SYSTEM PUBLIC "${RICASSO_UV_INCLUDE_DIR}")
target_link_libraries(ricasso_io PUBLIC ricasso_compiler_internals "${RICASSO_UV_LIBRARY}")
ricasso_strict_warnings(ricasso_io)

# The command.

ricasso_find_files(sources *.c)
list(FILTER sources EXCLUDE REGEX "^(assets/|io/|main\\.c$)")

set(command_list "")
foreach(source IN LISTS sources)
    if(source MATCHES "^commands/([^/]+)\\.c$")
        string(APPEND command_list "COMMAND(${CMAKE_MATCH_1})\n")
    endif()
endforeach()
file(CONFIGURE OUTPUT command_list.h CONTENT "${command_list}")

# The list is a file so that removing an asset also rebuilds the table.
ricasso_find_files(assets assets/*)
file(CONFIGURE OUTPUT asset_list.txt CONTENT "${assets}")
set(embed "${CMAKE_CURRENT_SOURCE_DIR}/../cmake/EmbedAssets.cmake")
add_custom_command(
    OUTPUT asset_table.c
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}" -DLIST=asset_list.txt -DOUTPUT=asset_table.c -P
            "${embed}"
    DEPENDS "${embed}" ${assets} "${CMAKE_CURRENT_BINARY_DIR}/asset_list.txt"
    VERBATIM)

# All but main is a library, so that the man page and completion can be written from the same command tables.
add_library(ricasso_commands STATIC ${sources} asset_table.c)
target_include_directories(ricasso_commands PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(ricasso_commands PUBLIC ricasso_analysis ricasso_io)
ricasso_strict_warnings(ricasso_commands)

add_executable(ricasso_cli main.c)
add_executable(ricasso::ricasso ALIAS ricasso_cli)
set_target_properties(ricasso_cli PROPERTIES OUTPUT_NAME ricasso EXPORT_NAME ricasso RUNTIME_OUTPUT_DIRECTORY
                                                                                     "${binary_dir}")
target_link_libraries(ricasso_cli PRIVATE ricasso_commands)
ricasso_strict_warnings(ricasso_cli)

# On Windows it starts at wmain, expands wildcards itself, and asks for as much stack as other systems give.
if(MSVC)
    target_link_options(ricasso_cli PRIVATE wsetargv.obj /STACK:8388608)
elseif(WIN32)
    target_link_options(ricasso_cli PRIVATE -municode LINKER:--stack,8388608)
endif()
