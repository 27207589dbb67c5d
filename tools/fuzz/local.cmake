# Each tools/fuzz/NAME.c, with any sources in NAME/, is the target fuzz_NAME, at build/fuzz/NAME. `tools/fuzz/run` builds
# them with libFuzzer. In any other build they replay the files in regressions/NAME, as the test fuzz/NAME.
option(RICASSO_FUZZ "Link the fuzz targets with libFuzzer" OFF)

# fuzz_packs.h, for playground.h: a pack for each file of the tests of mechanics, and the first release's with its saves.
set(mechanics "${PROJECT_SOURCE_DIR}/tests/mechanics")
set(first_release "${PROJECT_SOURCE_DIR}/tests/release/1.0")
file(GLOB files CONFIGURE_DEPENDS "${mechanics}/*.yaml")
list(FILTER files EXCLUDE REGEX "/base\\.yaml$")

ricasso_add_content(fuzz_packs INPUTS "${first_release}/content" NAME first_release)
set(header "#include \"content.h\"\n#include \"first_release.h\"\n")
set(packs "")
foreach(file IN LISTS files)
    cmake_path(GET file STEM name)
    ricasso_add_content(fuzz_packs INPUTS "${mechanics}/base.yaml" "${file}" NAME ${name})
    string(APPEND header "#include \"${name}.h\"\n")
    string(APPEND packs "&${name}_pack, ")
endforeach()

file(GLOB saves "${first_release}/saves/*")
list(JOIN saves "\", \"" saves)
file(CONFIGURE OUTPUT fuzz_packs/fuzz_packs.h
     CONTENT "${header}#define MECHANICS_PACKS ${packs}\n#define FIRST_RELEASE_SAVES \"${saves}\"\n")
target_include_directories(fuzz_packs PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/fuzz_packs")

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
    if(name MATCHES "^(load|play)$")
        target_link_libraries(fuzz_${name} PRIVATE fuzz_packs)
    endif()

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
