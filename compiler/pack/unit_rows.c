#include "pack/unit_rows.h"

#include "expand/formation.h"
#include "expand/world.h"
#include "pack/catalog_rows.h"
#include "pack/columns.h"
#include "pack/handlers.h"

void ric_finish_creature_row(compiler *c, const value *written, void *row)
{
    if (written != NULL) {
        ric_pack_record(c, written, &ric_creature_definition_record, row);
        ((ric_creature_row *)row)->lineage = ((const lineage *)c->builder->current->expanded)->first;
    }
}

void ric_pack_variants(compiler *c)
{
    c->builder->layer = RIC_LAYER_WORLD;

    FOR_EACH_WITH_VARIANTS (creature, c, &ric_creature_kind) {
        if (creature->placement != NULL) {
            ric_creature_row row = {0};

            c->builder->current = creature;
            ric_pack_record(c, creature->value, &ric_creature_record, &row);
            ric_table_append(c, RIC_TABLE_creatures, &row, 1);
        }
    }

    c->builder->current = NULL;
}

/* The row has all of the unit's data, its creature's too, and a name only if the unit has its own. */
static uint32_t pack_own_details(compiler *c, const value *unit)
{
    const value *name = FIELD(unit, details, name);
    const definition *creature = FIELD(unit, unit, creature)->target;
    const definition *plain = ric_named_by(FIELD(unit, unit, creature));

    if (name == NULL && FIELD(creature->value, details, data) == FIELD(plain->value, details, data)) {
        return 0;
    }

    ric_details_row row = ric_details_of(c, creature->value);

    row.name = ric_pack_scalar(c, name);
    return ric_table_store(c, RIC_TABLE_world_details, &row, 1).first;
}

void ric_finish_placement_row(compiler *c, const value *written, void *row)
{
    ric_placement_row *placement = row;
    const definition *creature = FIELD(written, unit, creature)->target;

    /* A unit that the formation places still needs a square, for a `spawn` that brings it on later. */
    ric_square home = ric_home_square(c->builder->current->value, written);

    placement->at.x = (uint32_t)home.x;
    placement->at.y = (uint32_t)home.y;
    placement->details = pack_own_details(c, written);

    if (creature->placement != NULL) {
        placement->creature = creature->base->number;
        placement->variant = creature->number;
    }
}
