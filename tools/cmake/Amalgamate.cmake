# A script that joins the runtime into ricasso.h and ricasso.c. It needs no build:
#
#     cmake -DOUTPUT=path/to/your/game -P tools/cmake/Amalgamate.cmake
cmake_minimum_required(VERSION 3.21)

if(NOT OUTPUT)
    message(FATAL_ERROR "Usage: cmake -DOUTPUT=<folder> -P ${CMAKE_SCRIPT_MODE_FILE}")
endif()

cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../..")

# Gives a file's text with the headers that it includes written out in place. A guarded header is written only once.
function(expand file result)
    file(READ "${file}" rest)
    get_property(written GLOBAL PROPERTY "written ${file}")
    if(written)
        set(${result} "" PARENT_SCOPE)
        return()
    elseif(rest MATCHES "#ifndef [A-Z_]+_H\n#define ")
        set_property(GLOBAL PROPERTY "written ${file}" TRUE)
    endif()

    cmake_path(GET file PARENT_PATH folder)
    set(text "")
    while(rest MATCHES "#include \"([^\"]+)\"\n")
        set(line "${CMAKE_MATCH_0}")
        find_header("${CMAKE_MATCH_1}" "${folder}" header)
        expand("${header}" included)

        string(FIND "${rest}" "${line}" start)
        string(LENGTH "${line}" length)
        math(EXPR end "${start} + ${length}")
        string(SUBSTRING "${rest}" 0 ${start} before)
        string(SUBSTRING "${rest}" ${end} -1 rest)
        string(APPEND text "${before}${included}")
    endwhile()

    set(${result} "${text}${rest}" PARENT_SCOPE)
endfunction()

function(find_header name includer_folder result)
    foreach(folder IN ITEMS "${includer_folder}" "${root}runtime/include" "${root}runtime/src")
        cmake_path(SET path NORMALIZE "${folder}/${name}")
        if(EXISTS "${path}")
            set(${result} "${path}" PARENT_SCOPE)
            return()
        endif()
    endforeach()

    message(FATAL_ERROR "The runtime includes \"${name}\", which is not part of it")
endfunction()

# A source file's own macros should end where it does.
function(undefine_macros_of file result)
    file(READ "${file}" text)
    string(REGEX MATCHALL "#define [A-Za-z0-9_]+" definitions "${text}")
    list(TRANSFORM definitions REPLACE "#define (.*)" "#undef \\1\n")
    list(JOIN definitions "" lines)
    set(${result} "${lines}" PARENT_SCOPE)
endfunction()

file(READ "${root}LICENSE" license)
set(banner "/* Ricasso's runtime, joined into two files. Change its sources instead of this copy.\n\n${license}*/\n\n")

expand("${root}runtime/include/ricasso.h" header)
file(WRITE "${OUTPUT}/ricasso.h" "${banner}${header}")

set(source "#include \"ricasso.h\"\n")
file(GLOB_RECURSE files RELATIVE "${root}" "${root}runtime/src/*.c")
foreach(file IN LISTS files)
    expand("${root}${file}" text)
    undefine_macros_of("${root}${file}" undefinitions)
    string(APPEND source "\n/* ==== ${file} ==== */\n\n${text}${undefinitions}")
endforeach()
file(WRITE "${OUTPUT}/ricasso.c" "${banner}${source}")
