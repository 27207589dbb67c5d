/* What the world's definitions imply: the squares of a map, and the family tree of creatures. */
#ifndef EXPAND_WORLD_H
#define EXPAND_WORLD_H

#include "resolve/world_values.h"

/* A scene's `expanded`, which is null if its map has an error. Scenes that inherit a map share one. */
typedef struct scene_map {
    uint32_t width;
    uint32_t height;
    const ric_id *terrain; /* row by row; null for open ground */
    ric_span runs;         /* once it has been packed */
} scene_map;

void ric_expand_maps(compiler *c);

/* How a scene's map is written, for an editor to change it. */
typedef struct map_spelling {
    ARRAY(const char *) rows; /* none if it is open ground */
    const char **glyphs;      /* by terrain: one that means it in this scene, or null */
} map_spelling;

map_spelling ric_spell_map(compiler *c, const definition *scene);

/* Null for open ground. The square must be on the map. */
const definition *ric_terrain_at(compiler *c, const scene_map *map, uint32_t x, uint32_t y);

/* A creature's `expanded`: its own number, and the last among those that extend it. */
typedef struct lineage {
    uint32_t first;
    uint32_t last;
    const definition *next_child; /* these two serve the walk that numbers them */
    const definition *next_sibling;
} lineage;

void ric_number_lineages(compiler *c);

#endif
