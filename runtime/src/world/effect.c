#include "world/effect.h"

#include "world/stage.h"
#include "world/strike.h"
#include "world/trigger.h"
#include "world/unit.h"

static int32_t sum_within(int32_t value, int32_t change, int32_t least, int32_t most)
{
    int64_t sum = (int64_t)value + change;
    if (sum < least) {
        return least;
    }

    return sum < most ? (int32_t)sum : most;
}

static bool is_aimed(const ric_effect_row *effect)
{
    return (effect->anchor | effect->area | effect->at.given) != 0;
}

static void report_amount(ric_world *world, const ric_deed *deed, ric_event_type type, int32_t amount)
{
    ric_event *event = ric_emit(world, type, deed->unit, deed->effect->id);
    event->other = deed->view.roles[RIC_ROLE_USER];
    event->amount = amount;
}

static void add_health(ric_world *world, const ric_deed *deed)
{
    ric_fighter *fighter = ric_fighter_of(world, deed->unit);
    int32_t change = sum_within(fighter->health, deed->effect->amount, 0, fighter->max_health) - fighter->health;

    if (change != 0) {
        ric_set_health(fighter, fighter->health + change);
        report_amount(world, deed, RIC_EVENT_HEALTH, change);
        ric_notice_fall(world, deed->unit, deed->view.roles[RIC_ROLE_USER]);
    }
}

/* What has been severed stays so. */
static void heal_wounds(ric_world *world, const ric_deed *deed)
{
    ric_fighter *fighter = ric_fighter_of(world, deed->unit);
    uint32_t most = (uint32_t)deed->effect->amount;
    uint32_t total = 0;

    for (ric_id part = 1; part <= fighter->part_count; part++) {
        uint32_t wound = ric_wound_of_part(fighter, part);
        uint32_t healed = wound < most ? wound : most;

        if (healed > 0 && ric_state_of_part(fighter, part) != RIC_PART_MISSING) {
            ric_set_wound(world->pack, fighter, part, wound - healed);
            total += healed;
        }
    }

    if (total > 0) {
        report_amount(world, deed, RIC_EVENT_HEAL, (int32_t)total);
        ric_notice_fall(world, deed->unit, 0);
    }
}

static void add_fatigue(ric_world *world, const ric_deed *deed)
{
    ric_fighter *fighter = ric_fighter_of(world, deed->unit);
    int32_t change = sum_within(fighter->fatigue, deed->effect->amount, 0, fighter->max_fatigue) - fighter->fatigue;

    if (change != 0) {
        fighter->fatigue += change;
        report_amount(world, deed, RIC_EVENT_FATIGUE, change);
    }
}

static void add_attribute(ric_world *world, const ric_deed *deed)
{
    int32_t *value = &ric_attributes_of(world, deed->unit)[deed->effect->id];

    *value = sum_within(*value, deed->effect->amount, -INT32_MAX, INT32_MAX);
    report_amount(world, deed, RIC_EVENT_ATTRIBUTE, *value);
}

static void set_team(ric_world *world, const ric_deed *deed)
{
    if (world->units[deed->unit].team != deed->effect->id) {
        world->units[deed->unit].team = (ric_id)deed->effect->id;
        ric_refresh_unit(world, deed->unit);
        report_amount(world, deed, RIC_EVENT_TEAM, 0);
    }
}

static void strike_at(ric_world *world, const ric_deed *deed)
{
    ric_view view = deed->view;
    view.roles[RIC_ROLE_TARGET] = deed->unit;
    ric_strike_unit(world, &view);
}

/* The technique waits its turn behind the running job, since jobs never nest. Unless the effect aims it, it picks its
   own target, or if it has none to pick, goes by the running job's aim. */
