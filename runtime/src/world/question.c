/* All that a game can ask of a world. The answers come from the code that plays it, so they cannot differ from what
   would happen. */
#include "pack/catalog.h"
#include "world/attribute.h"
#include "world/change.h"
#include "world/price.h"
#include "world/stage.h"
#include "world/status.h"
#include "world/technique.h"
#include "world/unit.h"

/* A handle has a unit's number in so many bits, and its serial above them. */
#define UNIT_BITS 13

const char *ric_event_text(const ric_pack *pack, const ric_event *event)
{
    bool has_text = event->type == RIC_EVENT_SAY && RIC_HAS_WORLD(pack) && event->text < RIC_LENGTH(pack, world_text);

    return has_text ? &RIC_ROWS(pack, world_text)[event->text] : "";
}

const char *ric_glyph(const ric_pack *pack, ric_kind kind, ric_id id)
{
    if ((kind != RIC_KIND_TERRAIN && kind != RIC_KIND_CREATURE) || id == 0 || id > ric_count(pack, kind)) {
        return "";
    }

    ric_text glyph = kind == RIC_KIND_TERRAIN ? RIC_ROWS(pack, terrain)[id].glyph : RIC_ROWS(pack, creatures)[id].glyph;

    return &RIC_ROWS(pack, world_text)[glyph];
}

ric_world_info ric_world_describe(const ric_world *world)
{
    ric_world_info info = {world->pack, world->scene, world->beat, world->last_unit, ric_grid_of(world)};

    return info;
}

/* Unit 0 is all zeros, and so answers for any that does not exist. */
static ric_unit unit_or_no_one(const ric_world *world, ric_unit unit)
{
    return ric_unit_exists(world, unit) ? unit : 0;
}

/* Of a unit that the game removed in the last step; or null. */
static const ric_keepsake *keepsake_of(const ric_world *world, ric_unit unit)
{
    if (!world->has_keepsakes || unit > world->last_unit || ric_unit_exists(world, unit)) {
        return NULL;
    }

    const ric_keepsake *keepsake = &ric_note_on(world, unit)->keepsake;

    return keepsake->creature != 0 ? keepsake : NULL;
}

const ric_fighter *ric_unit_read_fighter(const ric_world *world, ric_unit unit)
{
    return ric_unit_exists(world, unit) || keepsake_of(world, unit) != NULL ? ric_fighter_of(world, unit) : NULL;
}

ric_handle ric_unit_handle(const ric_world *world, ric_unit unit)
{
    bool is_known = ric_unit_exists(world, unit) || keepsake_of(world, unit) != NULL;

    return is_known ? world->units[unit].serial << UNIT_BITS | unit : 0;
}

ric_unit ric_world_find_handle(const ric_world *world, ric_handle handle)
{
    ric_unit unit = unit_or_no_one(world, (ric_unit)(handle & ((1U << UNIT_BITS) - 1)));

    return ric_unit_handle(world, unit) == handle ? unit : 0;
}

ric_unit_info ric_unit_describe(const ric_world *world, ric_unit unit)
{
    const ric_keepsake *keepsake = keepsake_of(world, unit);
    const ric_unit_state *state = &world->units[keepsake != NULL ? unit : unit_or_no_one(world, unit)];
    uint32_t next_choice = ric_beat_of_next_choice(world, unit_or_no_one(world, unit));
    ric_unit_info info = {.creature = state->creature,
                          .name = state->name,
                          .team = state->team,
                          .alliance = state->side,
                          .state = state->state,
                          .key = state->key,
                          .at = state->at,
                          .facing = state->facing,
                          .on_stage = state->presence == RIC_ON_STAGE,
                          .can_act = state->presence == RIC_ON_STAGE && state->can_act,
                          .controlled = state->controlled,
                          .neutral = state->neutral,
                          .summoned = state->summoned,
                          .size = (uint8_t)(state->creature != 0 ? state->extent + 1 : 0),
                          .actions = state->actions,
                          .place = state->place,
                          .speed = state->speed,
                          .technique = state->activity.technique,
                          .target = state->activity.technique != 0 ? state->activity.target : 0,
                          .busy_beats = state->ready_beat > next_choice ? state->ready_beat - next_choice : 0};

    if (keepsake != NULL) {
        info.creature = keepsake->creature;
        info.name = keepsake->name;
        info.key = keepsake->key;
    }

    return info;
}

