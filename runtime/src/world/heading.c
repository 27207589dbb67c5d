/* Each way turns an anchor into a heading:

       toward                  a route to it, which stops beside a unit or else in sight of it
       away                    flight for a unit that walks by itself, and otherwise a straight line
       around                  a straight line, sideways to it
       front, flank, behind    a route to that side of a unit; a place has no sides, so there they mean `toward`
       random, north...        a straight line, which needs no anchor */
#include "world/heading.h"

#include "world/side.h"
#include "world/stage.h"

enum {
    QUARTER_TURN = 2,
    HALF_TURN = 4,

    /* Three eighths at a time passes through all eight directions, without favoring a neighbor of the first. */
    SCATTERED_TURN = 3
};

static void head_straight(ric_direction direction, ric_heading *to)
{
    to->form = direction != RIC_DIRECTION_NONE ? RIC_HEADING_STRAIGHT : RIC_HEADING_NOWHERE;
    to->direction = direction;
}

static void head_for(ric_rect area, uint32_t within, ric_heading *to)
{
    to->form = RIC_HEADING_ROUTE;
    to->goal = (ric_goal){.area = area, .within = (uint16_t)within};
}

static ric_square square_of_mover(const ric_deed *deed)
{
    return deed->view.world->units[deed->unit].at;
}

/* To the mover, from the center of a unit or the nearest square of a place. */
static ric_direction direction_from(const ric_anchor *anchor, const ric_deed *deed)
{
    ric_rect mover = ric_footprint_of(&deed->view.world->units[deed->unit]);
    ric_rect from = anchor->unit != 0 ? anchor->area : ric_lone_square(ric_line_between(anchor->area, mover).from);

    return ric_direction_to(ric_center_of(from), ric_center_of(mover));
}

/* The first direction in which the mover can step, turning by `eighths` after each that is closed. */
static ric_direction first_open_direction(const ric_deed *deed, ric_direction direction, int eighths)
{
    ric_grid grid = ric_grid_for(deed->view.world, deed->unit);

    for (int tries = 0; tries < 8 && !ric_grid_can_step(&grid, square_of_mover(deed), direction); tries++) {
        direction = ric_turn(direction, eighths);
    }

    return direction;
}

static ric_direction random_direction(const ric_deed *deed)
{
    ric_lots lots = {.form = RIC_LOTS_EVEN, .bound = 8};

    return (ric_direction)(RIC_DIRECTION_NORTH + ric_choose_for_view(&deed->view, 0, lots));
}

static void head_toward(const ric_deed *deed, const ric_anchor *anchor, ric_heading *to)
{
    uint32_t distance = ric_distance_to_keep(deed);
    uint32_t beside_a_unit = anchor->unit != 0 ? 1 : 0;

    head_for(anchor->area, distance != 0 ? distance : beside_a_unit, to);
    to->goal.in_sight = anchor->unit != 0;
}

static void head_away(const ric_deed *deed, const ric_anchor *anchor, ric_heading *to)
{
    if (ric_is_own_move(deed) && deed->effect->op == RIC_EFFECT_MOVE) {
        to->form = RIC_HEADING_FLIGHT;
        to->threat = ric_nearest_in_area(&anchor->area, square_of_mover(deed));
    } else {
        head_straight(direction_from(anchor, deed), to);
    }
}

/* Clockwise if that is open, and otherwise back the other way. */
static void head_around(const ric_deed *deed, const ric_anchor *anchor, ric_heading *to)
{
    ric_direction clockwise = ric_turn(direction_from(anchor, deed), QUARTER_TURN);

    head_straight(first_open_direction(deed, clockwise, HALF_TURN), to);
}

static void head_for_side(const ric_deed *deed, const ric_anchor *anchor, const ric_dice *dice, ric_heading *to)
{
    ric_square spot = ric_spot_at_side(deed, anchor->unit, dice);

    head_for((ric_rect){spot, spot}, 0, to);
}

void ric_find_heading(const ric_deed *deed, const ric_dice *dice, ric_heading *to)
{
    uint32_t way = deed->effect->id;
    ric_anchor anchor;

    if (way > RIC_WAY_COMPASS) {
        head_straight((ric_direction)(way - RIC_WAY_COMPASS), to);
    } else if (RIC_HAS(WANDERING) && way == RIC_WAY_RANDOM) {
        head_straight(first_open_direction(deed, random_direction(deed), SCATTERED_TURN), to);
    } else if (!ric_find_anchor(deed, &anchor)) {
        to->form = RIC_HEADING_NOWHERE;
    } else if (RIC_HAS(FLIGHT) && way == RIC_WAY_AWAY) {
        head_away(deed, &anchor, to);
    } else if (RIC_HAS(FLANKING) && way == RIC_WAY_AROUND) {
        head_around(deed, &anchor, to);
    } else if (RIC_HAS(FLANKING) && way != RIC_WAY_TOWARD && anchor.unit != 0) {
        head_for_side(deed, &anchor, dice, to);
    } else {
        head_toward(deed, &anchor, to);
    }
}

ric_direction ric_facing_after_turn(const ric_deed *deed)
{
    uint32_t way = deed->effect->id;
    ric_anchor anchor;

    if (way > RIC_WAY_COMPASS) {
        return (ric_direction)(way - RIC_WAY_COMPASS);
    }
    if (way == RIC_WAY_RANDOM) {
        return random_direction(deed);
    }
    if (way == RIC_WAY_TOWARD && deed->order->facing != RIC_DIRECTION_NONE && ric_is_own_move(deed)) {
        return (ric_direction)deed->order->facing;
    }
    if (!ric_find_anchor(deed, &anchor)) {
        return RIC_DIRECTION_NONE;
    }
    if (way == RIC_WAY_ALIKE) {
        return (ric_direction)deed->view.world->units[anchor.unit].facing;
    }

    ric_direction away = direction_from(&anchor, deed);

    return way == RIC_WAY_AWAY ? away : ric_turn(away, HALF_TURN);
}
