#include "analysis/solve/solve.h"

#include "analysis/solve/hunt.h"
#include "analysis/solve/prospects.h"

static bool has_unit_on(const solution *asked, ric_id team)
{
    ric_span placed = RIC_ROWS(asked->pack, scenes)[asked->scene].placements;

    for (uint32_t i = 0; i < placed.count; i++) {
        const ric_placement_row *row = &RIC_ROWS(asked->pack, placements)[placed.first + i];
        uint32_t form = row->variant != 0 ? row->variant : row->creature;

        if ((row->team != 0 ? row->team : RIC_ROWS(asked->pack, creatures)[form].team) == team) {
            return true;
        }
    }

    return false;
}

static const char *refuse_player(arena *memory, const solution *asked)
{
    buffer text = {.memory = memory};
    const char *separator = "; its units are on ";

    ric_buffer_format(&text, "no unit of '%s' is on the team '%s'",
                      ric_id_text(asked->pack, RIC_KIND_SCENE, asked->scene),
                      ric_id_text(asked->pack, RIC_KIND_TEAM, asked->player));

    for (uint32_t team = 1; team <= ric_count(asked->pack, RIC_KIND_TEAM); team++) {
        if (has_unit_on(asked, (ric_id)team)) {
            ric_buffer_format(&text, "%s'%s'", separator, ric_id_text(asked->pack, RIC_KIND_TEAM, (ric_id)team));
            separator = ", ";
        }
    }

    return ric_buffer_text(&text);
}

static witness claim(const solution *found, ric_id outcome, uint32_t beat)
{
    return (witness){.scene = found->scene, .player = found->player, .outcome = outcome, .beat = beat};
}

static bool is_quicker_win(const solution *found, const outcome_odds *odds, uint32_t beat)
{
    return odds->verdict == RIC_VERDICT_VICTORY && beat <= found->beats &&
           (!found->is_winnable || beat < found->victory.beat);
}

static void read_outcomes(solution *found, graph *explored)
{
    const game_table *table = explored->states.table;
    ric_span ids = RIC_ROWS(found->pack, scenes)[found->scene].outcomes;
    prospects weighed = ric_weigh_prospects(explored, found->beats);
    uint32_t quickest = SPOT_UNKNOWN;

    found->win = weighed.win;
    found->win_at_most = found->complete ? weighed.win : weighed.win_at_most;

    for (uint32_t i = 0; i < ids.count; i++) {
        uint32_t beat = explored->spots.items[SPOT_FIRST_OUTCOME + i].earliest;
        outcome_odds odds = {(ric_id)(ids.first + i), ric_verdict_of(table, i), UNPROVED, weighed.chances[i]};

        if (beat <= found->beats || found->complete) {
            odds.reachable = beat <= found->beats ? PROVED_TRUE : PROVED_FALSE;
        }

        if (is_quicker_win(found, &odds, beat)) {
            quickest = SPOT_FIRST_OUTCOME + i;
            found->is_winnable = true;
            found->victory = claim(found, odds.id, beat);
        }

        PUSH(table->memory, &found->outcomes, odds);
    }

    if (found->is_winnable) {
        ric_trace_way_to(explored, quickest, &found->victory.cues);
    }
}

static void read_dead_ends(solution *found, graph *explored)
{
    uint32_t dead_end = ric_find_dead_end(explored);

    if (dead_end != SPOT_UNKNOWN) {
        found->stuck = PROVED_TRUE;
        found->lock_up = claim(found, 0, explored->spots.items[dead_end].earliest);
        ric_trace_way_to(explored, dead_end, &found->lock_up.cues);
    } else if (explored->whole_beats == NEVER) {
        found->stuck = PROVED_FALSE;
    }
}

/* A player who gives a trophy's orders wins at least when its rolls come up, so that is a lower bound too. */
static void take_trophy(solution *found, outcome_odds *odds, const trophy *prize)
{
    odds->reachable = PROVED_TRUE;

    if (is_quicker_win(found, odds, prize->beat)) {
        found->is_winnable = true;
        found->victory = claim(found, odds->id, prize->beat);
        found->victory.cues = prize->cues;
    }

    if (odds->verdict == RIC_VERDICT_VICTORY && prize->chance > found->win) {
        for (size_t i = 0; found->player != 0 && i < found->outcomes.count; i++) {
            found->outcomes.items[i].chance = 0;
        }

        found->win = prize->chance;
        odds->chance = prize->chance;
    }
}

static void hunt_further(solution *found, graph *probe)
{
    hunt search = {probe, found->beats, found->most_states, .seeks_lock_up = found->stuck == UNPROVED};

    ric_empty_graph(probe);
    ric_hunt(&search);

    for (size_t i = 0; i < found->outcomes.count && !found->complete; i++) {
        if (search.outcomes[i].beat != NEVER) {
            take_trophy(found, &found->outcomes.items[i], &search.outcomes[i]);
        }
    }

    if (search.seeks_lock_up && search.lock_up.beat != NEVER) {
        found->stuck = PROVED_TRUE;
        found->lock_up = claim(found, 0, search.lock_up.beat);
        found->lock_up.cues = search.lock_up.cues;
    }
}

const char *ric_solve(arena *memory, solution *asked)
{
    game_table table = {memory, asked->pack, asked->scene, .player = asked->player};
    graph explored = {.most_states = asked->most_states, .keep_going = asked->keep_going, .context = asked->context};

    ric_set_table(&table, DEALING_EVERY_WAY);

    if (asked->player != 0 && !has_unit_on(asked, asked->player) && !table.asked.effects[RIC_EFFECT_SET_TEAM]) {
        return refuse_player(memory, asked);
    }

    ric_prepare_graph(&explored, &table);
    explored.states.keeps_all = asked->merges_nothing;
    ric_explore(&explored, true);

    uint32_t whole_beats = explored.whole_beats;

    asked->states = ric_state_count(&explored);
    asked->complete = whole_beats > asked->beats;
    read_outcomes(asked, &explored);
    read_dead_ends(asked, &explored);

    if (!asked->complete || asked->stuck == UNPROVED) {
        hunt_further(asked, &explored);
    }

    asked->is_quickest = asked->is_winnable && asked->victory.beat <= whole_beats;
    asked->win_at_most = asked->win_at_most > asked->win ? asked->win_at_most : asked->win;
    ric_empty_graph(&explored);
    return NULL;
}