ric_unit ric_world_find_unit(const ric_world *world, ric_id name)
{
    ric_unit unit = name != 0 ? world->last_unit : 0;
    while (unit != 0 && world->units[unit].name != name) {
        unit--;
    }

    return unit;
}

ric_unit ric_world_find_key(const ric_world *world, uint64_t key)
{
    ric_unit unit = key != 0 ? world->last_unit : 0;
    while (unit != 0 && world->units[unit].key != key) {
        unit--;
    }

    return unit;
}

int32_t ric_world_counter(const ric_world *world, ric_id counter)
{
    const int32_t *counters = ric_region_of(world, RIC_REGION_COUNTERS);

    return ric_id_exists(world, RIC_KIND_COUNTER, counter) && counters[counter] != RIC_UNSET_COUNTER ? counters[counter]
                                                                                                     : 0;
}

bool ric_world_area(const ric_world *world, ric_id area, ric_rect *squares)
{
    const ric_area_state *areas = ric_region_of(world, RIC_REGION_AREAS);
    if (!ric_id_exists(world, RIC_KIND_AREA, area) || !areas[area].defined) {
        return false;
    }

    *squares = areas[area].squares;

    return true;
}

int32_t ric_unit_attribute(const ric_world *world, ric_unit unit, ric_id attribute)
{
    bool known = ric_id_exists(world, RIC_KIND_ATTRIBUTE, attribute);

    return known ? ric_attributes_of(world, unit_or_no_one(world, unit))[attribute] : 0;
}

ric_bounds ric_unit_attribute_bounds(const ric_world *world, ric_unit unit, ric_id attribute)
{
    bool is_known = ric_unit_exists(world, unit) && ric_id_exists(world, RIC_KIND_ATTRIBUTE, attribute);

    return is_known ? ric_bounds_of_attribute(world, unit, attribute) : (ric_bounds){0, 0};
}

/* The row of details that the unit's scene gives it, or 0. */
static uint32_t own_details_of(const ric_world *world, ric_id name)
{
    const ric_placement_row *row = name != 0 ? ric_find_placement(world->pack, world->scene, name) : NULL;

    return row != NULL ? row->details : 0;
}

const char *ric_unit_name(const ric_world *world, ric_unit unit)
{
    ric_unit_info info = ric_unit_describe(world, unit);
    const char *plain = info.name != 0 ? ric_name(world->pack, RIC_KIND_UNIT_NAME, info.name)
                                       : ric_name(world->pack, RIC_KIND_CREATURE, info.creature);

    return ric_details_name(world->pack, RIC_LAYER_WORLD, own_details_of(world, info.name), plain);
}

const char *ric_unit_glyph(const ric_world *world, ric_unit unit)
{
    bool is_known = ric_unit_describe(world, unit).creature != 0;

    return &RIC_ROWS(world->pack, world_text)[is_known ? ric_creature_row_of(world, unit)->glyph : 0];
}

ric_datum ric_unit_data(const ric_world *world, ric_unit unit, const char *key)
{
    ric_unit_info info = ric_unit_describe(world, unit);
    ric_datum own = ric_details_datum(world->pack, RIC_LAYER_WORLD, own_details_of(world, info.name), key);

    return own.found ? own : ric_data(world->pack, RIC_KIND_CREATURE, info.creature, key);
}

uint32_t ric_unit_statuses(const ric_world *world, ric_unit unit, ric_status_info *statuses, uint32_t capacity)
{
    unit = unit_or_no_one(world, unit);
    const ric_held_status *held = ric_statuses_of(world, unit);
    uint32_t count = world->units[unit].status_count;

    for (uint32_t i = 0; i < count && i < capacity; i++) {
        bool permanent = ric_is_lasting(&held[i]);
        statuses[i].status = held[i].status;
        statuses[i].permanent = permanent;
        statuses[i].stacks = (uint16_t)(held[i].more_stacks + 1);
        statuses[i].beats = permanent || held[i].last_beat < world->beat ? 0 : held[i].last_beat - world->beat;
    }

    return count;
}

