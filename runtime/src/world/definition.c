#include "ricasso/definition.h"

#include "world/technique.h"

static bool is_defined(const ric_pack *pack, ric_kind kind, ric_id id)
{
    return id != 0 && id <= ric_count(pack, kind);
}

static int32_t public_range(uint32_t range)
{
    if (range == RIC_WEAPON_RANGE) {
        return RIC_RANGE_REACH;
    }

    return range == RIC_ANY_RANGE ? RIC_RANGE_ANY : (int32_t)range;
}

ric_technique_info ric_technique_describe(const ric_pack *pack, ric_id technique)
{
    ric_technique_info info = {0};
    if (!is_defined(pack, RIC_KIND_TECHNIQUE, technique)) {
        return info;
    }

    const ric_action_row *action = &RIC_ROWS(pack, actions)[technique];

    info.fatigue = action->fatigue;
    info.strikes = action->attacks != 0;
    info.guards = action->guard_band != 0;
    info.accuracy = action->accuracy;
    info.damage = action->damage;
    info.weapon = (ric_id)action->weapon;
    info.damage_type = (ric_id)action->damage_type;
    if (!RIC_HAS_WORLD(pack)) {
        return info;
    }

    const ric_use_row *use = &RIC_ROWS(pack, uses)[technique];

    info.beats = use->beats;
    info.cooldown_varies = ric_is_formula(use->cooldown);
    info.cooldown = info.cooldown_varies ? 0 : (uint32_t)use->cooldown;
    info.range = public_range(use->range);
    info.aim = ric_aim_of(use);
    info.needs_sight = (use->flags & RIC_USE_SIGHT) != 0;
    info.takes_all = (use->flags & RIC_USE_ALL) != 0;
    info.moves = (use->flags & RIC_USE_MOVES) != 0;
    info.strikes = (use->flags & RIC_USE_STRIKES) != 0;

    return info;
}

uint32_t ric_technique_costs(const ric_pack *pack, ric_id technique, ric_cost *costs, uint32_t capacity)
{
    if (!is_defined(pack, RIC_KIND_TECHNIQUE, technique) || !RIC_HAS_WORLD(pack)) {
        return 0;
    }

    ric_span span = RIC_ROWS(pack, uses)[technique].costs;

    for (uint32_t i = 0; i < span.count && i < capacity; i++) {
        const ric_cost_row *row = &RIC_ROWS(pack, costs)[span.first + i];
        bool varies = ric_is_formula(row->amount);

        costs[i] =
            (ric_cost){.attribute = (ric_id)row->attribute, .varies = varies, .amount = varies ? 0 : row->amount};
    }

    return span.count;
}

ric_armor_info ric_armor_describe(const ric_pack *pack, ric_id armor)
{
    if (!is_defined(pack, RIC_KIND_ARMOR, armor)) {
        return (ric_armor_info){0};
    }

    const ric_armor_row *row = &RIC_ROWS(pack, armor)[armor];

    return (ric_armor_info){.layer = row->layer, .durability = row->durability, .held = row->held != 0};
}

ric_weapon_info ric_weapon_describe(const ric_pack *pack, ric_id weapon)
{
    if (!is_defined(pack, RIC_KIND_WEAPON, weapon)) {
        return (ric_weapon_info){0};
    }

    const ric_weapon_row *row = &RIC_ROWS(pack, weapons)[weapon];

    return (ric_weapon_info){.damage_type = (ric_id)row->damage_type,
                             .grip = (ric_id)row->grip,
                             .min_damage = (uint16_t)row->min_damage,
                             .max_damage = (uint16_t)row->max_damage,
                             .reach = row->reach,
                             .hooked = row->hooked != 0};
}

ric_creature_info ric_creature_describe(const ric_pack *pack, ric_id creature)
{
    if (!is_defined(pack, RIC_KIND_CREATURE, creature)) {
        return (ric_creature_info){0};
    }

    const ric_creature_row *row = &RIC_ROWS(pack, creatures)[creature];

    return (ric_creature_info){.team = (ric_id)row->team,
                               .state = (ric_id)row->state,
                               .behavior = (ric_id)row->behavior,
                               .body = (ric_id)row->body,
                               .stance = (ric_id)row->stance,
                               .weapon = (ric_id)row->weapon,
                               .health = (int32_t)row->health,
                               .fatigue = (int32_t)row->fatigue,
                               .rest = row->rest,
                               .speed = (uint16_t)row->speed,
                               .size = (uint8_t)(row->size != 0 ? row->size : 1),
                               .actions = (uint8_t)(row->actions != 0 ? row->actions : 1),
                               .left_handed = row->left_handed != 0};
}