static void queue_use(ric_world *world, const ric_deed *deed)
{
    const ric_effect_row *effect = deed->effect;
    const ric_job *running = &world->progress.job;
    ric_job job = {.kind = RIC_JOB_USE, .user = deed->unit, .source = running->user};
    job.id = running->kind != RIC_JOB_TERRAIN ? running->id : 0;

    ric_anchor anchor;
    if (is_aimed(effect)) {
        if (!ric_find_anchor(deed, &anchor)) {
            return;
        }

        job.order.target = anchor.unit;
        job.order.area = (ric_id)effect->area;
        job.order.square = anchor.area.from;
        job.order.at_square = anchor.unit == 0 && effect->area == 0;
    } else if (!(RIC_ROWS(world->pack, uses)[effect->id].flags & RIC_USE_TARGETS)) {
        job.order = running->order;
        job.order.target = job.order.target == deed->unit ? running->source : job.order.target;
    }

    job.order.technique = (ric_id)effect->id;
    ric_enqueue(world, &job);
}

bool ric_affect_unit(ric_world *world, const ric_deed *deed)
{
    ric_unit unit = deed->unit;
    ric_id id = (ric_id)deed->effect->id;

    /* Whoever acts on another is the cause; a unit that a trigger acts on owes it to the trigger's source. */
    ric_unit cause = deed->view.roles[RIC_ROLE_USER];
    if (cause == unit && deed->view.roles[RIC_ROLE_SOURCE] != 0) {
        cause = deed->view.roles[RIC_ROLE_SOURCE];
    }

    switch (deed->effect->op) {
    case RIC_EFFECT_STRIKE:
        strike_at(world, deed);
        break;
    case RIC_EFFECT_TURN:
        ric_turn_unit(world, deed);
        break;
    case RIC_EFFECT_SET_STATE:
        ric_enter_state(world, unit, id, cause);
        break;
    case RIC_EFFECT_ADD_STATUS:
        ric_gain_status(world, unit, id, (uint32_t)deed->effect->amount, cause);
        break;
    case RIC_EFFECT_REMOVE_STATUS:
        ric_end_statuses(world, unit, id, 0);
        break;
    case RIC_EFFECT_ADD_HEALTH:
        add_health(world, deed);
        break;
    case RIC_EFFECT_HEAL_WOUNDS:
        heal_wounds(world, deed);
        break;
    case RIC_EFFECT_ADD_FATIGUE:
        add_fatigue(world, deed);
        break;
    case RIC_EFFECT_ADD_ATTRIBUTE:
        add_attribute(world, deed);
        break;
    case RIC_EFFECT_SET_TEAM:
        set_team(world, deed);
        break;
    case RIC_EFFECT_INTERRUPT:
        ric_interrupt_unit(world, unit);
        break;
    case RIC_EFFECT_USE:
        queue_use(world, deed);
        break;
    case RIC_EFFECT_REMOVE:
        ric_leave_stage(world, unit);
        break;
    default:
        return ric_travel(world, deed);
    }

    return true;
}

static void renew_unit(ric_world *world, ric_unit unit)
{
    const ric_unit_state *state = &world->units[unit];
    ric_unit_desc desc = {.creature = state->creature,
                          .at = state->at,
                          .controlled = state->controlled,
                          .key = state->key,
                          .name = state->name,
                          .team = state->team,
                          .behavior = state->behavior};

    if (state->declared) {
        ric_create_declared_unit(world, unit, ric_find_placement(world->pack, world->scene, state->name));
    } else {
        ric_create_unit(world, unit, &desc);
    }
}

static void spawn_unit(ric_world *world, const ric_deed *deed)
{
    const ric_effect_row *effect = deed->effect;
    ric_unit unit = ric_world_find_unit(world, (ric_id)effect->id);
    if (unit == 0 || ric_is_on_stage(world, unit)) {
        return;
    }

    if (world->units[unit].presence == RIC_GONE) {
        renew_unit(world, unit);
    }

    ric_anchor anchor;
    if (is_aimed(effect) && ric_find_anchor(deed, &anchor)) {
        world->units[unit].at.x = (int16_t)((anchor.area.from.x + anchor.area.to.x) / 2);
        world->units[unit].at.y = (int16_t)((anchor.area.from.y + anchor.area.to.y) / 2);
    }

    ric_enter_stage(world, unit);
}