static void describe_option(ric_world *world, ric_unit unit, ric_id technique, ric_option *option)
{
    ric_order order = {.technique = technique};
    ric_terms terms = {0};
    ric_factor carry;

    option->technique = technique;
    option->aim = ric_aim_of(ric_use_of(world, technique));
    option->refusal = ric_is_over(world) ? RIC_ERROR_ENDED : ric_check_order(world, unit, &order);

    /* It has no aim yet, or the nearest target will not do though another would. */
    bool lacks_aim = option->aim == RIC_AIM_ANYWHERE && option->refusal == RIC_ERROR_NO_TARGET;
    bool may_suit_another = option->refusal == RIC_ERROR_CANNOT_MOVE || option->refusal == RIC_ERROR_REQUIREMENT ||
                            option->refusal == RIC_ERROR_CANNOT_PAY;
    if (lacks_aim || (may_suit_another && ric_unit_targets(world, unit, technique, NULL, 0) > 0)) {
        option->refusal = RIC_OK;
    }

    ric_view view = ric_view_of_order(world, unit, &order);
    ric_check_technique(world->pack, ric_fighter_of(world, unit), technique, 0, &terms);
    option->beats = ric_beats_needed(&view, &carry);
    option->cooling = ric_beats_of_cooling(world, unit, technique);
    option->fatigue = terms.fatigue;
    option->strikes = (ric_use_of(world, technique)->flags & RIC_USE_STRIKES) != 0;
}

uint32_t ric_unit_options(ric_world *world, ric_unit unit, ric_option *options, uint32_t capacity)
{
    uint32_t count = 0;
    unit = unit_or_no_one(world, unit);

    for (uint32_t technique = 1; technique <= world->pack->counts[RIC_KIND_TECHNIQUE]; technique++) {
        if (ric_knows(world, unit, technique) && count++ < capacity) {
            describe_option(world, unit, (ric_id)technique, &options[count - 1]);
        }
    }

    return count;
}

uint32_t ric_unit_costs(const ric_world *world, ric_unit unit, const ric_order *order, ric_cost *costs,
                        uint32_t capacity)
{
    if (!ric_unit_exists(world, unit) || order == NULL || !ric_id_exists(world, RIC_KIND_TECHNIQUE, order->technique)) {
        return 0;
    }

    ric_order aimed = *order;
    aimed.target = unit_or_no_one(world, order->target);
    aimed.at_square = order->at_square && ric_is_on_map(world, order->square);

    ric_view view = ric_view_of_order(world, unit, &aimed);
    uint32_t count = ric_use_of(world, order->technique)->costs.count;

    for (uint32_t i = 0; i < count && i < capacity; i++) {
        costs[i] = ric_cost_at(&view, i);
    }

    return count;
}

uint32_t ric_unit_targets(ric_world *world, ric_unit unit, ric_id technique, ric_unit *targets, uint32_t capacity)
{
    uint32_t count = 0;

    for (ric_unit target = 1; technique != 0 && target <= world->last_unit; target++) {
        ric_order order = {.technique = technique, .target = target};
        if (ric_unit_check(world, unit, &order) == RIC_OK && count++ < capacity) {
            targets[count - 1] = target;
        }
    }

    return count;
}

uint32_t ric_unit_proximity(const ric_world *world, ric_unit unit, ric_proximity *others, uint32_t capacity)
{
    const ric_unit_state *self = &world->units[unit_or_no_one(world, unit)];
    uint32_t count = 0;

    for (ric_unit other = 1; self->presence == RIC_ON_STAGE && other <= world->last_unit; other++) {
        const ric_unit_state *state = &world->units[other];
        if (other == unit || state->presence != RIC_ON_STAGE || count++ >= capacity) {
            continue;
        }

        ric_proximity *entry = &others[count - 1];
        entry->unit = other;
        entry->enemy = ric_relation_to(world, unit, other) == RIC_RELATION_ENEMY;
        entry->in_sight = ric_is_in_sight(world, ric_footprint_of(self), ric_footprint_of(state));
        entry->distance = ric_distance_between(ric_footprint_of(self), ric_footprint_of(state));
        entry->arc = ric_arc_between(ric_footprint_of(self), self->facing, ric_footprint_of(state));
        entry->exposes = ric_arc_between(ric_footprint_of(state), state->facing, ric_footprint_of(self));
    }

    return count;
}
