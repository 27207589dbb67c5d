#include "analysis/simulate/tally.h"

#include "analysis/play/facts.h"
#include "world/state.h"

static const struct {
    const char *name;
    ric_kind of; /* none, for a reason */
} happenings[HAPPENING_COUNT] = {
    [HAPPENING_SUMMONED] = {"summoned", RIC_KIND_CREATURE}, [HAPPENING_NO_ROOM] = {"no_room", RIC_KIND_CREATURE},
    [HAPPENING_BROKEN] = {"broken", RIC_KIND_ARMOR},        [HAPPENING_RAN_OUT] = {"ran_out", RIC_KIND_TECHNIQUE},
    [HAPPENING_FAILED] = {"failures", RIC_KIND_NONE},
};

const char *ric_happening_name(happening which)
{
    return happenings[which].name;
}

size_t ric_subject_count(const tally *sums, happening which)
{
    return happenings[which].of != RIC_KIND_NONE ? ric_count(sums->plan->pack, happenings[which].of) : UINT8_MAX;
}

const char *ric_subject_name(const tally *sums, happening which, size_t subject)
{
    return happenings[which].of != RIC_KIND_NONE ? ric_id_text(sums->plan->pack, happenings[which].of, (ric_id)subject)
                                                 : ric_word(ric_error_words, (uint32_t)subject);
}

static size_t technique_rows(const tally *sums)
{
    return (size_t)ric_count(sums->plan->pack, RIC_KIND_TECHNIQUE) + 1;
}

static size_t part_rows(const tally *sums)
{
    return sums->first_parts[ric_count(sums->plan->pack, RIC_KIND_BODY) + 1];
}

size_t ric_unit_row_count(const tally *sums)
{
    return (size_t)ric_count(sums->plan->pack, RIC_KIND_UNIT_NAME) + ric_count(sums->plan->pack, RIC_KIND_CREATURE);
}

const char *ric_unit_row_name(arena *memory, const tally *sums, size_t row)
{
    const ric_pack *pack = sums->plan->pack;
    size_t names = ric_count(pack, RIC_KIND_UNIT_NAME);

    return row <= names ? ric_id_text(pack, RIC_KIND_UNIT_NAME, (ric_id)row)
                        : ric_arena_format(memory, "(%s)", ric_id_text(pack, RIC_KIND_CREATURE, (ric_id)(row - names)));
}

/* Row 0 takes what is no one's doing. */
static feats *feats_of(tally *sums, const ric_world *world, ric_unit unit)
{
    ric_unit_info info = ric_unit_describe(world, unit);
    bool is_nameless = info.name == 0 && info.creature != 0;

    return &sums->units[is_nameless ? (size_t)ric_count(sums->plan->pack, RIC_KIND_UNIT_NAME) + info.creature
                                    : info.name];
}

tally *ric_tally_new(arena *memory, const play_plan *plan)
{
    tally *sums = NEW(memory, tally);
    ric_span outcomes = RIC_ROWS(plan->pack, scenes)[plan->scene].outcomes;
    size_t bodies = ric_count(plan->pack, RIC_KIND_BODY);

    sums->plan = plan;
    sums->first_outcome = (ric_id)outcomes.first;
    sums->ending_count = ENDING_FIRST_OUTCOME + (size_t)outcomes.count;
    sums->first_parts = NEW_ARRAY(memory, size_t, bodies + 2);

    for (size_t body = 0; body <= bodies; body++) {
        sums->first_parts[body + 1] = sums->first_parts[body] + ric_part_count(plan->pack, (ric_id)body) + 1;
    }

    sums->endings = NEW_ARRAY(memory, uint64_t, sums->ending_count);
    sums->first_seeds = NEW_ARRAY(memory, uint64_t, sums->ending_count);
    sums->lengths = NEW_ARRAY(memory, uint64_t, (size_t)plan->beats + 1);
    sums->techniques = NEW_ARRAY(memory, measures, technique_rows(sums));
    sums->parts = NEW_ARRAY(memory, measures, part_rows(sums));

    sums->units = NEW_ARRAY(memory, feats, ric_unit_row_count(sums) + 1);

    for (happening which = 0; which < HAPPENING_COUNT; which++) {
        sums->happenings[which] = NEW_ARRAY(memory, uint64_t, ric_subject_count(sums, which) + 1);
    }

    return sums;
}