/* A unit under a new wall is put out to the nearest free square. With none, the square stays as it was. */
static void lay_square(ric_world *world, ric_square square, ric_id terrain)
{
    if (!ric_is_on_map(world, square) || ric_world_terrain(world, square) == terrain) {
        return;
    }

    if (RIC_ROWS(world->pack, terrain)[terrain].solid && (*ric_bits_of(world, square) & RIC_SQUARE_TAKEN)) {
        ric_square room = square;
        if (!ric_find_room(world, &room)) {
            return;
        }

        ric_teleport_unit(world, ric_world_unit_at(world, square), room);
    }

    ric_put_terrain(world, square, terrain);
    ric_emit(world, RIC_EVENT_TERRAIN, 0, terrain)->at = square;
}

/* One square at a time. Unaimed, it goes under the unit that `who` names, or else by the job's aim, or else under the
 * user. */
static bool set_terrain(ric_world *world, const ric_deed *deed, ric_unit named)
{
    const ric_effect_row *effect = deed->effect;
    ric_anchor anchor;

    if ((named != 0 && !is_aimed(effect)) || !ric_find_anchor(deed, &anchor)) {
        ric_unit unit = named != 0 ? named : deed->view.roles[RIC_ROLE_USER];
        if (is_aimed(effect) || unit == 0) {
            return true;
        }

        anchor.area.from = world->units[unit].at;
        anchor.area.to = anchor.area.from;
    }

    int32_t width = anchor.area.to.x - anchor.area.from.x + 1;
    int32_t index = (int32_t)world->progress.steps++;
    ric_square square = {(int16_t)(anchor.area.from.x + index % width), (int16_t)(anchor.area.from.y + index / width)};
    lay_square(world, square, (ric_id)effect->id);

    return ric_same_square(square, anchor.area.to);
}

static void change_counter(ric_world *world, const ric_effect_row *effect)
{
    int32_t *counters = ric_region_of(world, RIC_REGION_COUNTERS);
    int32_t base = effect->op == RIC_EFFECT_ADD_COUNTER ? ric_world_counter(world, (ric_id)effect->id) : 0;

    counters[effect->id] = sum_within(base, effect->amount, -INT32_MAX, INT32_MAX);
    ric_emit(world, RIC_EVENT_COUNTER, 0, effect->id)->amount = counters[effect->id];
}

static void send_signal(ric_world *world, const ric_deed *deed, ric_unit named)
{
    ric_unit unit = named != 0 ? named : deed->view.roles[RIC_ROLE_USER];
    ric_event *event = ric_emit(world, RIC_EVENT_SIGNAL, unit, deed->effect->id);
    event->other = deed->view.roles[RIC_ROLE_TARGET];
    event->amount = deed->effect->amount;
}

bool ric_affect_scene(ric_world *world, const ric_deed *deed)
{
    const ric_effect_row *effect = deed->effect;
    ric_unit named = ric_unit_in_role(deed, effect->who);
    if (named == 0 && effect->who != RIC_ROLE_NONE && world->progress.steps == 0) {
        return true;
    }

    switch (effect->op) {
    case RIC_EFFECT_SPAWN:
        spawn_unit(world, deed);
        break;
    case RIC_EFFECT_SET_TERRAIN:
        return set_terrain(world, deed, named);
    case RIC_EFFECT_SAY:
        ric_emit(world, RIC_EVENT_SAY, named, 0)->text = effect->id;
        break;
    case RIC_EFFECT_SIGNAL:
        send_signal(world, deed, named);
        break;
    case RIC_EFFECT_NEXT_SCENE:
        world->next_scene = (ric_id)effect->id;
        break;
    default:
        change_counter(world, effect);
    }

    return true;
}
