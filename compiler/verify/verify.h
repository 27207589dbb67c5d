/* The verify stage: checks that ask the runtime about the finished pack. */
#ifndef VERIFY_VERIFY_H
#define VERIFY_VERIFY_H

#include "resolve/definition.h"

/* The units, areas, parts and lines that tests name. */
void ric_verify_tests(compiler *c);

#endif
