/* A unit that becomes another creature takes its body, equipment, speed, techniques, passives and triggers, and its
   behavior if it has one. It keeps its name, team, state, other statuses and cooldowns, and its share of health and of
   fatigue. Its wounds stay if the body is the same, and what play has added to an attribute or taken from it stays. */
#include "world/shape.h"

#include "hit/factor.h"
#include "hit/fighter_state.h"
#include "world/attribute.h"
#include "world/grant.h"
#include "world/move.h"
#include "world/stage.h"
#include "world/status.h"
#include "world/unit.h"

/* A trigger's id is "owner/id". */
static const char *own_id_of(const ric_pack *pack, uint32_t trigger)
{
    const char *own = ric_id_text(pack, RIC_KIND_TRIGGER, (ric_id)trigger);

    for (const char *letter = own; *letter != '\0'; letter++) {
        own = *letter == '/' ? letter + 1 : own;
    }

    return own;
}

static bool is_same_text(const char *one, const char *other)
{
    while (*one != '\0' && *one == *other) {
        one++;
        other++;
    }

    return *one == *other;
}

/* A creature that extends another has its own copy of each trigger. */
ric_latches ric_carry_latches(const ric_pack *pack, ric_span from, ric_latches latches, ric_span to)
{
    ric_latches carried = 0;

    for (uint32_t i = 0; RIC_HAS(CARRIED_TRIGGERS) && i < to.count; i++) {
        ric_latches kept = RIC_LATCH_HELD | (RIC_ROWS(pack, triggers)[to.first + i].repeatable ? 0U : RIC_LATCH_SPENT);

        for (uint32_t j = 0; j < from.count; j++) {
            if (is_same_text(own_id_of(pack, to.first + i), own_id_of(pack, from.first + j))) {
                carried |= (latches >> (2 * j) & kept) << (2 * i);
            }
        }
    }

    return carried;
}

void ric_carry_learning(ric_world *world, ric_unit unit, const ric_creature_row *old, const uint8_t *known)
{
    ric_span given = ric_creature_row_of(world, unit)->techniques;

    for (uint32_t id = 1; id <= world->pack->counts[RIC_KIND_TECHNIQUE]; id++) {
        bool knew = (known[id / 8] >> (id % 8) & 1) != 0;
        bool is_its_own_doing = knew != ric_list_has(world, old->techniques, id);

        ric_set_known(world, unit, id, is_its_own_doing ? knew : ric_list_has(world, given, id));
    }
}

static void reshape_fighter(ric_world *world, ric_unit unit)
{
    const ric_creature_row *creature = ric_creature_row_of(world, unit);
    ric_fighter *fighter = ric_fighter_of(world, unit);
    ric_fighter old = *fighter;

    if (old.body != creature->body) {
        ric_fighter_init(world->pack, fighter, world->layout.attributes, (ric_id)creature->body);
    }

    ric_interrupt_technique(fighter);
    ric_equip_unit(world, unit);
    ric_keep_share_of_health(fighter, old.health, old.max_health);
    if (old.max_fatigue > 0) {
        fighter->fatigue = (int32_t)ric_multiply_divide(fighter->max_fatigue, old.fatigue, old.max_fatigue);
    }
}

static void reshape_attributes(ric_world *world, ric_unit unit, const ric_creature_row *old)
{
    ric_span given = ric_creature_row_of(world, unit)->attributes;
    int32_t *values = ric_attributes_of(world, unit);

    for (uint32_t i = 0; i < given.count; i++) {
        const ric_value_row *row = &RIC_ROWS(world->pack, values)[given.first + i];
        const ric_value_row *before = ric_find_value(world->pack, old->attributes, row->id);
        int64_t value = (int64_t)values[row->id] + row->value - (before != NULL ? before->value : 0);

        values[row->id] = ric_whole_within(value * RIC_ONE, -INT32_MAX, INT32_MAX);
    }

    ric_rebound_attributes(world, unit, false);
}

static void reshape_statuses(ric_world *world, ric_unit unit, const ric_creature_row *old)
{
    ric_span given = ric_creature_row_of(world, unit)->statuses;

    for (uint32_t i = 0; i < old->statuses.count; i++) {
        ric_id status = (ric_id)ric_list_of(world, old->statuses)[i];
        const ric_held_status *held = ric_find_status(world, unit, status);

        if (held != NULL && held->last_beat == RIC_FOREVER && !ric_list_has(world, given, status)) {
            ric_end_statuses(world, unit, status, 0);
        }
    }

    for (uint32_t i = 0; i < given.count; i++) {
        ric_gift gift = {.status = (ric_id)ric_list_of(world, given)[i]};
        const ric_held_status *held = ric_find_status(world, unit, gift.status);

        if (held == NULL || held->last_beat != RIC_FOREVER) {
            ric_gain_status(world, unit, &gift);
        }
    }
}

/* Returns false, changing nothing, if a unit that grows has no room anywhere. */
static bool take_form(ric_world *world, ric_unit unit, ric_id creature)
{
    ric_unit_state *state = &world->units[unit];
    ric_unit_state changed = *state;
    ric_square from = state->at;

    changed.creature = creature;
    changed.form = ric_form_of(world, &changed);
    ric_mark_squares_of(world, unit, false);

    bool has_room = ric_find_room(world, RIC_ROWS(world->pack, creatures)[changed.form].size, &changed.at);
    if (has_room) {
        changed.latches = ric_carry_latches(world->pack, ric_creature_row_of(world, unit)->triggers, state->latches,
                                            RIC_ROWS(world->pack, creatures)[changed.form].triggers);
        *state = changed;
        ric_refresh_unit(world, unit);
    }

    ric_mark_squares_of(world, unit, true);
    if (has_room && !ric_same_square(from, state->at)) {
        ric_report_arrival(world, RIC_EVENT_TELEPORT, unit, from);
    }

    return has_room;
}

void ric_become(ric_world *world, ric_unit unit, ric_id creature, ric_unit cause)
{
    ric_unit_state *state = &world->units[unit];
    const ric_creature_row *old = ric_creature_row_of(world, unit);
    ric_id former = state->creature;
    if (former == creature) {
        return;
    }

    if (!take_form(world, unit, creature)) {
        ric_emit(world, RIC_EVENT_NO_ROOM, unit, creature)->amount = 1;
        return;
    }

    ric_interrupt_unit(world, unit);

    const ric_creature_row *row = ric_creature_row_of(world, unit);

    state->speed = (uint16_t)row->speed;
    state->behavior = row->behavior != 0 ? (ric_id)row->behavior : state->behavior;

    ric_event *event = ric_emit(world, RIC_EVENT_BECOME, unit, creature);

    event->other = cause;
    event->amount = former;

    reshape_fighter(world, unit);
    reshape_attributes(world, unit, old);
    ric_carry_learning(world, unit, old, ric_known_of(world, unit));
    ric_refresh_unit(world, unit);
    reshape_statuses(world, unit, old);
    ric_notice_equipment(world, unit);
    ric_notice_fall(world, unit, cause);
}
