#include "grid/course.h"

#include "grid/footing.h"

/* A large mover is in an area as soon as any of it is. But one that is sent to a square goes to that very square, if it
   fits there. */
static void widen_aim(ric_course *course, const ric_goal *goal)
{
    const ric_grid *grid = course->grid;
    ric_rect *aim = &course->aim;
    if (goal->within == 0 && ric_same_square(aim->from, aim->to) && ric_body_fits(grid, aim->from, grid->solid)) {
        return;
    }

    aim->from.x = ric_clamp_coordinate(aim->from.x - (grid->size - 1), 0, grid->width);
    aim->from.y = ric_clamp_coordinate(aim->from.y - (grid->size - 1), 0, grid->height);
}

bool ric_set_course(ric_course *course, const ric_grid *grid, const ric_goal *goal)
{
    ric_rect *area = &course->area;
    *area = goal->area;
    ric_grow_area(grid, area, 0);

    course->grid = grid;
    course->aim = *area;
    if (ric_is_large(grid)) {
        widen_aim(course, goal);
    }

    course->ends = course->aim;
    ric_grow_area(grid, &course->ends, goal->within > 0);
    course->near_enough = (uint32_t)goal->within * (goal->within + 2U);
    course->in_sight = goal->in_sight;

    return area->from.x <= area->to.x && area->from.y <= area->to.y;
}

uint32_t ric_gap_to_aim(const ric_course *course, ric_square at)
{
    return ric_gap(at, ric_nearest_in_area(&course->aim, at));
}

bool ric_has_arrived(const ric_course *course, ric_square at)
{
    bool is_near = ric_gap_to_aim(course, at) <= course->near_enough;
    if (!is_near || !course->in_sight) {
        return is_near;
    }

    if (ric_is_large(course->grid)) {
        ric_rect body = ric_body_at(course->grid, at);
        at = ric_nearest_in_area(&body, course->area.from);
    }

    return ric_grid_can_see(course->grid, at, ric_nearest_in_area(&course->area, at));
}
