/* Calls the whole of fighter.h, grid.h, world.h, forecast.h and definition.h in any order, with ids and arguments that
   are mostly valid and sometimes not. An input picks a pack, describes a world, and then names one call after another,
   each followed by its arguments.

   A refused change or a question must leave the save as it was. */
#include "playground.h"

#include <stdlib.h>
#include <string.h>

#define MOST_CALLS 200
#define MOST_SIDE 24
#define MOST_SAVE (1U << 16)
#define LIST_ROOM 4

typedef struct player {
    const ric_pack *pack;
    const uint8_t *input;
    size_t left;
    ric_world *world;
    ric_world *previous;
    ric_rng rng;
    void *snapshot; /* of any earlier world */
    size_t snapshot_length;
    uint64_t snapshot_hash;
} player;

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size);

/* ---- Arguments. Past its end, an input is all zeros. ---- */

static uint8_t any_byte(player *p)
{
    if (p->left == 0) {
        return 0;
    }

    p->left--;
    return *p->input++;
}

static bool any_bool(player *p)
{
    return any_byte(p) & 1;
}

static uint32_t any_number(player *p)
{
    static const uint32_t edges[] = {1000, 32767, 65535, RIC_ONE, INT32_MAX, 1U << 31, UINT32_MAX - 1, UINT32_MAX};
    uint8_t byte = any_byte(p);

    return byte < 248 ? byte : edges[byte - 248];
}

/* From 0 to one past the last, and now and then far past it. */
static uint16_t any_up_to(player *p, uint32_t last)
{
    uint8_t byte = any_byte(p);

    return (uint16_t)(byte < 254 ? byte % (last + 2) : byte * 257U);
}

static ric_id any_id(player *p, ric_kind kind)
{
    return any_up_to(p, ric_count(p->pack, kind));
}

static ric_id rare_id(player *p, ric_kind kind)
{
    return any_byte(p) % 4 == 1 ? any_id(p, kind) : 0;
}

static ric_unit any_unit(player *p, const ric_world *world)
{
    return any_up_to(p, world != NULL ? ric_world_describe(world).last_unit : 0);
}

/* Squares that are compared may be at most 32,767 apart. */
static ric_square any_square(player *p)
{
    int x = any_byte(p);
    int y = any_byte(p);

    return (ric_square){(int16_t)(x < 254 ? x % 54 - 1 : (x - 254) * 32000 - 16000),
                        (int16_t)(y < 255 ? y % 54 - 1 : 16000)};
}

static ric_rect any_area(player *p)
{
    ric_square from = any_square(p);

    return (ric_rect){from, any_square(p)};
}

static ric_order any_order(player *p)
{
    ric_order order = {.technique = any_id(p, RIC_KIND_TECHNIQUE)};
    order.target = any_bool(p) ? any_unit(p, p->world) : 0;
    order.area = rare_id(p, RIC_KIND_AREA);
    order.at_square = any_bool(p);
    order.square = any_square(p);
    order.facing = (uint8_t)any_up_to(p, RIC_DIRECTION_NORTHWEST);

    return order;
}

static ric_unit_desc any_newcomer(player *p)
{
    ric_unit_desc desc = {.creature = any_id(p, RIC_KIND_CREATURE)};
    desc.at = any_square(p);
    desc.facing = (uint8_t)any_up_to(p, RIC_DIRECTION_NORTHWEST);
    desc.controlled = any_byte(p) % 4 == 1;
    desc.name = rare_id(p, RIC_KIND_UNIT_NAME);
    desc.team = any_id(p, RIC_KIND_TEAM);
    desc.state = rare_id(p, RIC_KIND_STATE);
    desc.behavior = rare_id(p, RIC_KIND_BEHAVIOR);
    desc.previous = any_bool(p) ? p->previous : NULL;
    desc.forerunner = any_unit(p, p->previous);

    return desc;
}

/* ---- Calls ---- */

