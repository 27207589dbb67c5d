/* The zones of formations, and the squares of the units that they place. */
#include "expand/formation.h"
#include "pack/columns.h"
#include "pack/handlers.h"

void ric_pack_zones(compiler *c, const value *written, void *column)
{
    const formation_plan *plan = c->builder->current->expanded;
    ric_zone_row *rows = NEW_ARRAY(c->memory, ric_zone_row, plan->count);

    (void)written;

    for (uint32_t i = 0; i < plan->count; i++) {
        rows[i] = plan->zones[i].row;
        rows[i].team = plan->zones[i].side->index->target->number;
        ric_pack_record(c, plan->zones[i].side, &ric_side_record, &rows[i]);
    }

    *(ric_span *)column = ric_table_store(c, RIC_TABLE_zones, rows, plan->count);
}

/* A unit that the formation places still needs a square, for a `spawn` that brings it on later. */
void ric_finish_placement_row(compiler *c, const value *written, void *row)
{
    ric_placement_row *placement = row;
    ric_square home = ric_home_square(c->builder->current->value, written);

    placement->at.x = (uint32_t)home.x;
    placement->at.y = (uint32_t)home.y;
}
