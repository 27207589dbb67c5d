/* One errand for each thing that the compiler and the analysis library can be asked. They use no files, so the same
   ones run natively and as WebAssembly. */
#ifndef ERRANDS_ERRANDS_H
#define ERRANDS_ERRANDS_H

#include "ricasso/compiler.h"

typedef struct errand_result {
    ric_compile_status status;
    uint64_t digest; /* of all the text that came out */
    size_t size;
    size_t allocations; /* that the errand proper asked for, after whatever it had to prepare */
    bool recovered;     /* where a call can be made again after running out of memory, that worked */
} errand_result;

size_t errand_count(void);
const char *errand_name(size_t index);

/* Frees all that it takes. Its allocation number `refused` fails, unless that is 0. */
errand_result run_errand(size_t index, const ric_compile_desc *content, size_t refused);

#endif
