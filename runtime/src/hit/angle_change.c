/* Gaining an angle without a grid.

   The angles lie on a line, with the rear at both ends:

       rear, outside flank, outside, frontal, inside, inside flank, rear

   A step moves one place toward its side. A full move goes to that side's flank, and from there to the rear. The
   defender's grip may contest a move that ends on a side: a buckler makes the outside hard to reach. */
#include "hit/fighter_state.h"

enum {
    FLANK_PLACE = 2,
    REAR_PLACE = 3
};

/* Places count from frontal, and the outside is negative. */
static int place_of(ric_angle angle)
{
    static const int8_t places[RIC_ANGLE_COUNT] = {
        [RIC_ANGLE_INSIDE] = 1,
        [RIC_ANGLE_OUTSIDE] = -1,
        [RIC_ANGLE_INSIDE_FLANK] = FLANK_PLACE,
        [RIC_ANGLE_OUTSIDE_FLANK] = -FLANK_PLACE,
    };

    return places[angle];
}

static ric_angle angle_at(int place)
{
    static const uint8_t angles[] = {RIC_ANGLE_REAR,   RIC_ANGLE_OUTSIDE_FLANK, RIC_ANGLE_OUTSIDE, RIC_ANGLE_FRONTAL,
                                     RIC_ANGLE_INSIDE, RIC_ANGLE_INSIDE_FLANK,  RIC_ANGLE_REAR};

    return (ric_angle)angles[place + REAR_PLACE];
}

/* `either` keeps going the way it has started. From the front it takes the side that is less contested, and with
   nothing to choose between them the outside, away from the weapon. */
static bool goes_inside(const ric_action_row *action, const ric_contest_row *contest, int place)
{
    if (action->angle_toward != RIC_TOWARD_EITHER) {
        return action->angle_toward == RIC_TOWARD_INSIDE;
    }

    return place != 0 ? place > 0 : contest->inside < contest->outside;
}

static bool is_resisted(const ric_dice *dice, ric_factor resistance)
{
    uint32_t weights[] = {resistance, RIC_ONE - resistance};
    ric_lots lots = {.form = RIC_LOTS_LISTED, .bound = RIC_ONE, .about = weights};

    return ric_choose(dice, &lots) == 0;
}

ric_angle ric_contest_angle(const ric_pack *pack, const ric_fighter *defender, ric_id technique, ric_angle angle,
                            const ric_dice *dice)
{
    if (technique > pack->counts[RIC_KIND_TECHNIQUE] || (unsigned)angle >= RIC_ANGLE_REAR) {
        return angle;
    }

    const ric_action_row *action = &RIC_ROWS(pack, actions)[technique];
    const ric_contest_row *contest = &RIC_ROWS(pack, contests)[defender->down ? 0 : ric_grip_held(pack, defender)];

    if (action->angle_toward == RIC_TOWARD_NONE) {
        return angle;
    }

    bool inside = goes_inside(action, contest, place_of(angle));
    int sign = inside ? 1 : -1;
    int progress = place_of(angle) * sign + 1;
    ric_factor resistance = inside ? contest->inside : contest->outside;

    if (action->angle_full && progress < FLANK_PLACE) {
        progress = FLANK_PLACE;
    }

    if (progress > 0 && resistance != 0 && dice != NULL && is_resisted(dice, resistance)) {
        return angle;
    }

    return angle_at(progress * sign);
}

ric_angle ric_change_angle(const ric_pack *pack, const ric_fighter *defender, ric_id technique, ric_angle angle,
                           ric_rng *rng)
{
    ric_dice dice = {rng, NULL};

    return ric_contest_angle(pack, defender, technique, angle, rng != NULL ? &dice : NULL);
}