/* The world in play becomes the previous one, unless the new one is refused. */
static void start_world(player *p)
{
    ric_id terrain[MOST_SIDE * MOST_SIDE] = {0};
    ric_unit_desc roster[LIST_ROOM];
    ric_world_desc desc = {.scene = any_id(p, RIC_KIND_SCENE), .roster = roster};
    desc.seed = any_byte(p);
    desc.previous = any_bool(p) ? p->world : NULL;
    desc.formation = rare_id(p, RIC_KIND_FORMATION);
    desc.extra_units = any_byte(p) % 8;
    desc.max_statuses = any_bool(p) ? any_byte(p) % 4 : 0;
    desc.max_queued = any_bool(p) ? any_byte(p) % 8U : 0;
    desc.max_events = any_byte(p) % 8U;

    for (uint32_t count = any_bool(p) ? any_byte(p) % LIST_ROOM : 0; count > 0; count--) {
        roster[desc.roster_count++] = any_newcomer(p);
    }

    if (any_byte(p) % 4 == 1) {
        desc.width = any_byte(p) % MOST_SIDE;
        desc.height = any_byte(p) % MOST_SIDE;
        desc.terrain = terrain;
        for (ric_id laid = any_id(p, RIC_KIND_TERRAIN), count = any_byte(p); count > 0; count--) {
            terrain[ric_rng_below(&p->rng, (uint32_t)(desc.width * desc.height))] = laid;
        }
    }

    size_t size = ric_world_size(p->pack, &desc);
    ric_world *world = malloc(size + (size == 0));
    if (ric_world_init(p->pack, world, size, &desc) != RIC_OK) {
        free(world);
        return;
    }

    free(p->previous);
    p->previous = p->world;
    p->world = world;
}

static void step_world(player *p)
{
    for (int steps = any_byte(p) % 16; steps >= 0; steps--) {
        ric_step step = ric_world_step(p->world);

        for (uint32_t i = 0; i < step.event_count; i++) {
            insist(step.events[i].type != RIC_EVENT_NONE && ric_event_text(p->pack, &step.events[i]) != NULL);
        }
    }
}

static ric_error change_unit(player *p, uint8_t call)
{
    ric_world *world = p->world;
    ric_unit unit = any_unit(p, world);
    ric_id status = any_id(p, RIC_KIND_STATUS);
    uint32_t number = any_number(p);

    switch (call % 13) {
    case 0:
        return ric_world_remove_unit(world, unit);
    case 1:
        return ric_unit_set_state(world, unit, any_id(p, RIC_KIND_STATE));
    case 2:
        return ric_unit_add_status(world, unit, status, (uint16_t)number);
    case 3:
        return ric_unit_remove_status(world, unit, status);
    case 4:
        return ric_unit_set_controlled(world, unit, number & 1);
    case 5:
        return ric_unit_set_key(world, unit, number);
    case 6:
        return ric_unit_set_speed(world, unit, (uint16_t)number);
    case 7:
        return ric_unit_set_attribute(world, unit, any_id(p, RIC_KIND_ATTRIBUTE), (int32_t)number);
    case 8:
        return ric_unit_set_team(world, unit, any_id(p, RIC_KIND_TEAM));
    case 9:
        return ric_unit_place(world, unit, any_square(p));
    case 10:
        return ric_unit_turn(world, unit, (ric_direction)(number % 10));
    case 11:
        return ric_unit_interrupt(world, unit);
    default:
        return ric_unit_set_known(world, unit, any_id(p, RIC_KIND_TECHNIQUE), number & 1);
    }
}

static ric_error change_anything(player *p)
{
    uint8_t call = any_byte(p);
    ric_world *world = p->world;

    switch (call % 8) {
    case 0:
    case 1: {
        ric_order order = any_order(p);
        return (call % 8 == 0 ? ric_unit_order : ric_world_use)(world, any_unit(p, world), call < 254 ? &order : NULL);
    }
    case 2: {
        ric_unit_desc desc = any_newcomer(p);
        return ric_world_add_unit(world, call < 250 ? &desc : NULL, NULL);
    }
    case 3: {
        ric_rect squares = any_area(p);
        return ric_world_set_area(world, any_id(p, RIC_KIND_AREA), squares);
    }
    case 4: {
        uint32_t number = any_number(p);
        return ric_world_set_counter(world, any_id(p, RIC_KIND_COUNTER), (int32_t)number);
    }
    case 5: {
        ric_square square = any_square(p);
        return ric_world_set_terrain(world, square, any_id(p, RIC_KIND_TERRAIN));
    }
    default:
        return call < 248 ? change_unit(p, call / 8) : ric_world_reseed(world, any_number(p));
    }
}

