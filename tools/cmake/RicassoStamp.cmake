# A script that ricasso_add_content runs after compiling PACK. It makes the stamp, and says what the stamp depends on.
cmake_minimum_required(VERSION 3.21)

# The compiler's first rule has the pack as its target, and then one input to a line.
file(READ "${PACK}.d" rules)
string(REGEX MATCH ":( \\\\\n[^\n]*[^\\\n ])+\n" inputs "${rules}")
string(REGEX REPLACE "([ #])" "\\\\\\1" stamp "${PACK}.stamp")
string(REPLACE "$" "$$" stamp "${stamp}")
file(WRITE "${PACK}.stamp.d" "${stamp}${inputs}")

# The Makefile generators add each new list to the old ones that they keep here, so a deleted input would count as
# changed forever.
file(REMOVE "${TARGET_DIR}/compiler_depend.internal")

file(TOUCH "${PACK}.stamp")
