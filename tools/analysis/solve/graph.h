/* All that can happen from a start, as far as a budget goes. A *spot* is a state or an ending. At each that has been
   explored the player has some choices, or just one, and each choice has edges to where chance may take it. */
#ifndef SOLVE_GRAPH_H
#define SOLVE_GRAPH_H

#include "analysis/solve/branches.h"

/* The first spots. After them come the scene's outcomes, and then the states. */
enum {
    SPOT_UNKNOWN, /* where the budget ran out */
    SPOT_OPENING,
    SPOT_FAILED, /* the world stopped with an error */
    SPOT_LEFT,   /* an effect ended the scene, with no outcome */
    SPOT_FIRST_OUTCOME
};

#define NEVER UINT32_MAX

typedef struct spot {
    uint32_t earliest; /* the beat in which it is first reached, or NEVER */
    uint32_t parent;   /* on the way there */
    uint32_t first_choice;
    uint32_t choice_count;  /* 0 until it is explored */
    uint32_t last_edges[2]; /* that led to it within a beat, and into the next */
} spot;

typedef struct edge {
    uint32_t to;
    uint32_t beats; /* 0 or 1 */
    double chance;
} edge;

typedef struct graph {
    store states;
    branches ways;

    uint32_t most_states;
    bool stops_at_ending;
    bool (*keep_going)(void *context, uint64_t states); /* asked now and then, unless it is null */
    void *context;

    uint32_t start;
    uint32_t first_state;
    ARRAY(spot) spots;
    word_list choices; /* the first edge of each, and then the end of the last */
    ARRAY(edge) edges;
    uint32_t whole_beats; /* every spot that can be reached before this beat is fully explored; NEVER if all are */
    bool has_ending;
} graph;

/* The graph must not move afterwards. */
void ric_prepare_graph(graph *self, game_table *table);

/* Forgets all that it had, and explores by beats: from the opening, or else from the stop that the world is at. */
void ric_explore(graph *self, bool from_opening);
void ric_empty_graph(graph *self);

static inline uint32_t ric_state_count(const graph *self)
{
    return (uint32_t)self->states.states.ends.count;
}

/* Where a world that has ended or failed is. */
uint32_t ric_spot_of_ending(const game_table *table, stop stopped);

/* Adds the orders and rolls of a quickest way from the start. */
void ric_trace_way_to(graph *self, uint32_t goal, script *cues);

#endif
