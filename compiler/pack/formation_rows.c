/* The zones of formations. */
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
