/* Some processors fault on memory that is out of line, and the rest hide the mistake until the game is ported. */
#ifndef RIC_PACK_ALIGNMENT_H
#define RIC_PACK_ALIGNMENT_H

#include <stddef.h>
#include <stdint.h>

/* C99 has no alignof. */
typedef struct ric_padded_uint32_t {
    char first;
    uint32_t second;
} ric_padded_uint32_t;

typedef struct ric_padded_uint64_t {
    char first;
    uint64_t second;
} ric_padded_uint64_t;

#define RIC_IS_ALIGNED(pointer, type) ((uintptr_t)(const void *)(pointer) % offsetof(ric_padded_##type, second) == 0)

#endif
