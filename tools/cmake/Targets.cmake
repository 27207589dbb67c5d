# How Ricasso's own targets are compiled. Inside another project they take that project's flags and add none.

if(PROJECT_IS_TOP_LEVEL)
    option(RICASSO_WERROR "Treat warnings in Ricasso's source as errors" OFF)
    option(RICASSO_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_C_STANDARD 11)
    set(CMAKE_C_EXTENSIONS OFF)

    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
    endif()

    if(RICASSO_SANITIZE)
        add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
        add_link_options(-fsanitize=address,undefined)
    endif()
endif()

function(ricasso_strict_warnings target)
    if(CMAKE_PROJECT_NAME STREQUAL "ricasso" AND CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wshadow
                                                 $<$<BOOL:${RICASSO_WERROR}>:-Werror>)
    endif()
endfunction()

function(ricasso_find_compiler_libraries result)
    find_path(RICASSO_YAML_INCLUDE_DIR yaml.h)
    find_library(RICASSO_YAML_LIBRARY NAMES yaml libyaml)
    find_path(RICASSO_XXHASH_INCLUDE_DIR xxhash.h)
    find_library(RICASSO_XXHASH_LIBRARY xxhash)

    # XXH3, which the compiler calls, is part of xxHash's stable interface from 0.8.
    set(xxhash_version 0)
    if(RICASSO_XXHASH_INCLUDE_DIR)
        file(STRINGS "${RICASSO_XXHASH_INCLUDE_DIR}/xxhash.h" lines REGEX "^#define XXH_VERSION_(MAJOR|MINOR) ")
        string(REGEX MATCHALL "[0-9]+" numbers "${lines}")
        list(JOIN numbers . xxhash_version)
    endif()

    if(RICASSO_YAML_INCLUDE_DIR AND RICASSO_YAML_LIBRARY AND RICASSO_XXHASH_LIBRARY
       AND xxhash_version VERSION_GREATER_EQUAL 0.8)
        set(${result} TRUE PARENT_SCOPE)
    else()
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()

# Lists the files under the current folder that match, as relative paths. Ricasso's own build notices new files by
# itself. A game's build should not pay for that check every time, and configures again when Ricasso's version changes.
function(ricasso_find_files result)
    if(CMAKE_PROJECT_NAME STREQUAL "ricasso")
        set(watch CONFIGURE_DEPENDS)
    endif()

    file(GLOB_RECURSE files RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${watch} ${ARGN})
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# Includes each local.cmake under the current folder, in a scope of its own.
function(ricasso_include_local_files)
    ricasso_find_files(files local.cmake)
    foreach(file IN LISTS files)
        ricasso_include_in_scope("${CMAKE_CURRENT_SOURCE_DIR}/${file}")
    endforeach()
endfunction()

function(ricasso_include_in_scope file)
    include("${file}")
endfunction()
