/* Fleeing. A mover that only ever takes the step that gains most ends in a corner, and stays there while its pursuer
   walks up. So it judges where it could be some steps from now, and accepts losing ground on the way there. */
#include "grid/flood.h"

/* Returns the squared distance to the nearest threat, and gives its square. */
static uint32_t nearest_threat(const ric_grid *grid, const ric_threats *threats, ric_square from, ric_square *threat)
{
    ric_rect body = ric_body_at(grid, from);
    uint32_t least = UINT32_MAX;

    for (uint32_t i = 0; i < threats->count; i++) {
        ric_square near_side = ric_is_large(grid) ? ric_nearest_in_area(&body, threats->squares[i]) : from;
        uint32_t distance = ric_distance_squared(near_side, threats->squares[i]);
        if (distance < least) {
            least = distance;
            *threat = threats->squares[i];
        }
    }

    return least;
}

/* Gives the end of a run straight away from the nearest threat, if it is open all the way and gains ground. A run that
   ends nearer to another threat will not do, or the mover would go back and forth between the two. */
static bool straight_refuge(const ric_grid *grid, const ric_threats *threats, uint32_t lookahead, ric_square *at)
{
    ric_square threat = *at;
    uint32_t distance = nearest_threat(grid, threats, *at, &threat);
    ric_rect body = ric_body_at(grid, *at);
    ric_direction away = ric_direction_to(threat, ric_is_large(grid) ? ric_nearest_in_area(&body, threat) : *at);

    for (uint32_t i = 0; i < lookahead; i++) {
        if (!ric_grid_can_step(grid, *at, away)) {
            return false;
        }

        *at = ric_stepped(*at, away);
        if (ric_has_costs(grid) && ric_weigh_square(grid, *at, *at) > 1) {
            return false;
        }
    }

    ric_square next_threat = threat;

    return nearest_threat(grid, threats, *at, &next_threat) > distance && ric_same_square(next_threat, threat);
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
        uint32_t distance = nearest_threat(flood->grid, threats, square, &threat);
        if (distance > farthest && ric_flood_affords(flood, square, lookahead)) {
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

    ric_goal goal = {.area = {refuge, refuge}};

    return ric_grid_route(grid, scratch, from, &goal, steps, max_steps);
}
