# Each tools/bench/NAME.c is the target bench_NAME, at build/bench/NAME. Those that need GSL or libtcod are left out
# without it.
find_package(GSL QUIET)
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(TCOD QUIET IMPORTED_TARGET libtcod)
endif()

file(GLOB benchmarks CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.c")
foreach(source IN LISTS benchmarks)
    cmake_path(GET source STEM name)
    file(STRINGS "${source}" needs_gsl REGEX "#include <gsl/")
    file(STRINGS "${source}" needs_tcod REGEX "#include <libtcod/")
    if((needs_gsl AND NOT GSL_FOUND) OR (needs_tcod AND NOT TCOD_FOUND))
        continue()
    endif()

    # A folder named after a benchmark holds its other files.
    file(GLOB others CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/${name}/*.c")
    add_executable(bench_${name} "${source}" ${others})
    set_target_properties(bench_${name} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY
                                                                       "${PROJECT_BINARY_DIR}/bench")
    target_include_directories(bench_${name} PRIVATE "${CMAKE_CURRENT_LIST_DIR}")
    target_link_libraries(bench_${name} PRIVATE ricasso_content ricasso_analysis ricasso_io)
    if(needs_gsl)
        target_link_libraries(bench_${name} PRIVATE GSL::gsl)
    endif()
    if(needs_tcod)
        target_link_libraries(bench_${name} PRIVATE PkgConfig::TCOD)
    endif()
    ricasso_strict_warnings(bench_${name})
endforeach()