static void count_blow(uint64_t *row, const ric_result *result)
{
    row[MEASURE_STRIKES]++;
    row[MEASURE_BLOCKED] += result->end == RIC_END_BLOCKED;
    row[MEASURE_HITS] += result->end == RIC_END_HIT;
    row[MEASURE_DAMAGE] += result->damage;
    row[MEASURE_KILLS] += result->felled;
}

static void count_strike(tally *sums, const ric_event *event)
{
    count_blow(sums->techniques[event->id], &event->result);
    count_blow(sums->arcs[event->arc], &event->result);

    if (event->result.part != 0) {
        count_blow(sums->parts[sums->first_parts[event->body] + event->result.part], &event->result);
    }

    if (event->result.felled) {
        sums->drained[event->other] = false;
    }
}

/* A behavior passes over what its unit cannot pay for, with no event, so the purse is looked at after each use. */
static bool has_run_out(const ric_world *world, const ric_event *begun)
{
    ric_cost costs[RIC_MAX_COSTS];
    ric_order order = {.technique = begun->id, .target = begun->other};
    uint32_t count = ric_unit_costs(world, begun->unit, &order, costs, RIC_MAX_COSTS);

    for (uint32_t i = 0; i < count; i++) {
        int64_t left = (int64_t)ric_unit_attribute(world, begun->unit, costs[i].attribute) - costs[i].amount;
        int32_t least = ric_unit_attribute_bounds(world, begun->unit, costs[i].attribute).least;

        if (costs[i].amount > 0 && left < (least != -INT32_MAX ? least : 0)) {
            return true;
        }
    }

    return false;
}

static void count_happening(tally *sums, const ric_world *world, const ric_event *event)
{
    if (event->type == RIC_EVENT_SPAWN) {
        sums->happenings[HAPPENING_SUMMONED][event->id] += ric_unit_describe(world, event->unit).summoned;
    } else if (event->type == RIC_EVENT_NO_ROOM) {
        sums->happenings[HAPPENING_NO_ROOM][event->id] += (uint64_t)event->amount;
    } else if (event->type == RIC_EVENT_BREAK) {
        sums->happenings[HAPPENING_BROKEN][event->id]++;
    } else if (event->type == RIC_EVENT_BEGIN && RIC_ROWS(sums->plan->pack, uses)[event->id].costs.count > 0) {
        sums->happenings[HAPPENING_RAN_OUT][event->id] += has_run_out(world, event);
    } else if (event->type == RIC_EVENT_FAIL) {
        sums->happenings[HAPPENING_FAILED][event->reason]++;
    }
}

/* Returns the row of whoever did any harm. */
static feats *count_feats(tally *sums, const ric_world *world, const ric_event *event)
{
    bool is_strike = event->type == RIC_EVENT_STRIKE;
    bool is_loss = event->type == RIC_EVENT_HEALTH && event->amount < 0;

    if (event->type == RIC_EVENT_SPAWN) {
        (*feats_of(sums, world, event->unit))[FEAT_APPEARED]++;
    }
    if (!is_strike && !is_loss && event->type != RIC_EVENT_WOUND) {
        return NULL;
    }

    feats *culprit = feats_of(sums, world, is_strike ? event->unit : event->other);
    uint64_t damage = is_loss ? (uint64_t) - (int64_t)event->amount : event->result.damage;

    (*culprit)[FEAT_DAMAGE_DEALT] += damage;
    (*culprit)[FEAT_KILLS] += is_strike && event->result.felled;
    (*feats_of(sums, world, is_strike ? event->other : event->unit))[FEAT_DAMAGE_TAKEN] += damage;
    return culprit;
}

static void count_event(void *context, ric_world *world, const ric_event *event)
{
    tally *sums = context;
    feats *culprit = count_feats(sums, world, event);

    count_happening(sums, world, event);

    if (event->type == RIC_EVENT_STRIKE) {
        count_strike(sums, event);
    } else if (event->type == RIC_EVENT_TECHNIQUE) {
        sums->techniques[event->id][MEASURE_USES]++;
    } else if (event->type == RIC_EVENT_FAIL) {
        sums->techniques[event->id][MEASURE_FAILED]++;
    } else if (event->type == RIC_EVENT_INTERRUPT) {
        sums->techniques[event->id][MEASURE_INTERRUPTED]++;
    } else if ((event->type == RIC_EVENT_HEALTH && event->amount < 0) || event->result.felled) {
        sums->drained[event->unit] = true;
        sums->drainers[event->unit] = culprit;
        sums->has_drained = true;
    }
}

