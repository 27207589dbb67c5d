/* In a scene with turns, a beat is a round. Places in it are dealt by speed as it opens, so a unit that arrives later
   waits for the next. In its turn a unit spends an action on each technique that it begins or finishes, and one that
   takes a single beat does both at once. The turn ends when it has none left, or begins nothing, or is left busy.

   A team's turn is those of its units, by their places, except that the ones who wait for the game's orders go as they
   get them. All that a round has to remember is in the state, so a world can be saved at any turn. */
#include "world/turn.h"

#include "world/change.h"
#include "world/decide.h"
#include "world/event.h"
#include "world/job.h"

static uint8_t actions_of(const ric_world *world, ric_unit unit)
{
    uint32_t actions = ric_creature_row_of(world, unit)->actions;

    return (uint8_t)(actions != 0 ? actions : 1);
}

void ric_open_round(ric_world *world, const uint64_t *ranks, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        ric_unit unit = (ric_unit)ranks[i];

        world->units[unit].place = (uint16_t)(i + 1);
        world->units[unit].actions = actions_of(world, unit);
    }
}

static void close_round(ric_world *world)
{
    for (ric_unit unit = 1; unit <= world->last_unit; unit++) {
        world->units[unit].place = 0;
        world->units[unit].actions = 0;
    }

    world->turn_unit = 0;
    world->turn_team = 0;
}

static bool is_finishing(const ric_world *world, const ric_unit_state *state)
{
    return state->activity.technique != 0 && state->due_beat == world->beat;
}

static bool has_more_to_do(const ric_world *world, const ric_unit_state *state)
{
    return state->actions > 0 && (is_finishing(world, state) || ric_is_ready(world, state));
}

static bool waits_for_game(const ric_world *world, const ric_unit_state *state)
{
    return state->controlled && !state->has_order && !is_finishing(world, state);
}

static bool is_by_teams(const ric_world *world)
{
    return ric_scene_of(world)->turns == RIC_TURNS_TEAMS;
}

/* Teams that `turn_order` leaves out follow those in it, by their ids. Units with no team go with the first of those.
 */
static uint32_t rank_of_team(const ric_world *world, ric_id team)
{
    ric_span order = ric_scene_of(world)->turn_order;

    for (uint32_t i = 0; i < order.count; i++) {
        if (ric_list_of(world, order)[i] == team) {
            return i;
        }
    }

    return order.count + team;
}

/* The lowest goes next. */
static uint64_t rank_in_round(const ric_world *world, const ric_unit_state *state)
{
    if (!is_by_teams(world)) {
        return state->place;
    }

    return (uint64_t)rank_of_team(world, state->team) << 17 | (uint64_t)waits_for_game(world, state) << 16 |
           state->place;
}

/* One that could do nothing when its turn came has missed it. */
static bool has_missed_turn(const ric_world *world, const ric_unit_state *state)
{
    if (world->turn_unit == 0) {
        return false;
    }

    return is_by_teams(world) ? rank_of_team(world, state->team) < rank_of_team(world, world->turn_team)
                              : state->place < world->units[world->turn_unit].place;
}

static ric_unit find_next_to_act(ric_world *world)
{
    uint64_t least = UINT64_MAX;
    ric_unit next = 0;

    for (ric_unit unit = 1; unit <= world->last_unit; unit++) {
        ric_unit_state *state = &world->units[unit];
        if (state->actions > 0 && has_missed_turn(world, state)) {
            state->actions = 0;
        }

        if (has_more_to_do(world, state) && rank_in_round(world, state) < least) {
            least = rank_in_round(world, state);
            next = unit;
        }
    }

    return next;
}

/* Returns whether the unit's going begins a turn. */
static bool give_turn_to(ric_world *world, ric_unit unit)
{
    ric_id team = world->units[unit].team;
    bool is_new = is_by_teams(world) ? world->turn_unit == 0 || team != world->turn_team : unit != world->turn_unit;

    world->turn_unit = unit;
    world->turn_team = team;
    if (is_new && is_by_teams(world)) {
        ric_emit(world, RIC_EVENT_TEAM_TURN, 0, team);
    } else if (is_new) {
        ric_emit(world, RIC_EVENT_UNIT_TURN, unit, 0);
    }

    return is_new;
}

static void spend_action(ric_world *world, ric_unit unit)
{
    ric_unit_state *state = &world->units[unit];

    if (!is_finishing(world, state)) {
        ric_decide(world, unit, state->actions == actions_of(world, unit));
    }
    if (!is_finishing(world, state)) {
        state->actions = 0;
        return;
    }

    /* With no recovery to wait out, it is ready for its next action. */
    if (--state->actions > 0 && state->ready_beat == world->beat + 1) {
        state->ready_beat = world->beat;
    }

    ric_start_resolving(world, unit);
}

ric_round_news ric_play_round(ric_world *world, ric_step *step)
{
    ric_unit unit = find_next_to_act(world);
    ric_unit_state *state = &world->units[unit];
    ric_order aimed;

    if (unit == 0) {
        close_round(world);
        return RIC_ROUND_IS_OVER;
    }

    if (give_turn_to(world, unit)) {
        step->unit = is_by_teams(world) ? 0 : unit;
        step->team = state->team;
        return RIC_ROUND_HAS_NEW_TURN;
    }

    if (waits_for_game(world, state)) {
        step->unit = unit;
        step->team = state->team;
        return RIC_ROUND_NEEDS_ORDER;
    }

    /* An order that no longer passes is dropped, and the game is asked for another. */
    if (!state->controlled || is_finishing(world, state) || ric_keep_order(world, unit, &aimed)) {
        spend_action(world, unit);
    }

    return RIC_ROUND_GOES_ON;
}

ric_turn_info ric_world_turn(const ric_world *world)
{
    ric_turn_info info = {.turns = (ric_turns)ric_scene_of(world)->turns, .team = world->turn_team};

    info.unit = is_by_teams(world) ? 0 : world->turn_unit;

    return info;
}

bool ric_unit_is_awaited(const ric_world *world, ric_unit unit)
{
    if (!ric_unit_exists(world, unit) || ric_check_at_rest(world) != RIC_OK) {
        return false;
    }

    const ric_unit_state *state = &world->units[unit];
    if (!ric_is_played_in_turns(world)) {
        return world->phase == RIC_PHASE_ASK && ric_is_ready(world, state) && state->controlled && !state->has_order;
    }

    bool has_turn =
        is_by_teams(world) ? world->turn_unit != 0 && state->team == world->turn_team : unit == world->turn_unit;

    return has_turn && has_more_to_do(world, state) && waits_for_game(world, state);
}
