/* What stands between a blow and the part that it lands on.

   A blow strikes the front from ahead, the sides from a flank and the back from the rear. From inside or outside it
   strikes the sides of a part that faces outer or inner, and the front of any other. A piece is in the way only if it
   names both the part and the surface. A held piece is written for a right-hander and changes sides for a left-hander;
   it is in the way only while the off hand is free to hold it. */
#include "hit/fighter_state.h"

static bool body_has_part(const ric_pack *pack, ric_id body, ric_id part)
{
    return body <= pack->counts[RIC_KIND_BODY] && part != 0 && part <= RIC_ROWS(pack, bodies)[body].parts.count;
}

ric_surface ric_surface_struck(const ric_pack *pack, ric_id body, ric_id part, ric_angle angle)
{
    if (angle == RIC_ANGLE_REAR) {
        return RIC_SURFACE_BACK;
    }

    if (angle == RIC_ANGLE_INSIDE_FLANK || angle == RIC_ANGLE_OUTSIDE_FLANK) {
        return RIC_SURFACE_SIDES;
    }

    if ((angle == RIC_ANGLE_INSIDE || angle == RIC_ANGLE_OUTSIDE) && body_has_part(pack, body, part) &&
        (ric_traits_of(pack, &RIC_ROWS(pack, bodies)[body], part)->flags & RIC_TRAIT_SIDE_ON) != 0) {
        return RIC_SURFACE_SIDES;
    }

    return RIC_SURFACE_FRONT;
}

/* A part as a selector would name it, so that each piece has only to compare. */
static ric_selector_row describe_part(const ric_pack *pack, ric_id body, uint32_t part)
{
    const ric_body_row *owner = &RIC_ROWS(pack, bodies)[body];
    const ric_part_row *row = ric_part_row_of(pack, owner, part);
    ric_selector_row described = {.tag = row->tag, .side = row->side, .id = ric_part_entry_of(pack, owner, part)->id};

    return described;
}

static ric_cover cover_of(const ric_pack *pack, const ric_armor_row *piece, const ric_selector_row *part,
                          ric_surface surface, bool mirrored)
{
    const ric_selector_row *named = &RIC_ROWS(pack, selectors)[piece->parts.first];
    uint32_t side = mirrored && part->side != RIC_SIDE_NONE ? RIC_SIDE_LEFT + RIC_SIDE_RIGHT - part->side : part->side;

    for (const ric_selector_row *end = named + piece->parts.count; named < end; named++) {
        if (named->tag == part->tag && (named->side == RIC_SIDE_NONE || named->side == side) &&
            (named->id == 0 || named->id == part->id)) {
            return (piece->surfaces >> surface & 1u) != 0 ? RIC_COVER_MET : RIC_COVER_OPEN;
        }
    }

    return RIC_COVER_ELSEWHERE;
}

ric_cover ric_armor_cover(const ric_pack *pack, ric_id armor, ric_id body, ric_id part, ric_surface surface)
{
    if (armor > pack->counts[RIC_KIND_ARMOR] || !body_has_part(pack, body, part) ||
        (unsigned)surface > RIC_SURFACE_BACK) {
        return RIC_COVER_ELSEWHERE;
    }

    ric_selector_row described = describe_part(pack, body, part);
    return cover_of(pack, &RIC_ROWS(pack, armor)[armor], &described, surface, false);
}

uint32_t ric_armor_protection(const ric_pack *pack, ric_id armor, ric_id damage_type)
{
    ric_span listed = RIC_ROWS(pack, armor)[armor <= pack->counts[RIC_KIND_ARMOR] ? armor : 0].protections;
    const ric_protection_row *protections = &RIC_ROWS(pack, protections)[listed.first];

    for (uint32_t i = 0; i < listed.count; i++) {
        if (protections[i].damage_type == damage_type) {
            return protections[i].amount;
        }
    }

    return 0;
}

static bool off_hand_is_free(const ric_pack *pack, const ric_fighter *wearer)
{
    return (wearer->lost_holds & ric_hold_bit(wearer, RIC_OFF_SIDE)) == 0 &&
           !RIC_ROWS(pack, grips)[ric_grip_held(pack, wearer)].two_handed;
}

void ric_find_layers(const ric_pack *pack, const ric_fighter *wearer, uint32_t part, ric_surface surface,
                     ric_id damage_type, ric_armor_layer *layers)
{
    ric_selector_row described = {0};

    if (part != 0) {
        described = describe_part(pack, wearer->body, part);
    }

    for (uint32_t i = 0; i < wearer->armor_count; i++) {
        ric_worn worn = wearer->armor[i];
        const ric_armor_row *piece =
            &RIC_ROWS(pack, armor)[worn.armor <= pack->counts[RIC_KIND_ARMOR] ? worn.armor : 0];
        ric_cover cover = RIC_COVER_ELSEWHERE;
        int32_t protection = 0;

        if (!piece->held || off_hand_is_free(pack, wearer)) {
            cover = cover_of(pack, piece, &described, surface, piece->held && wearer->left_handed);
        }

        if (cover == RIC_COVER_MET) {
            protection = (int32_t)ric_armor_protection(pack, worn.armor, damage_type) + worn.bonus;
        }

        layers[i].armor = worn.armor;
        layers[i].cover = (uint8_t)cover;
        layers[i].absorbed = protection > 0 ? (uint32_t)protection : 0;
    }
}
