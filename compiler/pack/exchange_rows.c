#include "pack/exchange_rows.h"

#include "expand/pairings.h"
#include "pack/columns.h"

#include <string.h>

void ric_pack_needs(compiler *c, const value *needs, void *column)
{
    ric_need_row *rows = NEW_ARRAY(c->memory, ric_need_row, needs->count);

    for (uint32_t i = 0; i < needs->count; i++) {
        rows[i].tag = ric_find_definition(label_of(needs->items[i]), &ric_part_tag_kind)->number;
        rows[i].count = ric_pack_scalar(c, needs->items[i]);
    }

    ric_span span = ric_table_store(c, RIC_TABLE_needs, rows, needs->count);

    memcpy(column, &span, sizeof span);
}

/* A guard that is given as a range stands in the band that holds its midpoint. */
static uint32_t band_of_guard(compiler *c, const value *height)
{
    if (height->form->type == KEY_WORD) {
        return (uint32_t)height->integer;
    }

    uint32_t twice_midpoint =
        ric_pack_scalar(c, ric_field_of(height, "min")) + ric_pack_scalar(c, ric_field_of(height, "max"));
    uint32_t band = twice_midpoint * RIC_HEIGHT_COUNT / (2 * RIC_ONE);

    return band < RIC_HEIGHT_HIGH ? band : RIC_HEIGHT_HIGH;
}

void ric_fill_action_row(compiler *c, const value *written, void *row)
{
    ric_action_row *action = row;
    const value *guard_height = ric_field_of(ric_field_of(written, "guard"), "height");
    const value *angle_change = ric_field_of(written, "angle_change");

    /* A technique with no `attack` gets the defaults too, since a game or an effect may still strike with it. */
    ric_pack_record(c, ric_field_of(written, "attack"), &ric_exchange_attack_keys, row);

    if (angle_change != NULL) {
        ric_pack_record(c, angle_change, angle_change->form->record, row);
    }

    action->attacks = ric_has_field(written, "attack");
    action->has_footwork = ric_has_field(written, "footwork");
    action->guard_band = guard_height != NULL ? band_of_guard(c, guard_height) + 1 : 0;
}

void ric_fill_armor_row(compiler *c, const value *written, void *row)
{
    ric_armor_row *piece = row;

    (void)written;

    for (uint32_t i = 0; i < piece->parts.count; i++) {
        const ric_selector_row *named = ric_table_row(c, RIC_TABLE_selectors, piece->parts.first + i);

        piece->tags |= RIC_ARMOR_TAG_BIT(named->tag);
    }
}

static ric_span store_matches(compiler *c, const match_list *matches)
{
    return ric_table_store(c, RIC_TABLE_choices, matches->items, matches->count);
}

void ric_fill_pairing_row(compiler *c, const value *written, void *row)
{
    ric_pairing_row *pairing = row;

    if (written == NULL) {
        return;
    }

    const pairing_matches *matches = c->builder->current->expanded;

    pairing->grips = store_matches(c, &matches->grips);
    pairing->techniques = store_matches(c, &matches->techniques);
    pairing->footwork = store_matches(c, &matches->footwork);
}
