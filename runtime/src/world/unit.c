/* A unit is in one state at a time. One that can no longer act loses what it was winding up. One that leaves the stage
   holds no square, and comes back, if it does, as new. */
#include "world/unit.h"

#include "pack/mem.h"
#include "world/attribute.h"
#include "world/filter.h"
#include "world/grant.h"
#include "world/journey.h"
#include "world/stage.h"
#include "world/status.h"
#include "world/trigger.h"
#include "world/watch.h"

static ric_id first_given(uint32_t preferred, uint32_t otherwise)
{
    return (ric_id)(preferred != 0 ? preferred : otherwise);
}

static ric_id side_of_team(const ric_world *world, ric_id team)
{
    const ric_value_row *row = ric_find_value(world->pack, ric_scene_of(world)->allies, team);

    return row != NULL ? (ric_id)row->value : team;
}

static void take_on_modifiers(const ric_world *world, ric_unit_state *state, ric_span span)
{
    const ric_modifier_row *modifiers = &RIC_ROWS(world->pack, modifiers)[span.first];

    for (uint32_t i = 0; i < span.count; i++) {
        ric_stat_set *mask = modifiers[i].aura != 0 ? &state->auras : &state->stats;
        *mask |= (ric_stat_set)(1U << modifiers[i].stat);
    }
}

static void take_on_status(const ric_world *world, ric_unit_state *state, const ric_held_status *held)
{
    const ric_status_row *status = &RIC_ROWS(world->pack, statuses)[held->status];

    take_on_modifiers(world, state, status->modifiers);
    state->cues |= ric_cues_of(world, status->triggers, held->latches);
    state->expiry = held->last_beat < state->expiry && !held->granted ? held->last_beat : state->expiry;
    state->untils |= (uint8_t)status->until;
    state->conduct = first_given(status->behavior, state->conduct);
    state->can_act = state->can_act && status->can_act;
    state->restricted = state->restricted || status->prevents.count > 0;
}

void ric_refresh_unit(ric_world *world, ric_unit unit)
{
    ric_unit_state *state = &world->units[unit];
    const ric_state_row *row = &RIC_ROWS(world->pack, states)[state->state];
    const ric_held_status *held = ric_statuses_of(world, unit);

    if (state->salt == 0) {
        state->salt = state->name != 0 ? (uint32_t)ric_stable_id(world->pack, RIC_KIND_UNIT_NAME, state->name) : unit;
    }

    if (RIC_HAS(SIZES)) {
        uint32_t size = ric_creature_row_of(world, unit)->size;
        state->extent = (uint8_t)(size > 0 ? size - 1 : 0);
    }

    state->side = side_of_team(world, state->team);
    state->conduct = first_given(row->behavior, state->behavior);
    state->can_act = (state->state == 0 || row->can_act) && !state->fallen;
    state->cues = ric_cues_of(world, ric_creature_row_of(world, unit)->triggers, state->latches);
    state->stats = 0;
    state->auras = 0;
    state->untils = 0;
    state->restricted = false;
    state->expiry = RIC_FOREVER;
    state->neutral = RIC_USES(world, NEUTRALS) && RIC_ROWS(world->pack, teams)[state->team].neutral;

    if (RIC_HAS(OWN_MODIFIERS)) {
        take_on_modifiers(world, state, ric_creature_row_of(world, unit)->modifiers);
    }

    for (uint32_t i = 0; i < ric_status_count(state); i++) {
        take_on_status(world, state, &held[i]);
    }

    world->auras |= state->auras;
    world->carried_cues |= state->cues;
    if (ric_is_crowded(world)) {
        ric_notice_refreshed(world, unit);
    }
}

void ric_set_known(ric_world *world, ric_unit unit, uint32_t technique, bool known)
{
    uint8_t *byte = &ric_known_of(world, unit)[technique / 8];
    unsigned bit = 1U << (technique % 8);

    *byte = (uint8_t)(known ? *byte | bit : *byte & ~bit);
}

void ric_equip_unit(ric_world *world, ric_unit unit)
{
    const ric_creature_row *creature = ric_creature_row_of(world, unit);
    ric_fighter *fighter = ric_fighter_of(world, unit);

    fighter->stance = first_given(creature->stance, RIC_ROWS(world->pack, bodies)[fighter->body].default_stance);
    fighter->left_handed = creature->left_handed != 0;
    fighter->max_fatigue = (int32_t)creature->fatigue;
    fighter->fatigue = fighter->max_fatigue;
    fighter->max_health = (int32_t)creature->health;
    ric_set_health(fighter, fighter->max_health);
    ric_wield(world->pack, fighter, (ric_id)creature->weapon);

    memset(fighter->armor, 0, sizeof fighter->armor);
    fighter->armor_count = 0;
    for (uint32_t i = 0; RIC_HAS(ARMOR) && i < creature->armor.count; i++) {
        ric_wear(world->pack, fighter, (ric_id)ric_list_of(world, creature->armor)[i], 0);
    }
}

