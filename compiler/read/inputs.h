#ifndef READ_INPUTS_H
#define READ_INPUTS_H

#include "compiler.h"

/* Reads the bytes of the files that add_input() found. */
void read_inputs(compiler *c);

#endif
