/* The lookups that definitions and parts share. */
#ifndef RIC_PACK_CATALOG_H
#define RIC_PACK_CATALOG_H

#include "pack/tables.h"

/* Row 0 of `features` is this in a pack that kept another's ids, if that has put any out of the alphabet's order. */
#define RIC_IDS_UNSORTED 1

ric_layer ric_layer_of(ric_kind kind);

/* As strcmp, which the runtime may not call. */
int ric_compare_text(const char *left, const char *right);

/* The name in a row of details, or `fallback` if it has none. */
const char *ric_details_name(const ric_pack *pack, ric_layer layer, uint32_t details, const char *fallback);

ric_datum ric_details_datum(const ric_pack *pack, ric_layer layer, uint32_t details, const char *key);

/* The `id` of the stable row of this kind, or 0. */
uint32_t ric_search_stable(const ric_pack *pack, ric_layer layer, ric_kind kind, uint64_t stable_id);

/* The stable id of a name that a unit or an area had in one scene, while others may use it still. */
static inline uint64_t ric_stable_id_in_scene(uint64_t scene, uint64_t name)
{
    return scene + name;
}

/* As ric_find_stable(), but it first follows the scene's own `was`. */
ric_id ric_find_stable_in_scene(const ric_pack *pack, ric_id scene, ric_kind kind, uint64_t stable_id);

#endif