/* No event says that an effect put a unit down, so that is looked for after the beat. */
static void count_drained(void *context, ric_world *world, uint32_t beat)
{
    tally *sums = context;
    ric_unit last = sums->has_drained ? ric_world_describe(world).last_unit : 0;

    (void)beat;

    for (ric_unit unit = 1; unit <= last; unit++) {
        if (sums->drained[unit] && ric_unit_fighter(world, unit)->down) {
            sums->techniques[0][MEASURE_KILLS]++;
            (*sums->drainers[unit])[FEAT_KILLS]++;
        }

        sums->drained[unit] = false;
    }

    sums->has_drained = false;
}

/* One that has left the stage, but is neither down nor in a removed state, got away. */
static void count_survivors(tally *sums, const ric_world *world)
{
    for (ric_unit unit = 1; world != NULL && unit <= world->last_unit; unit++) {
        const ric_unit_state *state = &world->units[unit];

        if (state->creature != 0 && state->presence != RIC_WAITING && !ric_fighter_of(world, unit)->down &&
            !RIC_ROWS(world->pack, states)[state->state].removed) {
            (*feats_of(sums, world, unit))[FEAT_SURVIVED]++;
        }
    }
}

static void add_endings(tally *sums, size_t ending, uint64_t count, uint64_t seed)
{
    if (count > 0 && (sums->endings[ending] == 0 || seed < sums->first_seeds[ending])) {
        sums->first_seeds[ending] = seed;
    }

    sums->endings[ending] += count;
}

static void tally_run(tally *sums, playback *played, uint64_t seed)
{
    play_plan plan = *sums->plan;
    size_t ending = ENDING_NEXT_SCENE;

    plan.seed = seed;

    if (!ric_play_scene(played, &plan, &(listener){count_event, count_drained, sums})) {
        ending = ENDING_ERROR;
    } else if (played->timed_out) {
        ending = ENDING_TIMEOUT;
    } else if (played->outcome != 0) {
        ending = ENDING_FIRST_OUTCOME + (size_t)(played->outcome - sums->first_outcome);
    }

    count_survivors(sums, played->world);
    add_endings(sums, ending, 1, seed);
    sums->lengths[played->beat]++;
    sums->runs++;
}

void ric_tally_seeds(tally *sums, playback *played, uint64_t first, uint64_t count)
{
    for (uint64_t i = 0; i < count; i++) {
        tally_run(sums, played, first + i);
    }
}

static void add_numbers(uint64_t *into, const uint64_t *from, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        into[i] += from[i];
    }
}

void ric_tally_merge(tally *into, const tally *from)
{
    into->runs += from->runs;
    add_numbers(into->lengths, from->lengths, (size_t)into->plan->beats + 1);

    for (size_t i = 0; i < into->ending_count; i++) {
        add_endings(into, i, from->endings[i], from->first_seeds[i]);
    }

    for (size_t i = 0; i < technique_rows(into); i++) {
        add_numbers(into->techniques[i], from->techniques[i], MEASURE_COUNT);
    }

    for (size_t i = 0; i < part_rows(into); i++) {
        add_numbers(into->parts[i], from->parts[i], MEASURE_COUNT);
    }

    for (size_t i = 0; i <= ric_unit_row_count(into); i++) {
        add_numbers(into->units[i], from->units[i], FEAT_COUNT);
    }

    for (size_t i = 0; i < LENGTH_OF(into->arcs); i++) {
        add_numbers(into->arcs[i], from->arcs[i], MEASURE_COUNT);
    }

    for (happening which = 0; which < HAPPENING_COUNT; which++) {
        add_numbers(into->happenings[which], from->happenings[which], ric_subject_count(into, which) + 1);
    }
}

static ric_id outcome_of(const tally *sums, size_t ending)
{
    return ending >= ENDING_FIRST_OUTCOME ? (ric_id)(sums->first_outcome + ending - ENDING_FIRST_OUTCOME) : 0;
}

const char *ric_ending_name(const tally *sums, size_t ending)
{
    static const char *const names[] = {"next_scene", "timeout", "error"};

    return ending < ENDING_FIRST_OUTCOME
               ? names[ending]
               : ric_own_id_text(sums->plan->pack, RIC_KIND_OUTCOME, outcome_of(sums, ending));
}

ric_verdict ric_ending_verdict(const tally *sums, size_t ending)
{
    return ending < ENDING_FIRST_OUTCOME
               ? RIC_VERDICT_NONE
               : (ric_verdict)RIC_ROWS(sums->plan->pack, outcomes)[outcome_of(sums, ending)].verdict;
}
