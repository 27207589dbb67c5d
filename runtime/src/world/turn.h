/* Beats that are played in turns. */
#ifndef RIC_WORLD_TURN_H
#define RIC_WORLD_TURN_H

#include "world/state.h"

static inline bool ric_is_played_in_turns(const ric_world *world)
{
    return RIC_HAS(TURNS) && ric_scene_of(world)->turns != RIC_TURNS_TOGETHER;
}

/* Gives each of these units its place in the round, and its actions. The low bits of a rank are a unit. */
void ric_open_round(ric_world *world, const uint64_t *ranks, uint32_t count);

typedef enum ric_round_news {
    RIC_ROUND_GOES_ON,
    RIC_ROUND_HAS_NEW_TURN,
    RIC_ROUND_NEEDS_ORDER,
    RIC_ROUND_IS_OVER
} ric_round_news;

/* Does the next piece of the round. With a new turn, or an order to ask for, `step` is told whose. */
ric_round_news ric_play_round(ric_world *world, ric_step *step);

#endif