/* Only some changes are watched, since saving would otherwise be most of the time spent. */
static void change_world(player *p)
{
    static uint8_t before[MOST_SAVE];
    static uint8_t after[MOST_SAVE];
    size_t length = 0;
    bool is_watched = p->left % 8 == 0 && ric_world_save(p->world, before, MOST_SAVE, &length) == RIC_OK;

    if (change_anything(p) != RIC_OK && is_watched) {
        insist(ric_world_save(p->world, after, length, &length) == RIC_OK && memcmp(before, after, length) == 0);
    }
}

static void ask_world(player *p)
{
    ric_world *world = p->world;
    ric_unit unit = any_unit(p, world);
    ric_order order = any_order(p);
    ric_status_info statuses[LIST_ROOM];
    ric_option options[LIST_ROOM];
    ric_unit targets[LIST_ROOM];
    ric_square squares[LIST_ROOM];
    ric_proximity others[LIST_ROOM];
    ric_cost costs[LIST_ROOM];
    ric_rect area;
    ric_blow blow;
    ric_forecast forecast;
    bool is_watched = p->left % 4 == 0;
    uint64_t hash = is_watched ? ric_world_hash(world) : 0;

    ric_error refusal = ric_unit_check(world, unit, &order);
    ric_error error = ric_unit_forecast_order(world, unit, &order, any_byte(p) % 32U + 1, &forecast);
    insist(error == refusal || error == RIC_ERROR_BUSY || error == RIC_ERROR_ENDED);

    ric_handle handle = ric_unit_handle(world, unit);
    insist(ric_world_find_handle(world, handle) == unit || ric_world_find_handle(world, handle) == 0);
    ric_world_find_handle(world, any_number(p));
    ric_world_check_use(world, unit, &order);
    ric_unit_statuses(world, unit, statuses, LIST_ROOM);
    ric_unit_options(world, unit, options, LIST_ROOM);
    ric_unit_targets(world, unit, order.technique, targets, LIST_ROOM);
    ric_unit_destinations(world, unit, order.technique, squares, LIST_ROOM);
    ric_unit_route(world, unit, &order, squares, LIST_ROOM);
    ric_unit_is_awaited(world, unit);
    ric_unit_proximity(world, unit, others, LIST_ROOM);
    ric_unit_plan_blow(world, unit, order.technique, order.target, &blow);
    ric_unit_attribute(world, unit, any_id(p, RIC_KIND_ATTRIBUTE));
    ric_unit_attribute_bounds(world, unit, (ric_id)order.square.x);
    ric_unit_costs(world, unit, &order, costs, LIST_ROOM);
    ric_unit_read_fighter(world, unit);
    ric_unit_data(world, unit, "price");
    insist(ric_unit_name(world, unit) != NULL && ric_unit_glyph(world, unit) != NULL);
    ric_world_turn(world);
    ric_world_find_unit(world, any_id(p, RIC_KIND_UNIT_NAME));
    ric_world_find_key(world, any_number(p));
    ric_world_counter(world, any_id(p, RIC_KIND_COUNTER));
    ric_world_area(world, order.area, &area);
    insist(ric_glyph(p->pack, (ric_kind)(unit % RIC_KIND_COUNT), ric_world_terrain(world, order.square)) != NULL);
    insist(!is_watched || ric_world_hash(world) == hash);
}

static void ask_pack(player *p)
{
    ric_kind kind = (ric_kind)any_up_to(p, RIC_KIND_COUNT);
    ric_id id = any_id(p, kind);
    ric_id ids[LIST_ROOM];
    ric_cost costs[LIST_ROOM];

    ric_technique_describe(p->pack, id);
    ric_technique_costs(p->pack, id, costs, LIST_ROOM);
    ric_weapon_describe(p->pack, id);
    ric_armor_describe(p->pack, id);
    ric_creature_describe(p->pack, id);
    ric_status_describe(p->pack, id);
    ric_terrain_describe(p->pack, id);
    ric_creature_attribute(p->pack, id, any_id(p, RIC_KIND_ATTRIBUTE));
    ric_definition_ids(p->pack, kind, id, (ric_kind)any_up_to(p, RIC_KIND_COUNT), ids, LIST_ROOM);
}

