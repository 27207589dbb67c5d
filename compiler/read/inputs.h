#ifndef READ_INPUTS_H
#define READ_INPUTS_H

#include "compiler.h"

/* Reads the bytes of the files that ric_add_input() found. */
void ric_read_inputs(compiler *c);

#endif
