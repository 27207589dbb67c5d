/* What each effect on the scene does. */
#include "world/effect.h"
#include "world/stage.h"
#include "world/summon.h"
#include "world/unit.h"
#include "world/watch.h"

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

static void do_spawn(ric_world *world, const ric_deed *deed)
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
    if (ric_is_aimed(effect) && ric_find_anchor(deed, &anchor)) {
        world->units[unit].at = ric_middle_of(&anchor.area);
    }

    ric_enter_stage(world, unit, 0);
}

/* Returns false if there is no room for whoever stands there. */
static bool clear_for_wall(ric_world *world, ric_square square)
{
    ric_unit unit = ric_world_unit_at(world, square);
    ric_square room = world->units[unit].at;
    uint8_t *bits = ric_bits_of(world, square);

    *bits |= RIC_SQUARE_SOLID;

    bool has_room = ric_find_room_for(world, unit, &room);

    *bits &= (uint8_t)~RIC_SQUARE_SOLID;
    if (has_room) {
        ric_teleport_unit(world, unit, room);
    }

    return has_room;
}

/* A unit under a new wall is put out to the nearest free square. With none, the square stays as it was. */
static void lay_square(ric_world *world, ric_square square, ric_id terrain)
{
    if (!ric_is_on_map(world, square) || ric_world_terrain(world, square) == terrain) {
        return;
    }

    bool buries = RIC_ROWS(world->pack, terrain)[terrain].solid && (*ric_bits_of(world, square) & RIC_SQUARE_TAKEN);
    if (buries && !clear_for_wall(world, square)) {
        return;
    }

    /* A wall may come between a later strike and its target. */
    world->progress.moved = true;
    ric_put_terrain(world, square, terrain);
    ric_emit(world, RIC_EVENT_TERRAIN, 0, terrain)->at = square;
}

/* Unaimed, terrain goes under the unit that `who` names, or else by the job's aim, or else under the user. */
static bool find_ground(const ric_deed *deed, ric_rect *ground)
{
    bool is_aimed = ric_is_aimed(deed->effect);
    ric_anchor anchor;

    if ((is_aimed || deed->witness == 0) && ric_find_anchor(deed, &anchor)) {
        *ground = anchor.area;
        return true;
    }

    ric_unit unit = deed->witness != 0 ? deed->witness : deed->view.roles[RIC_ROLE_USER];
    *ground = ric_footprint_of(&deed->view.world->units[unit]);

    return !is_aimed && unit != 0;
}

/* One square at a time. */
static void do_set_terrain(ric_world *world, const ric_deed *deed)
{
    int32_t index = (int32_t)world->progress.steps;
    ric_rect ground;

    world->progress.steps = 0;
    if (!find_ground(deed, &ground)) {
        return;
    }

    int32_t width = ground.to.x - ground.from.x + 1;
    ric_square square = {(int16_t)(ground.from.x + index % width), (int16_t)(ground.from.y + index / width)};

    lay_square(world, square, (ric_id)deed->effect->id);
    if (square.y < ground.to.y || (square.y == ground.to.y && square.x < ground.to.x)) {
        world->progress.steps = (uint32_t)index + 1;
    }
}

static void change_counter(ric_world *world, const ric_deed *deed, int32_t base)
{
    const ric_effect_row *effect = deed->effect;
    int32_t *counters = ric_region_of(world, RIC_REGION_COUNTERS);
    int32_t value = ric_sum_within(base, ric_amount_of_deed(deed), -INT32_MAX, INT32_MAX);

    if (ric_is_watchful(world)) {
        ric_notice_counter(world, effect->id, ric_world_counter(world, (ric_id)effect->id), value);
    }

    counters[effect->id] = value;
    ric_emit(world, RIC_EVENT_COUNTER, 0, effect->id)->amount = value;
}

static void do_add_counter(ric_world *world, const ric_deed *deed)
{
    change_counter(world, deed, ric_world_counter(world, (ric_id)deed->effect->id));
}

static void do_set_counter(ric_world *world, const ric_deed *deed)
{
    change_counter(world, deed, 0);
}

static void do_say(ric_world *world, const ric_deed *deed)
{
    ric_emit(world, RIC_EVENT_SAY, deed->witness, 0)->text = deed->effect->id;
}

static void do_signal(ric_world *world, const ric_deed *deed)
{
    ric_unit unit = deed->witness != 0 ? deed->witness : deed->view.roles[RIC_ROLE_USER];
    ric_event *event = ric_emit(world, RIC_EVENT_SIGNAL, unit, deed->effect->id);

    event->other = deed->view.roles[RIC_ROLE_TARGET];
    event->amount = ric_amount_of_deed(deed);
}

static void do_next_scene(ric_world *world, const ric_deed *deed)
{
    world->next_scene = (ric_id)deed->effect->id;
}

static void do_summon(ric_world *world, const ric_deed *deed)
{
    ric_summon_next(world, deed);
}

/* In thousandths. */
static uint32_t weight_of_branch(const ric_view *view, const ric_branch_row *branch)
{
    if (!ric_is_computed(branch->weight)) {
        return (uint32_t)branch->weight;
    }

    ric_amount thousandths = ric_multiply_divide(ric_amount_of(view, branch->weight), 1000, 1);

    return (uint32_t)ric_whole_within(thousandths, 0, RIC_MOST_BRANCH_WEIGHT);
}

/* The job goes into the branch once this effect is done. If nothing has any weight, there is none. */
static void do_one_of(ric_world *world, const ric_deed *deed)
{
    const ric_branch_row *branches = &RIC_ROWS(world->pack, branches)[deed->effect->id];
    uint32_t weights[RIC_MAX_BRANCHES];
    ric_lots lots = {.form = RIC_LOTS_LISTED, .about = weights};
    ric_dice dice = ric_dice_of(world);

    for (int32_t i = 0; i < deed->effect->count; i++) {
        weights[i] = weight_of_branch(&deed->view, &branches[i]);
        lots.bound += weights[i];
    }

    if (lots.bound > 0) {
        world->progress.branch = branches[ric_choose(&dice, &lots)].effects;
    }
}

void ric_affect_scene(ric_world *world, const ric_deed *deed)
{
    switch (deed->effect->op) {
        RIC_SCENE_EFFECTS(RIC_CALL_HANDLER)
    }
}