uint32_t ric_form_of(const ric_world *world, const ric_unit_state *state)
{
    const ric_placement_row *row = state->declared ? ric_find_placement(world->pack, world->scene, state->name) : NULL;

    return row != NULL && row->creature == state->creature ? ric_form_of_placement(row) : state->creature;
}

void ric_create_unit(ric_world *world, ric_unit unit, const ric_unit_desc *desc)
{
    ric_create_unit_in_form(world, unit, desc, desc->creature);
}

void ric_create_unit_in_form(ric_world *world, ric_unit unit, const ric_unit_desc *desc, uint32_t form)
{
    const ric_creature_row *creature = &RIC_ROWS(world->pack, creatures)[form];
    const ric_value_row *attributes = &RIC_ROWS(world->pack, values)[creature->attributes.first];
    ric_unit_state *state = &world->units[unit];
    uint32_t serial = state->creature != 0 ? state->serial : 0;

    memset(state, 0, sizeof *state);
    state->serial = serial;
    state->key = desc->key;
    state->at = desc->at;
    state->facing = desc->facing;
    state->controlled = desc->controlled;
    state->creature = desc->creature;
    state->form = form;
    state->name = desc->name;
    state->team = first_given(desc->team, creature->team);
    state->state = first_given(desc->state, creature->state);
    state->behavior = first_given(desc->behavior, creature->behavior);
    state->speed = (uint16_t)creature->speed;

    memset(ric_kit_of(world, unit, 0), 0, world->layout.kit_size);
    ric_fighter_init(world->pack, ric_fighter_of(world, unit), world->layout.attributes, (ric_id)creature->body);
    ric_equip_unit(world, unit);
    for (uint32_t i = 0; i < creature->attributes.count; i++) {
        ric_attributes_of(world, unit)[attributes[i].id] = attributes[i].value;
    }
    for (uint32_t i = 0; i < creature->techniques.count; i++) {
        ric_set_known(world, unit, ric_list_of(world, creature->techniques)[i], true);
    }

    ric_rebound_attributes(world, unit, false);
    ric_hold_statuses(world, unit, creature->statuses);
    ric_refresh_unit(world, unit);
    if (desc->previous != NULL) {
        ric_take_over(world, unit, desc->previous, desc->forerunner, desc->team != 0);
    } else if (RIC_USES(world, GRANTS)) {
        ric_match_grants(world, unit, false);
    }
}

ric_unit ric_free_number(const ric_world *world)
{
    ric_unit unit = 1;
    while (unit <= world->last_unit && world->units[unit].creature != 0) {
        unit++;
    }

    return unit <= world->layout.max_units ? unit : 0;
}

void ric_admit_unit(ric_world *world, ric_unit unit, const ric_unit_desc *desc)
{
    world->last_unit = unit > world->last_unit ? unit : world->last_unit;
    world->units[unit].creature = 0;
    ric_create_unit(world, unit, desc);
    world->units[unit].serial = ++world->arrivals;
}

const ric_placement_row *ric_find_placement(const ric_pack *pack, ric_id scene, ric_id name)
{
    ric_span span = RIC_ROWS(pack, scenes)[scene].placements;
    const ric_placement_row *rows = &RIC_ROWS(pack, placements)[span.first];

    for (uint32_t i = 0; i < span.count; i++) {
        if (rows[i].name == name) {
            return &rows[i];
        }
    }

    return NULL;
}

void ric_create_declared_unit(ric_world *world, ric_unit unit, const ric_placement_row *row)
{
    ric_unit_desc desc = {.creature = (ric_id)row->creature,
                          .at = ric_square_of_row(&row->at),
                          .facing = (uint8_t)row->facing,
                          .controlled = world->units[unit].controlled,
                          .key = world->units[unit].key,
                          .name = (ric_id)row->name,
                          .team = (ric_id)row->team,
                          .state = (ric_id)row->state,
                          .behavior = (ric_id)row->behavior};

    ric_create_unit_in_form(world, unit, &desc, ric_form_of_placement(row));
    ric_hold_statuses(world, unit, row->statuses);
    world->units[unit].declared = true;
}