/* The block is of just the length asked for, so that a sanitizer sees any byte past it. */
static void take_snapshot(player *p)
{
    size_t length;
    if (ric_world_snapshot(p->world, NULL, 0, &length) != RIC_ERROR_NO_ROOM) {
        return;
    }

    free(p->snapshot);
    p->snapshot = malloc(length);
    p->snapshot_hash = ric_world_hash(p->world);
    insist(ric_world_snapshot(p->world, p->snapshot, length, &p->snapshot_length) == RIC_OK);
}

static void restore_snapshot(player *p)
{
    if (ric_world_restore(p->world, p->snapshot, p->snapshot_length) == RIC_OK) {
        insist(ric_world_hash(p->world) == p->snapshot_hash);
    }
}

static void ask_grid(player *p)
{
    ric_grid grid = ric_world_describe(p->world).grid;
    size_t words = RIC_GRID_SCRATCH_WORDS(grid.width, grid.height);
    uint32_t *scratch = calloc(words, sizeof *scratch);
    ric_square from = any_square(p);
    ric_goal goal = {.area = any_area(p)};
    ric_square to = goal.area.to;
    ric_threats threats = {&to, 1, (uint16_t)any_number(p)};
    ric_direction facing = (ric_direction)(any_byte(p) % 16);
    ric_square steps[LIST_ROOM];

    goal.within = (uint16_t)any_number(p);
    insist(ric_distance(from, to) * ric_distance(to, from) <= ric_distance_squared(from, to));
    insist(ric_grid_can_see(&grid, from, to) == ric_grid_can_see(&grid, to, from));
    insist((ric_arc_of(from, facing, to) == RIC_ARC_NONE) == (ric_angle_of(from, facing, true, to) == RIC_ANGLE_NONE));
    insist(!ric_grid_can_step(&grid, from, facing) || ric_grid_is_free(&grid, ric_neighbor(from, facing)));
    ric_turn(ric_direction_to(from, to), (int)any_number(p));

    if (ric_grid_route(&grid, scratch, from, &goal, steps, LIST_ROOM) > 0) {
        insist(ric_grid_can_step(&grid, from, ric_direction_to(from, steps[0])));
    }

    ric_grid_can_advance(&grid, scratch, from, &goal);
    ric_grid_cost(&grid, from);
    ric_grid_flee(&grid, scratch, from, &threats, steps, LIST_ROOM);
    ric_grid_reachable(&grid, scratch, from, any_number(p), steps, LIST_ROOM);
    insist(!ric_grid_nearest_free(&grid, &from) || ric_grid_is_free(&grid, from));
    free(scratch);
}

static void change_fighter(player *p, ric_fighter *fighter)
{
    uint8_t call = any_byte(p);
    ric_id part = any_up_to(p, fighter->part_count);
    uint32_t number = any_number(p);

    switch (call % 9) {
    case 0:
        ric_wield(p->pack, fighter, any_id(p, RIC_KIND_WEAPON));
        break;
    case 1:
        ric_wear(p->pack, fighter, any_id(p, RIC_KIND_ARMOR), (int16_t)number);
        break;
    case 2:
        ric_take_off(fighter, any_id(p, RIC_KIND_ARMOR));
        break;
    case 3:
        ric_set_wound(p->pack, fighter, part, number);
        break;
    case 4:
        ric_sever(p->pack, fighter, part);
        break;
    case 5:
        ric_regrow(p->pack, fighter, part);
        break;
    case 6:
        fighter->max_health = (int32_t)any_number(p);
        ric_set_health(fighter, (int32_t)number);
        break;
    case 7:
        fighter->max_fatigue = (int32_t)any_number(p);
        fighter->fatigue = (int32_t)number;
        break;
    default:
        fighter->stance = any_id(p, RIC_KIND_STANCE);
        fighter->grip = any_id(p, RIC_KIND_GRIP);
        fighter->left_handed = number & 1;
    }
}

