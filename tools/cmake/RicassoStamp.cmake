# A script that ricasso_add_content runs after compiling PACK. It makes the stamp, and says what the stamp depends on.
cmake_minimum_required(VERSION 3.21)

# The compiler's first rule has the pack as its target, and then one input to a line.
file(READ "${PACK}.d" rules)
string(REGEX MATCH ":( \\\\\n[^\n]*[^\\\n ])+\n" inputs "${rules}")
string(REGEX REPLACE "([ #])" "\\\\\\1" pack "${PACK}")
string(REPLACE "$" "$$" pack "${pack}")

# Make never looks for a byproduct, so there the stamp depends on them too. To Ninja that would be a cycle.
if(GENERATOR MATCHES "Make")
    string(STRIP "${inputs}" inputs)
    string(APPEND inputs " \\\n  ${pack}.c \\\n  ${pack}.h \\\n  ${pack}_features.h\n")
endif()

file(WRITE "${PACK}.stamp.d" "${pack}.stamp${inputs}")

# The Makefile generators add each new list to the old ones that they keep here, so a deleted input would count as
# changed forever.
file(REMOVE "${TARGET_DIR}/compiler_depend.internal")

file(TOUCH "${PACK}.stamp")
