# Sources and tests are found by folder and name; docs/contributing.md gives the conventions.
cmake_minimum_required(VERSION 3.21...3.25)

project(
    ricasso
    VERSION 1.1.0
    DESCRIPTION "A combat system for games: a YAML compiler and a small C runtime"
    LANGUAGES C)

include(CMakeDependentOption)
include(tools/cmake/Targets.cmake)
include(tools/cmake/RicassoAddContent.cmake)

option(RICASSO_SHARED "Also build the runtime as a shared library" OFF)
set(RICASSO_CONTENT_DIR "${PROJECT_SOURCE_DIR}/content" CACHE INTERNAL "The content that comes with Ricasso")

cmake_dependent_option(RICASSO_STANDALONE "Build only the command, with its libraries inside it, for an archive" OFF
                       PROJECT_IS_TOP_LEVEL OFF)
if(RICASSO_STANDALONE)
    include(tools/cmake/Standalone.cmake)
endif()

add_subdirectory(runtime)

set_property(GLOBAL PROPERTY RICASSO_SOURCE_DIR "${PROJECT_SOURCE_DIR}")
set_property(GLOBAL PROPERTY RICASSO_BINARY_DIR "${PROJECT_BINARY_DIR}")
set_property(GLOBAL PROPERTY RICASSO_VERSION "${PROJECT_VERSION}")

# Inside another project, the compiler is built only if something links it, and the command only once
# ricasso_add_content is called. So a game that links just the runtime needs neither libyaml nor xxHash.
if(NOT PROJECT_IS_TOP_LEVEL)
    ricasso_find_compiler_libraries(ricasso_has_compiler_libraries)
    if(ricasso_has_compiler_libraries)
        add_subdirectory(compiler EXCLUDE_FROM_ALL)
    endif()

    return()
endif()

cmake_dependent_option(RICASSO_COMPILER "Build the command and the compiler, which need libyaml, xxHash and libuv" ON
                       "RICASSO_STANDALONE OR NOT CMAKE_CROSSCOMPILING" OFF)

# The tests, the benchmarks and the other programs are written for POSIX systems.
set(builds_tools OFF)
if(RICASSO_COMPILER AND NOT RICASSO_STANDALONE AND NOT WIN32)
    set(builds_tools ON)
endif()
cmake_dependent_option(BUILD_TESTING "Build the tests, which need Check and Python" ON builds_tools OFF)

include(GNUInstallDirs)

if(BUILD_TESTING)
    enable_testing()
    ricasso_include_in_scope(tools/cmake/TableFormat.cmake)
endif()

if(RICASSO_COMPILER)
    add_subdirectory(compiler)
    add_subdirectory(tools/analysis)
    add_subdirectory(tools/cli)
endif()
if(builds_tools)
    add_subdirectory(tools)
endif()

include(tools/cmake/Install.cmake)

if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
