# Each tools/fuzz/NAME.c, with any sources in NAME/, is the target fuzz_NAME, at build/fuzz/NAME. `tools/fuzz/run` builds
# them with libFuzzer. In any other build they replay the files in regressions/NAME, as the test fuzz/NAME.
option(RICASSO_FUZZ "Link the fuzz targets with libFuzzer" OFF)

file(GLOB fuzzers CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.c")
list(FILTER fuzzers EXCLUDE REGEX "/replay\\.c$")
foreach(source IN LISTS fuzzers)
    cmake_path(GET source STEM name)
    file(GLOB helpers CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/${name}/*.c")
    add_executable(fuzz_${name} "${source}" ${helpers})
    set_target_properties(fuzz_${name} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY
                                                                      "${PROJECT_BINARY_DIR}/fuzz")
    target_link_libraries(fuzz_${name} PRIVATE ricasso_content ricasso_analysis)
    ricasso_strict_warnings(fuzz_${name})

    if(RICASSO_FUZZ)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        target_sources(fuzz_${name} PRIVATE "${CMAKE_CURRENT_LIST_DIR}/replay.c")
    endif()

    file(GLOB regressions CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/regressions/${name}/*")
    if(regressions)
        add_test(NAME fuzz/${name} COMMAND fuzz_${name} ${regressions})
    endif()
endforeach()
