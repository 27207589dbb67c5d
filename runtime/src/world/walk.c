/* A move is planned once, as a trail of directions, and then followed. Each step of a unit that walks is offered to the
   triggers twice: to `on_depart` before it, and to `on_step` and `on_approach` after. If any is due, the job waits for
   it. The mover then goes on unless it has been halted, disabled or moved, and takes another route if its own has been
   closed. */
#include "world/walk.h"

#include "world/move.h"
#include "world/stage.h"
#include "world/trigger.h"

static void plan_rest_of_walk(ric_world *world, const ric_deed *deed)
{
    ric_walk *walk = &world->progress.walk;
    ric_dice dice = ric_dice_of(world);

    walk->next = 0;
    walk->trail =
        walk->spent < walk->allowed ? ric_plan_trail(deed, &dice, walk->allowed - walk->spent) : (ric_trail){0};
}

static void begin_walk(ric_world *world, const ric_deed *deed)
{
    ric_walk *walk = &world->progress.walk;

    *walk = (ric_walk){.asked = ric_squares_asked(deed), .could_act = world->units[deed->unit].can_act};
    walk->allowed = ric_squares_after_modifiers(deed, walk->asked);
    plan_rest_of_walk(world, deed);
}

static ric_direction next_direction(const ric_world *world)
{
    const uint8_t *trail = ric_region_of(world, RIC_REGION_TRAIL);

    return (ric_direction)trail[world->progress.walk.next];
}

/* Returns whether the mover can go on. */
static bool take_up_walk(ric_world *world, const ric_deed *deed)
{
    const ric_unit_state *state = &world->units[deed->unit];
    ric_walk *walk = &world->progress.walk;

    walk->has_waited = false;
    if ((walk->could_act && !state->can_act) || !ric_same_square(state->at, walk->waited_at)) {
        return false;
    }

    walk->allowed = ric_squares_after_modifiers(deed, walk->asked);
    walk->trail.is_stale = true;
    return true;
}

/* Returns whether the mover can go on, by its trail or by a new one. */
static bool check_next_step(ric_world *world, const ric_deed *deed)
{
    const ric_unit_state *state = &world->units[deed->unit];
    const ric_walk *walk = &world->progress.walk;
    ric_grid grid = ric_grid_for_move(deed);
    if (walk->next == walk->trail.length || ric_grid_can_step(&grid, state->at, next_direction(world))) {
        return true;
    }
    if (!walk->trail.is_route) {
        return false;
    }

    plan_rest_of_walk(world, deed);

    return true;
}

/* Returns whether the job must wait. */
static bool draw_reactions(ric_world *world, const ric_deed *deed, uint32_t cues, ric_square from, ric_square to)
{
    ric_progress *progress = &world->progress;
    uint32_t queued = world->queue_count;
    if (!ric_is_walking(deed) || world->waiting_jobs == RIC_MAX_WAITING_JOBS) {
        return false;
    }

    if (ric_raise_step(world, cues, deed->unit, from, to)) {
        ric_make_note_on(world, deed->unit)->halted = true;
    }

    progress->reactions = world->queue_count - queued;
    progress->walk.has_waited = progress->reactions > 0;
    progress->walk.waited_at = world->units[deed->unit].at;

    return progress->walk.has_waited;
}

/* A flight minds only the nearest few threats, so among many it can go back and forth for as long as it is allowed to.
   With a step or more to each stride, this is time enough to cross the map. */
static bool may_plan_again(ric_world *world)
{
    ric_walk *walk = &world->progress.walk;

    return !RIC_HAS(FLIGHT) || walk->trail.is_route || ++walk->strides <= world->layout.width + world->layout.height;
}

typedef enum stride {
    STEPPED,
    WAITS,
    ENDED
} stride;

static stride take_step(ric_world *world, const ric_deed *deed)
{
    ric_walk *walk = &world->progress.walk;
    if (RIC_HAS_REACTIONS && walk->trail.is_stale && !check_next_step(world, deed)) {
        return ENDED;
    }

    if (walk->next == walk->trail.length && walk->trail.goes_on && may_plan_again(world)) {
        plan_rest_of_walk(world, deed);
    }
    if (walk->next == walk->trail.length) {
        return ENDED;
    }

    ric_square from = world->units[deed->unit].at;
    ric_square to = ric_stepped(from, next_direction(world));
    uint32_t cost = ric_cost_of_step(deed, to);

    /* The first step is allowed whatever it costs, so that no ground holds a slow unit for ever. */
    if (walk->spent + (walk->spent > 0 ? cost : 1) > walk->allowed) {
        return ENDED;
    }
    if (ric_is_heard(world, RIC_CUES_BEFORE_STEP) && !walk->is_leaving &&
        draw_reactions(world, deed, RIC_CUES_BEFORE_STEP, from, to)) {
        walk->is_leaving = true;
        return WAITS;
    }

    walk->is_leaving = false;
    walk->spent += cost;
    walk->next++;
    ric_put_unit(world, deed->unit, to);

    bool is_halted = ric_report_arrival(world, RIC_EVENT_MOVE, deed->unit, from);
    if (ric_is_heard(world, RIC_CUES_AFTER_STEP) && draw_reactions(world, deed, RIC_CUES_AFTER_STEP, from, to)) {
        return WAITS;
    }

    return is_halted ? ENDED : STEPPED;
}

void ric_take_steps(ric_world *world, const ric_deed *deed)
{
    ric_progress *progress = &world->progress;
    bool has_begun = progress->steps > 0;

    progress->steps = 0;
    if (ric_is_held_back(deed)) {
        return;
    }

    if (!has_begun) {
        begin_walk(world, deed);
    } else if (RIC_HAS_REACTIONS && progress->walk.has_waited && !take_up_walk(world, deed)) {
        return;
    }

    stride last = STEPPED;
    for (uint32_t i = 0; i < RIC_STRIDE && last == STEPPED; i++) {
        last = take_step(world, deed);
    }

    progress->steps = last != ENDED;
}
