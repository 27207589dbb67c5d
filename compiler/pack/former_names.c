#include "pack/former_names.h"

#include "pack/catalog_rows.h"

/* Every scene that has the unit or the area may give the same `was`. */
static void claim_former_names(compiler *c, hash_map *claimed, const value *entries, const key *was)
{
    FOR_EACH_ITEM (entry, entries) {
        const definition *name = entry->index->target;

        FOR_EACH_ITEM (former, ric_field_of(entry, was)) {
            uint64_t both = ric_hash_pair(ADDRESS_KEY(name), ADDRESS_KEY(symbol_of(former)));

            if (ric_map_slot(c->memory, claimed, both)->number++ == 0 && ric_count_former_id(c, former->at)) {
                ric_index_stable_id(c,
                                    ric_claim_stable_id(c, name->kind->name, NULL, symbol_of(former)->text, former->at),
                                    name->kind->runtime, name->number);
            }
        }
    }
}

void ric_pack_former_names(compiler *c)
{
    hash_map claimed = {0};

    c->builder->layer = RIC_LAYER_WORLD;

    FOR_EACH_DEFINITION (scene, c, &ric_scene_kind) {
        claim_former_names(c, &claimed, FIELD(scene->value, scene, units), KEY_OF(details, was));
        claim_former_names(c, &claimed, FIELD(scene->value, scene, areas), KEY_OF(area, was));
    }

    ric_map_free(c->memory, &claimed);
}
