#include "pack/slot_rows.h"

#include "context/compiler.h"

void ric_pack_cooldown_slots(compiler *c)
{
    ric_world_rules_row *rules = ric_table_row(c, RIC_TABLE_world_rules, 0);

    for (uint32_t i = 1; i < c->builder->tables[RIC_TABLE_uses].count; i++) {
        ric_use_row *use = ric_table_row(c, RIC_TABLE_uses, i);

        use->cooldown_slot = use->cooldown != 0 ? ++rules->cooldown_slots : 0;
    }
}
