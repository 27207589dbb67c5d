/* Reads a body's rows, for the runtime's own use. Callers have checked the ids. */
#ifndef RIC_HIT_ANATOMY_H
#define RIC_HIT_ANATOMY_H

#include "pack/tables.h"

static inline const ric_part_row *ric_part_row_of(const ric_pack *pack, const ric_body_row *body, uint32_t part)
{
    return &RIC_ROWS(pack, parts)[body->parts.first + part - 1];
}

static inline const ric_part_entry_row *ric_part_entry_of(const ric_pack *pack, const ric_body_row *body, uint32_t part)
{
    return &RIC_ROWS(pack, part_entries)[body->part_entries + part - 1];
}

static inline const ric_traits_row *ric_traits_of(const ric_pack *pack, const ric_body_row *body, uint32_t part)
{
    return &RIC_ROWS(pack, traits)[body->traits + ric_part_row_of(pack, body, part)->traits];
}

static inline bool ric_selects(const ric_pack *pack, const ric_selector_row *selector, const ric_body_row *body,
                               uint32_t part)
{
    const ric_part_row *row = ric_part_row_of(pack, body, part);

    return selector->tag == row->tag && (selector->side == 0 || selector->side == row->side) &&
           (selector->id == 0 || selector->id == ric_part_entry_of(pack, body, part)->id);
}

static inline bool ric_in_set(const uint32_t *set, uint32_t part)
{
    return set != NULL && (set[part / 32] >> (part % 32) & 1u) != 0;
}

/* The stance's tables for this body, or null if it does not fit. */
const ric_stance_row *ric_fit_stance(const ric_pack *pack, ric_id stance, ric_id body);

#endif
