/* What stands between a blow and the part that it lands on.

   Each angle meets the surface that faces it. The two oblique angles meet the front, except on a part that faces
   outer or inner, where they meet the sides. A piece is in the way only if it
   names both the part and the surface. A held piece is written for a right-hander and changes sides for a left-hander;
   it is in the way only while the wearer is up, with its off hand free to hold it. A piece with durability
   stops no more than it has left. */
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

static inline ric_cover cover_of(const ric_pack *pack, const ric_armor_row *piece, const ric_body_row *body,
                                 uint32_t part, uint32_t side, ric_surface surface)
{
    const ric_selector_row *named = &RIC_ROWS(pack, selectors)[piece->parts.first];
    uint32_t tag = ric_part_row_of(pack, body, part)->tag;

    for (const ric_selector_row *end = named + piece->parts.count; named < end; named++) {
        if (named->tag == tag && (named->side == RIC_SIDE_NONE || named->side == side) &&
            (named->id == 0 || named->id == ric_part_entry_of(pack, body, part)->id)) {
            return (piece->surfaces >> surface & 1u) != 0 ? RIC_COVER_MET : RIC_COVER_OPEN;
        }
    }

    return RIC_COVER_ELSEWHERE;
}

static inline uint32_t protection_of(const ric_pack *pack, const ric_armor_row *piece, uint32_t damage_type)
{
    const ric_protection_row *listed = &RIC_ROWS(pack, protections)[piece->protections.first];

    for (const ric_protection_row *end = listed + piece->protections.count; listed < end; listed++) {
        if (listed->damage_type == damage_type) {
            return listed->amount;
        }
    }

    return 0;
}

/* Row 0, which covers nothing, stands in for a piece that the pack lacks. */
static const ric_armor_row *piece_or_none(const ric_pack *pack, ric_id armor)
{
    return &RIC_ROWS(pack, armor)[armor <= pack->counts[RIC_KIND_ARMOR] ? armor : 0];
}

ric_cover ric_armor_cover(const ric_pack *pack, ric_id armor, ric_id body, ric_id part, ric_surface surface)
{
    if (!body_has_part(pack, body, part) || (unsigned)surface > RIC_SURFACE_BACK) {
        return RIC_COVER_ELSEWHERE;
    }

    const ric_body_row *owner = &RIC_ROWS(pack, bodies)[body];

    return cover_of(pack, piece_or_none(pack, armor), owner, part, ric_part_row_of(pack, owner, part)->side, surface);
}

uint32_t ric_armor_protection(const ric_pack *pack, ric_id armor, ric_id damage_type)
{
    return protection_of(pack, piece_or_none(pack, armor), damage_type);
}

/* A two-handed grip that the main hand has lost leaves the off hand free. */
static bool off_hand_is_free(const ric_pack *pack, const ric_fighter *wearer)
{
    return !wearer->down && (wearer->lost_holds & ric_hold_bit(wearer, RIC_OFF_SIDE)) == 0 &&
           (!RIC_ROWS(pack, grips)[wearer->grip].two_handed || wearer->lost_holds != 0);
}

static ric_cover cover_on(const ric_pack *pack, const ric_fighter *wearer, const ric_armor_row *piece, uint32_t part,
                          ric_surface surface)
{
    const ric_body_row *body = ric_body_of(pack, wearer);
    uint32_t side = ric_part_row_of(pack, body, part)->side;

    if (piece->held && !off_hand_is_free(pack, wearer)) {
        return RIC_COVER_ELSEWHERE;
    }

    if (piece->held && wearer->left_handed && side != RIC_SIDE_NONE) {
        side = side == RIC_SIDE_LEFT ? RIC_SIDE_RIGHT : RIC_SIDE_LEFT;
    }

    return cover_of(pack, piece, body, part, side, surface);
}

uint32_t ric_pierce_armor(const ric_pack *pack, const ric_fighter *wearer, ric_id damage_type, uint32_t piercing,
                          ric_result *result)
{
    uint32_t part = result->part;
    uint32_t tag_bit = part != 0 ? RIC_ARMOR_TAG_BIT(ric_part_row_of(pack, ric_body_of(pack, wearer), part)->tag) : 0;
    uint32_t count = RIC_HAS(ARMOR) ? wearer->armor_count : 0;
    uint32_t left = result->force;

    result->layer_count = (uint8_t)count;

    for (uint32_t i = 0; i < count; i++) {
        const ric_worn *worn = &wearer->armor[i];
        const ric_armor_row *piece = piece_or_none(pack, worn->armor);
        ric_cover cover = RIC_COVER_ELSEWHERE;
        uint32_t absorbed = 0;

        if ((piece->tags & tag_bit) != 0) {
            cover = cover_on(pack, wearer, piece, part, (ric_surface)result->surface);
        }

        if (cover == RIC_COVER_MET) {
            int32_t protection = (int32_t)protection_of(pack, piece, damage_type) + worn->bonus;
            uint32_t whole = protection > 0 ? (uint32_t)protection : 0;
            uint32_t pierced = piercing < whole ? piercing : whole;

            piercing -= pierced;
            absorbed = whole - pierced;

            if (RIC_HAS(DURABILITY) && piece->durability != 0) {
                uint32_t lasts = piece->durability > worn->spent ? piece->durability - worn->spent : 0;

                absorbed = absorbed < lasts ? absorbed : lasts;
            }

            absorbed = absorbed < left ? absorbed : left;
            left -= absorbed;
        }

        result->layers[i] = (ric_armor_layer){.armor = worn->armor, .cover = (uint8_t)cover, .absorbed = absorbed};
    }

    return left;
}

void ric_wear_down_armor(const ric_pack *pack, ric_fighter *wearer, ric_result *result)
{
    /* From the inside out, so that taking a piece off moves none that is still to come. */
    for (uint32_t i = result->layer_count; i-- > 0;) {
        ric_armor_layer *layer = &result->layers[i];
        uint32_t durability = layer->cover == RIC_COVER_MET ? piece_or_none(pack, layer->armor)->durability : 0;
        if (durability == 0) {
            continue;
        }

        wearer->armor[i].spent += layer->absorbed;
        layer->broke = wearer->armor[i].spent >= durability;
        if (layer->broke) {
            ric_take_off(wearer, layer->armor);
        }
    }
}

uint32_t ric_tags_worn(const ric_pack *pack, const ric_fighter *wearer)
{
    uint32_t tags = 0;

    for (uint32_t i = 0; RIC_HAS(ARMOR) && i < wearer->armor_count; i++) {
        tags |= piece_or_none(pack, wearer->armor[i].armor)->tags;
    }

    return tags;
}

ric_obstacle ric_obstacle_at(const ric_pack *pack, const ric_fighter *wearer, ric_id part, ric_surface surface,
                             ric_id damage_type, uint32_t piercing)
{
    /* Only these are read, and clearing the rest would cost as much as the answer. */
    ric_result probe;

    probe.part = part;
    probe.surface = (uint8_t)surface;
    probe.force = UINT32_MAX;

    ric_obstacle found = {.protection = UINT32_MAX - ric_pierce_armor(pack, wearer, damage_type, piercing, &probe)};

    for (uint32_t i = 0; i < probe.layer_count; i++) {
        found.covered |= probe.layers[i].cover == RIC_COVER_MET;
    }

    return found;
}