int32_t ric_creature_attribute(const ric_pack *pack, ric_id creature, ric_id attribute)
{
    if (!is_defined(pack, RIC_KIND_CREATURE, creature)) {
        return 0;
    }

    const ric_value_row *row = ric_find_value(pack, RIC_ROWS(pack, creatures)[creature].attributes, attribute);

    return row != NULL ? row->value : 0;
}

ric_status_definition ric_status_describe(const ric_pack *pack, ric_id status)
{
    if (!is_defined(pack, RIC_KIND_STATUS, status)) {
        return (ric_status_definition){0};
    }

    const ric_status_row *row = &RIC_ROWS(pack, statuses)[status];

    return (ric_status_definition){.beats = row->beats,
                                   .stacks = (uint16_t)(row->stacks > 0 ? row->stacks : 1),
                                   .can_act = row->can_act != 0,
                                   .until_strike = (row->until & RIC_UNTIL_STRIKE) != 0,
                                   .until_struck = (row->until & RIC_UNTIL_STRUCK) != 0,
                                   .behavior = (ric_id)row->behavior};
}

ric_terrain_info ric_terrain_describe(const ric_pack *pack, ric_id terrain)
{
    if (!is_defined(pack, RIC_KIND_TERRAIN, terrain)) {
        return (ric_terrain_info){0};
    }

    const ric_terrain_row *row = &RIC_ROWS(pack, terrain)[terrain];

    ric_terrain_info info = {.solid = row->solid != 0,
                             .opaque = row->opaque != 0,
                             .acts = row->effects.count > 0,
                             .within = row->within,
                             .cost = row->cost != 0 ? row->cost : 1,
                             .avoid = row->avoid,
                             .elevation = row->elevation};

    for (int height = 0; height < RIC_HEIGHT_COUNT; height++) {
        info.cover[height] = row->cover[height];
    }

    return info;
}

static ric_span list_of_creature(const ric_creature_row *row, ric_kind listed)
{
    const ric_span lists[RIC_KIND_COUNT] = {
        [RIC_KIND_TAG] = row->tags,    [RIC_KIND_TECHNIQUE] = row->techniques, [RIC_KIND_STATUS] = row->statuses,
        [RIC_KIND_ARMOR] = row->armor, [RIC_KIND_ATTRIBUTE] = row->attributes,
    };

    return lists[listed];
}

uint32_t ric_definition_ids(const ric_pack *pack, ric_kind kind, ric_id id, ric_kind listed, ric_id *ids,
                            uint32_t capacity)
{
    ric_span span = {0, 0};
    if (!is_defined(pack, kind, id) || !RIC_HAS_WORLD(pack) || (unsigned)listed >= RIC_KIND_COUNT) {
        return 0;
    }

    if (kind == RIC_KIND_CREATURE) {
        span = list_of_creature(&RIC_ROWS(pack, creatures)[id], listed);
    } else if (kind == RIC_KIND_TECHNIQUE && listed == RIC_KIND_TAG) {
        span = RIC_ROWS(pack, uses)[id].tags;
    } else if (kind == RIC_KIND_TECHNIQUE && listed == RIC_KIND_TERRAIN) {
        span = RIC_ROWS(pack, uses)[id].terrains;
    } else if (kind == RIC_KIND_WEAPON && listed == RIC_KIND_STATUS && id < RIC_LENGTH(pack, weapon_grants)) {
        span = RIC_ROWS(pack, weapon_grants)[id].statuses;
    } else if (kind == RIC_KIND_ARMOR && listed == RIC_KIND_STATUS && id < RIC_LENGTH(pack, armor_grants)) {
        span = RIC_ROWS(pack, armor_grants)[id].statuses;
    }

    for (uint32_t i = 0; i < span.count && i < capacity; i++) {
        ids[i] = (ric_id)(listed == RIC_KIND_ATTRIBUTE ? RIC_ROWS(pack, values)[span.first + i].id
                                                       : RIC_ROWS(pack, lists)[span.first + i]);
    }

    return span.count;
}