/* With no enemies, or in their very center, a unit faces north. */
static ric_direction toward_enemies(const ric_world *world, ric_unit unit)
{
    const ric_unit_state *state = &world->units[unit];
    int32_t east = 0;
    int32_t south = 0;

    for (ric_unit other = 1; other <= world->last_unit; other++) {
        if (ric_is_on_stage(world, other) && ric_relation_to(world, unit, other) == RIC_RELATION_ENEMY &&
            !world->units[other].fallen) {
            east += world->units[other].at.x - state->at.x;
            south += world->units[other].at.y - state->at.y;
        }
    }

    /* The sum points the same way as the mean, and is only scaled down to fit a square. */
    int32_t scale = (int32_t)((ric_magnitude(east) + ric_magnitude(south)) / INT16_MAX) + 1;
    ric_square origin = {0, 0};
    ric_square center = {(int16_t)(east / scale), (int16_t)(south / scale)};

    return (ric_direction)first_given(ric_direction_to(origin, center), RIC_DIRECTION_NORTH);
}

void ric_announce_unit(ric_world *world, ric_unit unit, ric_unit summoner)
{
    ric_unit_state *state = &world->units[unit];
    if (state->facing == RIC_DIRECTION_NONE) {
        state->facing = (uint8_t)toward_enemies(world, unit);
    }

    ric_event *event = ric_emit(world, RIC_EVENT_SPAWN, unit, state->creature);

    event->amount = state->state;
    event->other = summoner;

    /* The game may have equipped it since it was made. */
    if (RIC_USES(world, GRANTS)) {
        ric_match_grants(world, unit, false);
    }

    for (uint32_t i = 0; i < ric_status_count(state); i++) {
        ric_announce_status(world, unit, &ric_statuses_of(world, unit)[i]);
    }
}

void ric_enter_stage(ric_world *world, ric_unit unit, ric_unit summoner)
{
    ric_unit_state *state = &world->units[unit];
    ric_square square = state->at;
    if (RIC_ROWS(world->pack, states)[state->state].removed || !ric_find_room_for(world, unit, &square)) {
        return;
    }

    ric_restart_statuses(world, unit);

    ric_square nowhere = {-RIC_MAX_SIZE, -RIC_MAX_SIZE};
    ric_put_unit(world, unit, square);
    ric_announce_unit(world, unit, summoner);
    ric_raise_crossing(world, unit, nowhere);
}

void ric_interrupt_unit(ric_world *world, ric_unit unit)
{
    ric_unit_state *state = &world->units[unit];
    if (state->activity.technique == 0) {
        return;
    }

    ric_emit(world, RIC_EVENT_INTERRUPT, unit, state->activity.technique);
    ric_interrupt_technique(ric_fighter_of(world, unit));
    state->activity.technique = 0;
    state->ready_beat = 0;
}

void ric_interrupt_if_helpless(ric_world *world, ric_unit unit)
{
    if (!world->units[unit].can_act) {
        ric_interrupt_unit(world, unit);
    }
}

void ric_leave_stage(ric_world *world, ric_unit unit)
{
    ric_unit_state *state = &world->units[unit];
    if (state->presence != RIC_ON_STAGE) {
        return;
    }

    ric_interrupt_unit(world, unit);
    ric_emit(world, RIC_EVENT_REMOVE, unit, 0);
    ric_mark_squares_of(world, unit, false);
    state->presence = RIC_GONE;
    state->has_order = false;
    ric_notice_unit(world, unit);
}

void ric_enter_state(ric_world *world, ric_unit unit, ric_id state, ric_unit source)
{
    if (world->units[unit].state == state) {
        return;
    }

    world->units[unit].state = state;
    ric_refresh_unit(world, unit);
    ric_emit(world, RIC_EVENT_STATE, unit, state)->other = source;
    ric_interrupt_if_helpless(world, unit);

    /* Triggers hear of it while the unit still fits their filters, so that they can wait for a death. */
    ric_raise(world, RIC_CUE_STATE, unit, source, state);
    if (RIC_ROWS(world->pack, states)[state].removed) {
        ric_leave_stage(world, unit);
    }
}

void ric_join_team(ric_world *world, ric_unit unit, ric_id team, ric_unit source)
{
    if (world->units[unit].team != team) {
        world->units[unit].team = team;
        ric_refresh_unit(world, unit);
        ric_emit(world, RIC_EVENT_TEAM, unit, team)->other = source;
    }
}

void ric_notice_fall(ric_world *world, ric_unit unit, ric_unit source)
{
    ric_unit_state *state = &world->units[unit];
    if (state->fallen == ric_fighter_of(world, unit)->down) {
        return;
    }

    state->fallen = !state->fallen;
    ric_refresh_unit(world, unit);
    if (!state->fallen) {
        return;
    }

    ric_id fallen_state = (ric_id)RIC_ROWS(world->pack, world_rules)->fallen_state;
    ric_interrupt_unit(world, unit);
    state->has_order = false;
    if (fallen_state != 0) {
        ric_enter_state(world, unit, fallen_state, source);
    } else {
        ric_leave_stage(world, unit);
    }
}
