/* A map from 64-bit keys, which are hashes or addresses, to a number or a pointer. A zeroed map is empty. It cannot be
   walked, so its order never reaches the output. */
#ifndef BASE_HASH_MAP_H
#define BASE_HASH_MAP_H

#include "base/arena.h"

#include <stdint.h>

typedef struct hash_slot {
    uint64_t key;
    union {
        uint64_t number;
        void *pointer;
        const void *constant;
    };
} hash_slot;

typedef struct hash_map {
    hash_slot *slots;
    size_t count;
    size_t capacity;
} hash_map;

/* The key's slot, which holds zero if it is new. It is good until the next call on this map. */
hash_slot *ric_map_slot(arena *memory, hash_map *map, uint64_t key);

/* The key's slot, or one that holds zero. */
hash_slot ric_map_find(const hash_map *map, uint64_t key);

void ric_map_free(arena *memory, hash_map *map);

uint64_t ric_hash_bytes(const void *bytes, size_t size, uint64_t seed);
uint64_t ric_hash_pair(uint64_t first, uint64_t second);

#define ADDRESS_KEY(pointer) ((uint64_t)(uintptr_t)(pointer))

#endif
