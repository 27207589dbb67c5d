#include "analysis/solve/graph.h"

/* The budget is in states. These keep memory and time in proportion to it, for a scene with few but vast ones. */
#define BYTES_FOR_EACH_STATE UINT64_C(2048)
#define WORK_FOR_EACH_STATE UINT64_C(40)
#define LEAST_WORK (WORK_FOR_EACH_STATE * 1000000)
#define SPARE_STATES UINT64_C(8192)
#define WORK_BETWEEN_REPORTS 4096U

typedef struct frontier {
    word_list beats[2]; /* the spots of this beat, and of the next */
    uint64_t next_report;
} frontier;

void ric_prepare_graph(graph *self, game_table *table)
{
    self->states = ric_make_store(table);
    self->ways = (branches){.states = &self->states};
    self->first_state = SPOT_FIRST_OUTCOME + RIC_ROWS(table->pack, scenes)[table->scene].outcomes.count;
}

void ric_empty_graph(graph *self)
{
    arena *memory = self->states.table->memory;

    DROP(memory, &self->spots);
    DROP(memory, &self->choices);
    DROP(memory, &self->edges);
    ric_empty_store(&self->states);
}

uint32_t ric_spot_of_ending(const game_table *table, stop stopped)
{
    if (stopped == STOP_FAILED || table->world->outcome == 0) {
        return stopped == STOP_FAILED ? SPOT_FAILED : SPOT_LEFT;
    }

    return SPOT_FIRST_OUTCOME + table->world->outcome - ric_scene_of(table->world)->outcomes.first;
}

static void add_spots_up_to(graph *self, uint32_t last)
{
    while (self->spots.count <= last) {
        PUSH(self->states.table->memory, &self->spots, ((spot){.earliest = NEVER, .last_edges = {NEVER, NEVER}}));
    }
}

static uint32_t find_spot(graph *self, stop stopped, bool may_add)
{
    if (stopped == STOP_ENDED || stopped == STOP_FAILED) {
        return ric_spot_of_ending(self->states.table, stopped);
    }

    uint32_t state = ric_keep_state(&self->states, may_add);

    if (state == NOT_POOLED) {
        return SPOT_UNKNOWN;
    }

    add_spots_up_to(self, self->first_state + state);
    return self->first_state + state;
}

static void start_branches_at(graph *self, uint32_t at)
{
    ric_start_branches(&self->ways, at == SPOT_OPENING ? BEFORE_THE_START : at - self->first_state);
}

/* ---- Choices and edges ---- */

static uint32_t first_edge_of_choice(const graph *self)
{
    return self->choices.items[self->choices.count - 1];
}

static void add_edge(graph *self, edge found)
{
    uint32_t *last = &self->spots.items[found.to].last_edges[found.beats];
    bool is_shared = *last < self->edges.count && *last >= first_edge_of_choice(self) &&
                     self->edges.items[*last].to == found.to && self->edges.items[*last].beats == found.beats;

    if (is_shared) {
        self->edges.items[*last].chance += found.chance;
    } else {
        *last = (uint32_t)self->edges.count;
        PUSH(self->states.table->memory, &self->edges, found);
    }
}

static bool is_same_edge(edge one, edge other)
{
    return one.to == other.to && one.beats == other.beats && one.chance == other.chance;
}

/* Many orders do just what another does, as when they are aimed past the end of a move. */
static bool repeats_choice(const graph *self, const spot *from)
{
    const edge *edges = self->edges.items;
    uint32_t first = first_edge_of_choice(self);
    uint32_t count = (uint32_t)self->edges.count - first;

    for (uint32_t i = from->choice_count; i > 0; i--) {
        const uint32_t *other = &self->choices.items[from->first_choice + i - 1];
        uint32_t same = 0;

        while (other[1] - other[0] == count && same < count &&
               is_same_edge(edges[*other + same], edges[first + same])) {
            same++;
        }

        if (same == count) {
            return true;
        }
    }

    return false;
}

static void end_choice(graph *self, uint32_t at)
{
    spot *from = &self->spots.items[at];

    if (self->edges.count == first_edge_of_choice(self) || repeats_choice(self, from)) {
        self->edges.count = first_edge_of_choice(self);
        return;
    }

    from->choice_count++;
    PUSH(self->states.table->memory, &self->choices, (uint32_t)self->edges.count);
}

/* The rest of this choice, and any that were still to come, may lead anywhere. */
static void give_up_on(graph *self, uint32_t at)
{
    double left = 1;

    for (size_t i = first_edge_of_choice(self); i < self->edges.count; i++) {
        left -= self->edges.items[i].chance;
    }

    add_edge(self, (edge){SPOT_UNKNOWN, 0, left > 0 ? left : 0});
    end_choice(self, at);

    if (self->ways.by == BY_ORDERS) {
        add_edge(self, (edge){SPOT_UNKNOWN, 0, 1});
        end_choice(self, at);
    }
}

