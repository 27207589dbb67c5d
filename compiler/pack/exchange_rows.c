/* The columns of the exchange's rows that do not simply mirror a key. */
#include "expand/pairings.h"
#include "pack/columns.h"
#include "pack/handlers.h"

#include <string.h>

void ric_pack_needs(compiler *c, const value *written, void *column)
{
    ric_need_row *rows = NEW_ARRAY(c->memory, ric_need_row, written->count);

    for (uint32_t i = 0; i < written->count; i++) {
        rows[i].tag = ric_find_definition(label_of(written->items[i]), &ric_part_tag_kind)->number;
        rows[i].count = ric_pack_scalar(c, written->items[i]);
    }

    ric_span span = ric_table_store(c, RIC_TABLE_needs, rows, written->count);

    memcpy(column, &span, sizeof span);
}

/* A guard that is given as a range stands in the band that holds its midpoint. */
static uint32_t band_of_guard(compiler *c, const value *height)
{
    if (height->form->type == KEY_WORD) {
        return (uint32_t)height->integer;
    }

    uint32_t twice_midpoint =
        ric_pack_scalar(c, FIELD(height, covered_range, min)) + ric_pack_scalar(c, FIELD(height, covered_range, max));
    uint32_t band = twice_midpoint * RIC_HEIGHT_COUNT / (2 * RIC_ONE);

    return band < RIC_HEIGHT_HIGH ? band : RIC_HEIGHT_HIGH;
}

void ric_finish_action_row(compiler *c, const value *written, void *row)
{
    ric_action_row *action = row;
    const value *guard_height = FIELD(FIELD(written, technique, guard), guard, height);
    const value *angle_change = FIELD(written, action, angle_change);

    /* A technique with no `attack` gets the defaults too, since a game or an effect may still strike with it. */
    ric_pack_record(c, FIELD(written, technique, attack), &ric_exchange_attack_record, row);

    if (angle_change != NULL) {
        ric_pack_record(c, angle_change, angle_change->form->record, row);
    }

    action->attacks = HAS_FIELD(written, technique, attack);
    action->has_footwork = HAS_FIELD(written, technique, footwork);
    action->guard_band = guard_height != NULL ? band_of_guard(c, guard_height) + 1 : 0;
}

void ric_finish_armor_row(compiler *c, const value *written, void *row)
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

void ric_finish_pairing_row(compiler *c, const value *written, void *row)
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
