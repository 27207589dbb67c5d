/* Fleeing. A mover that only ever takes the step that gains most ends in a corner, and stays there while its pursuer
   walks up. So it judges where it could be some steps from now, and accepts losing ground on the way there. */
#include "grid/flood.h"

/* Returns the squared distance to the nearest threat, and gives its square. */
static uint32_t nearest_threat(const ric_threats *threats, ric_square from, ric_square *threat)
{
    uint32_t least = UINT32_MAX;

    for (uint32_t i = 0; i < threats->count; i++) {
        uint32_t distance = ric_distance_squared(from, threats->squares[i]);
        if (distance < least) {
            least = distance;
            *threat = threats->squares[i];
        }
    }

    return least;
}

/* Gives the end of a run straight away from the nearest threat, if it is open all the way and gains ground. */
static bool straight_refuge(const ric_grid *grid, const ric_threats *threats, uint32_t lookahead, ric_square *at)
{
    ric_square threat = *at;
    uint32_t distance = nearest_threat(threats, *at, &threat);
    ric_direction away = ric_direction_to(threat, *at);

    for (uint32_t i = 0; i < lookahead; i++) {
        if (!ric_grid_can_step(grid, *at, away)) {
            return false;
        }

        *at = ric_stepped(*at, away);
    }

    return nearest_threat(threats, *at, &threat) > distance;
}

/* Of the squares farthest from any threat, the one that takes the fewest steps. */
static ric_square best_refuge(ric_flood *flood, const ric_threats *threats, uint32_t lookahead)
{
    ric_square best = flood->mover;
    uint32_t farthest = 0;

    ric_flood_around(flood, lookahead);
    for (uint32_t i = 0; i < flood->count; i++) {
        ric_square threat;
        ric_square square = ric_flood_square(flood, i);
        uint32_t distance = nearest_threat(threats, square, &threat);
        if (distance > farthest) {
            farthest = distance;
            best = square;
        }
    }

    ric_flood_clear(flood);

    return best;
}

uint32_t ric_grid_flee(const ric_grid *grid, uint32_t *scratch, ric_square from, const ric_threats *threats,
                       ric_square *steps, uint32_t max_steps)
{
    if (!ric_on_grid(grid, from) || threats->count == 0) {
        return 0;
    }

    uint32_t lookahead = threats->lookahead > max_steps ? threats->lookahead : max_steps;
    ric_square refuge = from;

    if (!straight_refuge(grid, threats, lookahead, &refuge)) {
        ric_flood flood;
        ric_flood_start(&flood, grid, scratch, from);
        refuge = best_refuge(&flood, threats, lookahead);
    }

    ric_goal goal = {{refuge, refuge}, 0};

    return ric_grid_route(grid, scratch, from, &goal, steps, max_steps);
}
