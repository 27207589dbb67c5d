/* Only the last square that a blow crosses gives cover, so a wall shelters whoever is behind it, and not whoever shoots
   over it. A blow that comes exactly through a corner crosses neither square beside it; but if both give cover, it
   meets the lesser, as sight is stopped by a seam. */
#include "world/cover.h"

static const ric_factor *cover_at(const ric_world *world, ric_square square)
{
    return RIC_ROWS(world->pack, terrain)[ric_world_terrain(world, square)].cover;
}

void ric_take_cover(const ric_view *view, ric_blow *blow)
{
    const ric_world *world = view->world;
    ric_reach_line line = ric_line_between_roles(view);
    ric_square squares[3];
    uint32_t count = ric_line_approach(line.from, line.to, squares);

    for (int height = 0; count > 0 && height < RIC_HEIGHT_COUNT; height++) {
        ric_factor ahead = ric_same_square(squares[0], line.from) ? 0 : cover_at(world, squares[0])[height];
        ric_factor seam = 0;

        if (count > 1) {
            ric_factor one_side = cover_at(world, squares[1])[height];
            ric_factor other_side = cover_at(world, squares[2])[height];
            seam = one_side < other_side ? one_side : other_side;
        }

        blow->hidden[height] = ahead > seam ? ahead : seam;
    }
}
