#include "ricasso/grid.h"
#include "support/suite.h"

#include <math.h>

#define DEGREES_PER_RADIAN (45 / atan(1))

/* Far below the gap between any two bearings here, and far above the error of atan2. */
#define SLACK 1e-9

static const ric_square center = {60, 60};

/* Clockwise from the facing, from -180 to 180. */
static double bearing(int east, int south, ric_direction facing)
{
    return remainder(atan2(east, -south) * DEGREES_PER_RADIAN - 45.0 * (facing - RIC_DIRECTION_NORTH), 360);
}

static ric_arc arc_at(double degrees)
{
    static const ric_arc arcs[] = {RIC_ARC_FRONT, RIC_ARC_FLANK, RIC_ARC_DEEP_FLANK, RIC_ARC_BACKSTAB};

    return arcs[(int)(fmax(fabs(degrees) - SLACK, 0) / 45)];
}

static ric_angle angle_at(double degrees_toward_main_hand)
{
    switch (lround(degrees_toward_main_hand / 45)) {
    case 0:
        return RIC_ANGLE_FRONTAL;
    case 1:
        return RIC_ANGLE_INSIDE;
    case 2:
        return RIC_ANGLE_INSIDE_FLANK;
    case -1:
        return RIC_ANGLE_OUTSIDE;
    case -2:
        return RIC_ANGLE_OUTSIDE_FLANK;
    default:
        return RIC_ANGLE_REAR;
    }
}

START_TEST(arcs_and_angles_agree_with_trigonometry)
{
    ric_direction facing = (ric_direction)_i;

    for (int south = -50; south <= 50; south++) {
        for (int east = -50; east <= 50; east++) {
            ric_square attacker = {(int16_t)(center.x + east), (int16_t)(center.y + south)};
            double degrees = bearing(east, south, facing);
            bool agrees = ric_arc_of(center, facing, attacker) == arc_at(degrees) &&
                          ric_angle_of(center, facing, false, attacker) == angle_at(degrees) &&
                          ric_angle_of(center, facing, true, attacker) == angle_at(-degrees) &&
                          ric_direction_to(center, attacker) == ric_turn(facing, (int)lround(degrees / 45));
            if (!agrees && (east != 0 || south != 0)) {
                ck_abort_msg("facing %d, offset %d,%d", facing, east, south);
            }
        }
    }
}
END_TEST

START_TEST(a_blow_to_the_face_is_front)
{
    ric_square north = {60, 59};
    ric_square east = {61, 60};

    ck_assert_int_eq(ric_arc_of(center, RIC_DIRECTION_NORTH, north), RIC_ARC_FRONT);
    ck_assert_int_eq(ric_arc_of(center, RIC_DIRECTION_SOUTH, north), RIC_ARC_BACKSTAB);
    ck_assert_int_eq(ric_angle_of(center, RIC_DIRECTION_NORTH, false, east), RIC_ANGLE_INSIDE_FLANK);
}
END_TEST

START_TEST(no_facing_or_no_offset_has_no_arc)
{
    ric_square other = {0, 0};

    ck_assert_int_eq(ric_arc_of(center, RIC_DIRECTION_NORTH, center), RIC_ARC_NONE);
    ck_assert_int_eq(ric_arc_of(center, RIC_DIRECTION_NONE, other), RIC_ARC_NONE);
    ck_assert_int_eq(ric_angle_of(center, RIC_DIRECTION_NORTH, false, center), RIC_ANGLE_NONE);
    ck_assert_int_eq(ric_angle_of(center, (ric_direction)9, false, other), RIC_ANGLE_NONE);
    ck_assert_int_eq(ric_direction_to(center, center), RIC_DIRECTION_NONE);
    ck_assert_int_eq(ric_turn(RIC_DIRECTION_NONE, 1), RIC_DIRECTION_NONE);
    ck_assert_int_eq(ric_neighbor(center, (ric_direction)9).x, center.x);
}
END_TEST

START_TEST(distance_is_euclidean_rounded_down)
{
    ric_square corner = {0, 0};

    for (int y = 0; y <= INT16_MAX; y += y < 200 ? 1 : 4651) {
        for (int x = 0; x <= INT16_MAX; x += x < 200 ? 1 : 97) {
            if (ric_distance(corner, (ric_square){(int16_t)x, (int16_t)y}) != (uint32_t)sqrt(1.0 * x * x + y * y)) {
                ck_abort_msg("offset %d,%d", x, y);
            }
        }
    }

    ck_assert_uint_eq(ric_distance((ric_square){INT16_MAX, INT16_MAX}, corner), 46339);
    ck_assert_int_eq(ric_direction_to(corner, (ric_square){INT16_MAX, INT16_MAX}), RIC_DIRECTION_SOUTHEAST);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, arcs_and_angles_agree_with_trigonometry, RIC_DIRECTION_NORTH,
                        RIC_DIRECTION_NORTHWEST + 1);
    tcase_add_test(tests, a_blow_to_the_face_is_front);
    tcase_add_test(tests, no_facing_or_no_offset_has_no_arc);
    tcase_add_test(tests, distance_is_euclidean_rounded_down);
}