static void trade_blows(player *p, ric_fighter *attacker, ric_fighter *defender)
{
    ric_id technique = any_id(p, RIC_KIND_TECHNIQUE);
    ric_id footwork = rare_id(p, RIC_KIND_TECHNIQUE);
    ric_id armor = any_id(p, RIC_KIND_ARMOR);
    ric_id part = any_up_to(p, defender->part_count);
    ric_angle angle = (ric_angle)(any_byte(p) % (RIC_ANGLE_COUNT + 1));
    ric_blow blow = {.attack = {technique, angle}};
    ric_terms terms;
    ric_preview preview;
    ric_chance parts[RIC_MAX_PARTS + 1];
    ric_result result;

    ric_error refusal = ric_check_technique(p->pack, attacker, technique, footwork, &terms);
    insist(ric_begin_technique(p->pack, attacker, technique, footwork, NULL) == refusal);
    insist(ric_pairing_reason(p->pack, terms.pairing) != NULL);
    ric_exchange(p->pack, attacker, defender, ric_change_angle(p->pack, defender, technique, angle, &p->rng), &p->rng,
                 &result);

    if (ric_plan_blow(p->pack, attacker, technique, angle, angle, &blow) != RIC_OK || any_bool(p)) {
        blow.accuracy = any_number(p);
        blow.hook = any_number(p);
        blow.scale = any_number(p);
        blow.damage_type = any_id(p, RIC_KIND_DAMAGE_TYPE);
        blow.min_damage = (uint16_t)any_number(p);
        blow.max_damage = (uint16_t)any_number(p);
        blow.piercing = (uint16_t)any_number(p);
        blow.bonus = (int32_t)any_number(p);
        blow.bonus *= any_number(p);
    }

    ric_preview_parts(p->pack, &blow, defender, parts, RIC_MAX_PARTS + 1);
    refusal = ric_preview_blow(p->pack, &blow, defender, &preview);
    insist(ric_strike(p->pack, &blow, defender, &p->rng, &result) == refusal);
    if (any_bool(p)) {
        ric_finish_technique(p->pack, attacker);
    } else if (any_bool(p)) {
        ric_interrupt_technique(attacker);
    }

    ric_reach(p->pack, attacker, technique);
    ric_as_defender(p->pack, defender);
    ric_state_of_part(defender, part);
    ric_wound_of_part(defender, part);
    ric_armor_cover(p->pack, armor, defender->body, part, ric_surface_struck(p->pack, defender->body, part, angle));
    ric_armor_protection(p->pack, armor, blow.damage_type);
}

/* The attacker is a lone fighter, because a unit's techniques are the world's to begin. */
static void use_fighters(player *p)
{
    ric_id body = any_id(p, RIC_KIND_BODY);
    size_t size = any_bool(p) ? ric_fighter_size(p->pack) : RIC_FIGHTER_SIZE(any_byte(p));
    ric_fighter *lone = malloc(size);
    ric_fighter *other = ric_unit_fighter(p->world, any_unit(p, p->world));

    if (ric_fighter_init(p->pack, lone, size, body) == RIC_OK) {
        other = other != NULL ? other : lone;
        for (int changes = any_byte(p) % 8; changes > 0; changes--) {
            change_fighter(p, any_bool(p) ? lone : other);
        }

        trade_blows(p, lone, other);
    }

    free(lone);
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
    static void (*const calls[])(player *) = {step_world,   step_world, change_world,  change_world,
                                              change_world, ask_world,  ask_grid,      use_fighters,
                                              start_world,  ask_pack,   take_snapshot, restore_snapshot};
    player p = {.input = input, .left = size, .rng = ric_rng_seed(size > 0 ? size - 1 : 0)};

    p.pack = pack_for(any_byte(&p));
    start_world(&p);
    for (int i = 0; i < MOST_CALLS && p.world != NULL && p.left > 0; i++) {
        void (*call)(player *) = calls[any_byte(&p) % (sizeof calls / sizeof *calls)];
        call(&p);
        if (call == step_world || call == ask_world || call == restore_snapshot) {
            check_squares(p.world);
        }
    }

    free(p.world);
    free(p.previous);
    free(p.snapshot);

    return 0;
}
