#include "expand/factors.h"

#include <stdlib.h>

/* Heights are worked out in these units. The bands are the thirds of 0 to 1, so tripling a height makes each 1 tall. */
enum {
    PLACES = 14
};
#define UNIT INT64_C(100000000000000)

static int64_t units_of(const value *number)
{
    return number != NULL ? ric_decimal_units(number->number, PLACES) : 0;
}

/* How much of a band lies between two heights. */
static int64_t overlap(int band, int64_t bottom, int64_t top)
{
    int64_t from = 3 * bottom > band * UNIT ? 3 * bottom : band * UNIT;
    int64_t to = 3 * top < (band + 1) * UNIT ? 3 * top : (band + 1) * UNIT;

    return to > from ? to - from : 0;
}

static int64_t aim_at_band(const compiler *c, const value *height, int band)
{
    static const key *const by_distance[] = {KEY_OF(aim_rule, target), KEY_OF(aim_rule, neighbor),
                                             KEY_OF(aim_rule, opposite)};
    static const key *const by_band[] = {
        [RIC_HEIGHT_LOW] = KEY_OF(band, low),
        [RIC_HEIGHT_MID] = KEY_OF(band, mid),
        [RIC_HEIGHT_HIGH] = KEY_OF(band, high),
    };

    if (height == NULL) {
        return UNIT;
    }

    if (height->form->type == KEY_WORD) {
        return units_of(ric_field_of(FIELD(c->rules, rules, aim), by_distance[abs((int)height->integer - band)]));
    }

    if (height->form->record == &ric_band_record) {
        return units_of(ric_field_of(height, by_band[band]));
    }

    int64_t center = units_of(FIELD(height, spread, center));
    int64_t spread = units_of(FIELD(height, spread, spread));
    int64_t reached = overlap(band, center - spread, center + spread);
    int64_t least = units_of(RULE_OF(c, aim, floor));

    return reached > least ? reached : least;
}

/* Only the ratios of the bands matter, and scaling the largest to 1 leaves the most room for the other factors. */
void ric_aim_by_band(const compiler *c, const value *height, ric_fraction aim[RIC_HEIGHT_COUNT])
{
    int64_t bands[RIC_HEIGHT_COUNT];
    int64_t largest = 1;

    for (int band = 0; band < RIC_HEIGHT_COUNT; band++) {
        bands[band] = aim_at_band(c, height, band);
        largest = bands[band] > largest ? bands[band] : largest;
    }

    for (int band = 0; band < RIC_HEIGHT_COUNT; band++) {
        aim[band] = (ric_fraction)ric_binary_ratio((uint64_t)bands[band], (uint64_t)largest, RIC_FRACTION_BITS);
    }
}

static ric_fraction guard_on_band(const compiler *c, const value *guard, int band)
{
    const ric_fraction whole = 1u << RIC_FRACTION_BITS;
    const value *height = FIELD(guard, guard, height);

    if (height == NULL) {
        return whole;
    }

    ric_fraction covered = ric_decimal_binary(RULE_OF(c, guard, covered)->number, RIC_FRACTION_BITS);

    if (height->form->type == KEY_RECORD) {
        int64_t part_covered =
            overlap(band, units_of(FIELD(height, covered_range, min)), units_of(FIELD(height, covered_range, max)));
        uint64_t fraction = ric_binary_ratio((uint64_t)part_covered, UNIT, RIC_FRACTION_BITS);

        return whole - (ric_fraction)(((whole - covered) * fraction + whole - 1) >> RIC_FRACTION_BITS);
    }

    int distance = abs((int)height->integer - band);

    if (distance == 1 && integer_of(FIELD(guard, guard, covers_adjacent)) != 0) {
        return ric_decimal_binary(RULE_OF(c, guard, adjacent)->number, RIC_FRACTION_BITS);
    }

    return distance == 0 ? covered : whole;
}

void ric_guard_by_band(const compiler *c, const value *guard, ric_fraction through[RIC_HEIGHT_COUNT])
{
    for (int band = 0; band < RIC_HEIGHT_COUNT; band++) {
        through[band] = guard_on_band(c, guard, band);
    }
}

const value *ric_access_cell(const compiler *c, part_facing faces, ric_side side, ric_angle angle)
{
    static const key *const rows[FACING_COUNT] = {
        [FACING_ANY] = KEY_OF(access_rule, any),     [FACING_FRONT] = KEY_OF(access_rule, front),
        [FACING_BACK] = KEY_OF(access_rule, back),   [FACING_OUTER] = KEY_OF(access_rule, outer),
        [FACING_INNER] = KEY_OF(access_rule, inner),
    };
    static const key *const columns[RIC_ANGLE_COUNT] = {
        [RIC_ANGLE_FRONTAL] = KEY_OF(by_angle, frontal),     [RIC_ANGLE_INSIDE] = KEY_OF(by_angle, oblique),
        [RIC_ANGLE_OUTSIDE] = KEY_OF(by_angle, oblique),     [RIC_ANGLE_INSIDE_FLANK] = KEY_OF(by_angle, flank),
        [RIC_ANGLE_OUTSIDE_FLANK] = KEY_OF(by_angle, flank), [RIC_ANGLE_REAR] = KEY_OF(by_angle, rear),
    };

    if (angle == RIC_ANGLE_NONE) {
        return NULL;
    }

    const value *cell = ric_field_of(ric_field_of(FIELD(c->rules, rules, access), rows[faces]), columns[angle]);
    ric_side attacker = angle == RIC_ANGLE_INSIDE || angle == RIC_ANGLE_INSIDE_FLANK ? RIC_SIDE_RIGHT : RIC_SIDE_LEFT;

    if (cell->form->type != KEY_RECORD) {
        return cell;
    }

    return side == RIC_SIDE_NONE || side == attacker ? FIELD(cell, near_far, near) : FIELD(cell, near_far, far);
}
