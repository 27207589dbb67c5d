/* Answers questions about bodies and their parts. */
#include "hit/anatomy.h"
#include "pack/catalog.h"

/* Row 0, which has no parts, stands in for a body that the pack lacks. */
static const ric_body_row *body_or_none(const ric_pack *pack, ric_id body)
{
    return &RIC_ROWS(pack, bodies)[body <= pack->counts[RIC_KIND_BODY] ? body : 0];
}

static bool has_part(const ric_body_row *body, ric_id part)
{
    return part != 0 && part <= body->parts.count;
}

static uint32_t part_details(const ric_pack *pack, const ric_body_row *body, ric_id part)
{
    return body->details != 0 && has_part(body, part) ? body->details + ric_part_row_of(pack, body, part)->traits : 0;
}

ric_id ric_part_count(const ric_pack *pack, ric_id body)
{
    return (ric_id)body_or_none(pack, body)->parts.count;
}

ric_part_info ric_part(const ric_pack *pack, ric_id body, ric_id part)
{
    const ric_body_row *owner = body_or_none(pack, body);
    ric_part_info info = {.id_text = "", .name = ""};

    if (!has_part(owner, part)) {
        return info;
    }

    const ric_part_row *row = ric_part_row_of(pack, owner, part);
    const ric_part_entry_row *entry = ric_part_entry_of(pack, owner, part);
    const ric_traits_row *traits = ric_traits_of(pack, owner, part);

    info.id_text = RIC_ROWS(pack, hit_text) + entry->id;
    info.name = ric_details_name(pack, RIC_LAYER_HIT, part_details(pack, owner, part), info.id_text);
    info.stable_id = ric_join_u64(entry->stable_id);
    info.tag = row->tag;
    info.parent = row->parent;
    info.side = (ric_side)row->side;
    info.limb = (ric_limb)(traits->flags & RIC_TRAIT_LIMB);
    info.vital = (traits->flags & RIC_TRAIT_VITAL) != 0;
    info.capacity = (uint16_t)ric_capacity_of(traits);
    return info;
}

ric_datum ric_part_data(const ric_pack *pack, ric_id body, ric_id part, const char *key)
{
    return ric_details_datum(pack, RIC_LAYER_HIT, part_details(pack, body_or_none(pack, body), part), key);
}

ric_id ric_find_part(const ric_pack *pack, ric_id body, const char *text)
{
    const ric_body_row *owner = body_or_none(pack, body);

    for (ric_id part = 1; text != NULL && part <= owner->parts.count; part++) {
        if (ric_compare_text(text, RIC_ROWS(pack, hit_text) + ric_part_entry_of(pack, owner, part)->id) == 0) {
            return part;
        }
    }

    return 0;
}

ric_id ric_find_stable_part(const ric_pack *pack, ric_id body, uint64_t stable_id)
{
    const ric_body_row *owner = body_or_none(pack, body);

    for (ric_id part = 1; part <= owner->parts.count; part++) {
        if (ric_join_u64(ric_part_entry_of(pack, owner, part)->stable_id) == stable_id) {
            return part;
        }
    }

    uint32_t former = ric_search_stable(pack, RIC_LAYER_HIT, RIC_KIND_NONE, stable_id);
    return former >> 16 == body ? (ric_id)former : 0;
}

ric_id ric_default_stance(const ric_pack *pack, ric_id body)
{
    return (ric_id)body_or_none(pack, body)->default_stance;
}

ric_id ric_stance_body(const ric_pack *pack, ric_id stance)
{
    return stance <= pack->counts[RIC_KIND_STANCE] ? (ric_id)RIC_ROWS(pack, stances)[stance].body : 0;
}

static const ric_stance_row *find_refit(const ric_pack *pack, ric_span left, ric_id stance)
{
    while (left.count > 0) {
        uint32_t half = left.count / 2;
        const ric_refit_row *refit = &RIC_ROWS(pack, refits)[left.first + half];

        if (refit->stance == stance) {
            return &refit->fitted;
        }

        if (refit->stance < stance) {
            left = (ric_span){left.first + half + 1, left.count - half - 1};
        } else {
            left.count = half;
        }
    }

    return NULL;
}

const ric_stance_row *ric_fit_stance(const ric_pack *pack, ric_id stance, ric_id body)
{
    const ric_stance_row *written = &RIC_ROWS(pack, stances)[stance];

    for (uint32_t at = body; at != 0; at = RIC_ROWS(pack, bodies)[at].base) {
        const ric_stance_row *fitted =
            at == written->body ? written : find_refit(pack, RIC_ROWS(pack, bodies)[at].refits, stance);

        if (fitted != NULL) {
            return fitted;
        }
    }

    return NULL;
}

bool ric_stance_fits(const ric_pack *pack, ric_id stance, ric_id body)
{
    return stance <= pack->counts[RIC_KIND_STANCE] && body <= pack->counts[RIC_KIND_BODY] &&
           ric_fit_stance(pack, stance, body) != NULL;
}

ric_error ric_part_set_add(const ric_pack *pack, ric_id body, ric_id part, uint32_t *set)
{
    const ric_body_row *owner = body_or_none(pack, body);

    if (!has_part(owner, part)) {
        return RIC_ERROR_BAD_ID;
    }

    for (uint32_t added = part; added <= ric_part_row_of(pack, owner, part)->last; added++) {
        set[added / 32] |= 1u << (added % 32);
    }

    return RIC_OK;
}

bool ric_part_set_has(const uint32_t *set, ric_id part)
{
    return ric_in_set(set, part);
}
