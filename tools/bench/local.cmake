# Each tools/bench/NAME.c is the target bench_NAME, at build/bench/NAME. Those that need GSL are left out without it.
find_package(GSL QUIET)

file(GLOB benchmarks CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.c")
foreach(source IN LISTS benchmarks)
    cmake_path(GET source STEM name)
    file(STRINGS "${source}" needs_gsl REGEX "#include <gsl/")
    if(needs_gsl AND NOT GSL_FOUND)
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
    ricasso_strict_warnings(bench_${name})
endforeach()
