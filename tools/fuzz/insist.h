#ifndef FUZZ_INSIST_H
#define FUZZ_INSIST_H

#include <stdbool.h>
#include <stdlib.h>

/* Unlike assert, it holds in every build. A fuzzer keeps the input that made it abort. */
static inline void insist(bool condition)
{
    if (!condition) {
        abort();
    }
}

#endif