/* ---- Exploring ---- */

static bool has_budget(const graph *self, frontier *ahead)
{
    if (self->stops_at_ending && self->has_ending) {
        return false;
    }
    if (self->states.table->work < ahead->next_report) {
        return true;
    }

    uint64_t size = ric_store_size(&self->states) + self->edges.count * sizeof(edge) + self->spots.count * sizeof(spot);
    uint64_t allowance = self->most_states + SPARE_STATES;
    uint64_t most_work = allowance * WORK_FOR_EACH_STATE;

    most_work = most_work > LEAST_WORK || self->stops_at_ending ? most_work : LEAST_WORK;
    ahead->next_report = self->states.table->work + WORK_BETWEEN_REPORTS;
    return size < allowance * BYTES_FOR_EACH_STATE && self->states.table->work < most_work &&
           self->edges.count < INT32_MAX &&
           (self->keep_going == NULL || self->keep_going(self->context, ric_state_count(self)));
}

static void reach(graph *self, frontier *ahead, uint32_t from, edge by)
{
    spot *to = &self->spots.items[by.to];
    uint32_t beat = self->spots.items[from].earliest + by.beats;

    self->has_ending |= by.to >= SPOT_LEFT && by.to < self->first_state;

    if (beat < to->earliest) {
        to->earliest = beat;
        to->parent = from;

        if (by.to >= self->first_state) {
            PUSH(self->states.table->memory, &ahead->beats[by.beats], by.to);
        }
    }
}

/* Returns false if the budget ran out. */
static bool explore_spot(graph *self, frontier *ahead, uint32_t at)
{
    const game_table *table = self->states.table;

    self->spots.items[at].first_choice = (uint32_t)self->choices.count - 1;

    for (start_branches_at(self, at); ric_next_branch(&self->ways);) {
        if (self->ways.is_new_choice) {
            end_choice(self, at);
        }

        uint32_t to = find_spot(self, self->ways.stopped, ric_state_count(self) < self->most_states);

        if (to == SPOT_UNKNOWN || !has_budget(self, ahead)) {
            give_up_on(self, at);
            return false;
        }

        edge found = {to, table->beats, table->dice.chance};

        add_edge(self, found);
        reach(self, ahead, at, found);
    }

    end_choice(self, at);
    return true;
}

static void explore_by_beats(graph *self, frontier *ahead)
{
    for (self->whole_beats = 0; ahead->beats[0].count > 0; self->whole_beats++) {
        for (size_t i = 0; i < ahead->beats[0].count; i++) {
            uint32_t at = ahead->beats[0].items[i];

            if (self->spots.items[at].choice_count == 0 && !explore_spot(self, ahead, at)) {
                return;
            }
        }

        word_list done = ahead->beats[0];

        done.count = 0;
        ahead->beats[0] = ahead->beats[1];
        ahead->beats[1] = done;
    }

    self->whole_beats = NEVER;
}

void ric_explore(graph *self, bool from_opening)
{
    arena *memory = self->states.table->memory;
    frontier ahead = {0};

    ric_empty_graph(self);
    add_spots_up_to(self, self->first_state - 1);
    PUSH(memory, &self->choices, 0);
    self->states.table->work = 0;
    self->has_ending = false;
    self->states.table->dice.way = DEALING_EVERY_WAY;

    self->start = from_opening ? SPOT_OPENING : find_spot(self, STOP_PAUSE, true);
    self->spots.items[self->start].earliest = 0;
    PUSH(memory, &ahead.beats[0], self->start);
    explore_by_beats(self, &ahead);

    DROP(memory, &ahead.beats[0]);
    DROP(memory, &ahead.beats[1]);
}

/* ---- Tracing. No edge remembers its order or its rolls, so each on the way is played again. ---- */

static void trace_edge(graph *self, uint32_t to, script *cues)
{
    game_table *table = self->states.table;
    spot goal = self->spots.items[to];
    uint32_t beats = goal.earliest - self->spots.items[goal.parent].earliest;

    for (start_branches_at(self, goal.parent); ric_next_branch(&self->ways);) {
        if (table->beats == beats && find_spot(self, self->ways.stopped, false) == to) {
            break;
        }
    }

    if (self->ways.given.unit != 0) {
        PUSH(table->memory, cues, self->ways.given);
    }

    ric_add_rolls_of_way(&table->dice, cues);
}

void ric_trace_way_to(graph *self, uint32_t goal, script *cues)
{
    arena *memory = self->states.table->memory;
    word_list way = {0};

    for (uint32_t at = goal; at != self->start; at = self->spots.items[at].parent) {
        PUSH(memory, &way, at);
    }

    while (way.count > 0) {
        trace_edge(self, way.items[--way.count], cues);
    }

    DROP(memory, &way);
}
