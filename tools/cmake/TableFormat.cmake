# Keeps ricasso/format.h in step with the description of the tables. That header is committed, so that a game builds the
# runtime with no generator, and it is written here only when a change to the tables has left it stale.

set(folder "${PROJECT_SOURCE_DIR}/runtime/src/pack")
file(GLOB described CONFIGURE_DEPENDS "${folder}/*tables.h")
list(APPEND described "${folder}/rows.h" "${folder}/vocabulary.h" "${folder}/features.h"
     "${PROJECT_SOURCE_DIR}/runtime/include/ricasso/kinds.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${described})

# Comments and layout mean nothing to a pack.
function(ricasso_read_code file result)
    file(READ "${file}" text)
    string(REGEX REPLACE "/\\*[^*]*\\*+([^/*][^*]*\\*+)*/" "" text "${text}")
    string(REGEX REPLACE "[ \t\r\n\\]" "" text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

set(description "")
foreach(file IN LISTS described)
    ricasso_read_code("${file}" code)
    string(APPEND description "${code}")
endforeach()

string(SHA256 hash "${description}")
string(SUBSTRING "${hash}" 0 8 hash)
math(EXPR format "0x${hash}")

ricasso_read_code("${folder}/tables.h" code)
string(REGEX MATCHALL "X\\([a-z_]+," tables "${code}")
list(LENGTH tables slots)

file(
    CONFIGURE
    OUTPUT "${PROJECT_SOURCE_DIR}/runtime/include/ricasso/format.h"
    CONTENT [[
/* Written by tools/cmake/TableFormat.cmake, from the description of the tables in runtime/src/pack. */
#ifndef RICASSO_FORMAT_H
#define RICASSO_FORMAT_H

/* A hash of that description. Generated files check it, and refuse to compile against a runtime that reads other
   tables. */
#define RIC_TABLE_FORMAT @format@u

/* Private: how many tables a pack has. */
#define RIC_TABLE_SLOTS @slots@

#endif
]]
    @ONLY NEWLINE_STYLE LF)
