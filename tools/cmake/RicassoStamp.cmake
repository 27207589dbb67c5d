# A script that ricasso_add_content runs after compiling PACK. It copies the pack file to BINARY, if there is one,
# makes the stamp, and says what the stamp depends on.
cmake_minimum_required(VERSION 3.21)

function(escape_for_make result path)
    string(REGEX REPLACE "([ #])" "\\\\\\1" path "${path}")
    string(REPLACE "$" "$$" path "${path}")
    set(${result} "${path}" PARENT_SCOPE)
endfunction()

# The compiler's first rule has the pack as its target, and then one input to a line.
file(READ "${PACK}.d" rules)
string(REGEX MATCH ":( \\\\\n[^\n]*[^\\\n ])+\n" inputs "${rules}")
escape_for_make(pack "${PACK}")

if(BINARY)
    cmake_path(GET BINARY PARENT_PATH folder)
    file(MAKE_DIRECTORY "${folder}")
    file(COPY_FILE "${PACK}.ric" "${BINARY}" ONLY_IF_DIFFERENT)
    escape_for_make(binary "${BINARY}")
    set(binary " \\\n  ${binary}")
endif()

# Make never looks for a byproduct, so there the stamp depends on them too. To Ninja that would be a cycle.
if(GENERATOR MATCHES "Make")
    string(STRIP "${inputs}" inputs)
    string(APPEND inputs " \\\n  ${pack}.c \\\n  ${pack}.h \\\n  ${pack}_features.h${binary}\n")
endif()

file(WRITE "${PACK}.stamp.d" "${pack}.stamp${inputs}")

# The Makefile generators add each new list to the old ones that they keep here, so a deleted input would count as
# changed forever.
file(REMOVE "${TARGET_DIR}/compiler_depend.internal")

file(TOUCH "${PACK}.stamp")
