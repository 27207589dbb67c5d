#include "base/hash_map.h"

#include <string.h>
#include <xxhash.h>

/* 0 marks a free slot, so the key 0 borrows another. */
static uint64_t stored_key(uint64_t key)
{
    return key != 0 ? key : UINT64_MAX;
}

static hash_slot *probe(const hash_map *map, uint64_t key)
{
    size_t at = (size_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> 32) & (map->capacity - 1);

    while (map->slots[at].key != 0 && map->slots[at].key != key) {
        at = (at + 1) & (map->capacity - 1);
    }

    return &map->slots[at];
}

static void grow(arena *memory, hash_map *map)
{
    hash_map grown = {.count = map->count, .capacity = map->capacity != 0 ? map->capacity * 2 : 16};

    grown.slots = ric_arena_resize(memory, NULL, grown.capacity * sizeof(hash_slot));
    memset(grown.slots, 0, grown.capacity * sizeof(hash_slot));

    for (size_t i = 0; i < map->capacity; i++) {
        if (map->slots[i].key != 0) {
            *probe(&grown, map->slots[i].key) = map->slots[i];
        }
    }

    ric_map_free(memory, map);
    *map = grown;
}

hash_slot *ric_map_slot(arena *memory, hash_map *map, uint64_t key)
{
    if (map->count * 4 >= map->capacity * 3) {
        grow(memory, map);
    }

    hash_slot *slot = probe(map, stored_key(key));

    map->count += slot->key == 0;
    slot->key = stored_key(key);
    return slot;
}

hash_slot ric_map_find(const hash_map *map, uint64_t key)
{
    return map->capacity != 0 ? *probe(map, stored_key(key)) : (hash_slot){0};
}

void ric_map_free(arena *memory, hash_map *map)
{
    ric_arena_resize(memory, map->slots, 0);
    *map = (hash_map){0};
}

uint64_t ric_hash_bytes(const void *bytes, size_t size, uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes, size, seed);
}

uint64_t ric_hash_pair(uint64_t first, uint64_t second)
{
    const uint64_t both[] = {first, second};

    return ric_hash_bytes(both, sizeof both, 0);
}
