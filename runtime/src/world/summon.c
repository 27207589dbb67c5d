/* A world has places for so many summoned units at once, apart from those of the scene and of the game. One that leaves
   the stage frees its place at once, but keeps its number until the next beat, so that its events and its queued
   triggers still name it. That is why there are twice as many numbers as places. */
#include "world/summon.h"

#include "world/formula.h"
#include "world/request.h"
#include "world/stage.h"
#include "world/trigger.h"
#include "world/unit.h"

static bool has_spare_place(const ric_world *world)
{
    uint32_t numbered = 0;
    uint32_t present = 0;

    for (ric_unit unit = 1; unit <= world->last_unit; unit++) {
        const ric_unit_state *state = &world->units[unit];

        numbered += state->creature != 0 && state->summoned;
        present += state->creature != 0 && state->summoned && state->presence != RIC_GONE;
    }

    return present < ric_scene_of(world)->spare_units && numbered < world->layout.summoned_units;
}

static ric_unit summoner_of(const ric_deed *deed)
{
    return deed->witness != 0 ? deed->witness : deed->view.roles[RIC_ROLE_USER];
}

/* Unaimed, they come by the unit that `who` names, or else at the place that the order names, or else by the user. */
static bool find_rallying_point(const ric_deed *deed, ric_square *square)
{
    bool has_aim = ric_is_aimed(deed->effect) || (deed->witness == 0 && (deed->order->at_square || deed->order->area));
    ric_anchor anchor;

    if (has_aim && ric_find_anchor(deed, &anchor)) {
        *square = ric_middle_of(&anchor.area);
        return true;
    }

    *square = deed->view.world->units[summoner_of(deed)].at;

    return !has_aim && summoner_of(deed) != 0;
}

static bool summon_one(ric_world *world, const ric_deed *deed)
{
    const ric_unit_state *summoner = &world->units[summoner_of(deed)];
    ric_unit_desc desc = {.creature = (ric_id)deed->effect->id, .team = summoner->team};
    ric_unit unit = ric_free_number(world);

    if (unit == 0 || !has_spare_place(world) || !find_rallying_point(deed, &desc.at) ||
        !ric_find_room(world, RIC_ROWS(world->pack, creatures)[desc.creature].size, &desc.at)) {
        return false;
    }

    ric_admit_unit(world, unit, &desc);
    world->units[unit].summoned = true;
    ric_enter_stage(world, unit, summoner_of(deed));

    /* A creature that starts in a removed state never comes. */
    if (!ric_is_on_stage(world, unit)) {
        world->units[unit].presence = RIC_GONE;
    }

    return true;
}

/* `steps` counts down those that are left. */
void ric_summon_next(ric_world *world, const ric_deed *deed)
{
    ric_progress *progress = &world->progress;
    uint32_t left = progress->steps > 0 ? progress->steps
                                        : (uint32_t)ric_whole_of(&deed->view, deed->effect->count, 0, RIC_MAX_UNITS);

    progress->steps = 0;
    if (left == 0) {
        return;
    }

    if (summon_one(world, deed)) {
        progress->steps = left - 1;
    } else {
        ric_emit(world, RIC_EVENT_NO_ROOM, summoner_of(deed), deed->effect->id)->amount = (int32_t)left;
    }
}

/* What a unit does some beats after it falls still needs to know where it fell. */
static bool has_timer(const ric_world *world, ric_unit unit)
{
    for (uint32_t i = 0; i < world->timer_count; i++) {
        if (ric_timer_at(world, i)->user == unit) {
            return true;
        }
    }

    return false;
}

void ric_dismiss_summoned(ric_world *world)
{
    for (ric_unit unit = 1; unit <= world->last_unit; unit++) {
        const ric_unit_state *state = &world->units[unit];

        if (state->creature != 0 && state->summoned && state->presence == RIC_GONE && !has_timer(world, unit)) {
            ric_retire_number(world, unit);
        }
    }
}
