/* Compiles content inside a test. All of it is freed when the test ends. */
#ifndef RICASSO_TESTS_CONTENT_H
#define RICASSO_TESTS_CONTENT_H

#include "compiler.h"

/* Compiles a file or folder and then some YAML text, of which either may be null. What was wrong, if anything, is in
   the result's diagnostics. */
compiler *try_compiling(const char *path, const char *yaml);

/* The same, but an error fails the test and is printed. */
const ric_pack *compile_pack(const char *path, const char *yaml);

/* ric_find, but an id that the pack lacks fails the test. */
ric_id id_of(const ric_pack *pack, ric_kind of, const char *text);

/* For main.c, and for a test that compiles in a long loop. */
void free_compiled_content(void);

#endif
