/* A zone's spots lie `spacing` apart in both directions, centered in the zone. Its front is the edge toward the nearest
   zone of another team; with none, or one that has the same middle, it is the north. */
#include "expand/formation.h"

#include <stdlib.h>

/* In half squares, so that the middle of any zone is exact. */
typedef struct half_point {
    int32_t x;
    int32_t y;
} half_point;

static half_point middle_of(const zone_plan *zone)
{
    return (half_point){zone->squares.from.x + zone->squares.to.x, zone->squares.from.y + zone->squares.to.y};
}

static half_point offset_to_enemy(const formation_plan *plan, const zone_plan *zone)
{
    half_point nearest = {0, 0};
    int32_t least = INT32_MAX;

    for (const zone_plan *other = plan->zones; other < plan->zones + plan->count; other++) {
        half_point offset = {middle_of(other).x - middle_of(zone).x, middle_of(other).y - middle_of(zone).y};
        int32_t gap = offset.x * offset.x + offset.y * offset.y;

        if (other->side != zone->side && gap < least) {
            least = gap;
            nearest = offset;
        }
    }

    return nearest;
}

/* The spots along one axis. */
typedef struct spot_run {
    int32_t first;
    int32_t last;
    int32_t count;
} spot_run;

static spot_run spots_between(int32_t from, int32_t to, int32_t spacing)
{
    int32_t first = from + (to - from) % spacing / 2;
    int32_t gaps = (to - from) / spacing;

    return (spot_run){first, first + gaps * spacing, gaps + 1};
}

static void draw_up_ranks(zone_plan *zone, half_point ahead)
{
    ric_zone_row *row = &zone->row;
    spot_run columns = spots_between(zone->squares.from.x, zone->squares.to.x, row->spacing);
    spot_run rows = spots_between(zone->squares.from.y, zone->squares.to.y, row->spacing);
    bool sideways = abs(ahead.x) > abs(ahead.y);
    int32_t back = (sideways ? ahead.x : ahead.y) > 0 ? -1 : 1;

    row->back_x = sideways ? back * row->spacing : 0;
    row->back_y = sideways ? 0 : back * row->spacing;
    row->ranks = sideways ? columns.count : rows.count;
    row->files = sideways ? rows.count : columns.count;

    /* The corner from which both ranks and files lead into the zone. */
    row->x = row->back_x - row->back_y > 0 ? columns.first : columns.last;
    row->y = row->back_x + row->back_y > 0 ? rows.first : rows.last;

    half_point middle = middle_of(zone);
    row->lead = back * (sideways ? 2 * row->x - middle.x - ahead.x : 2 * row->y - middle.y - ahead.y) / 2;
}

static formation_plan *plan_formation(compiler *c, const value *teams)
{
    formation_plan *plan = NEW(c->memory, formation_plan);
    size_t total = 0;

    FOR_EACH_ITEM (side, teams) {
        total += count_of(FIELD(side, side, zones));
    }

    plan->zones = NEW_ARRAY(c->memory, zone_plan, total);

    FOR_EACH_ITEM (side, teams) {
        const value *zones = FIELD(side, side, zones);
        int32_t spacing = (int32_t)integer_of(FIELD_OR_DEFAULT(c, side, side, spacing));

        for (uint32_t i = 0; i < count_of(zones); i++) {
            zone_plan *zone = &plan->zones[plan->count++];
            *zone = (zone_plan){side, zones->items[i], .row = {.share = i, .shares = zones->count, .spacing = spacing}};
            ric_squares_between(FIELD(zone->written, zone, from), FIELD(zone->written, zone, to), &zone->squares);
        }
    }

    for (uint32_t i = 0; i < plan->count; i++) {
        draw_up_ranks(&plan->zones[i], offset_to_enemy(plan, &plan->zones[i]));
    }

    return plan;
}

void ric_expand_formations(compiler *c)
{
    FOR_EACH_DEFINITION (formation, c, &ric_formation_kind) {
        const value *teams = formation->broken ? NULL : FIELD(formation->value, formation, teams);

        if (count_of(teams) > MAX_FORMATION_TEAMS) {
            ric_report_once(c, CODE_OUT_OF_RANGE, ric_place_of(teams),
                            "a formation has at most %d teams, and this has %u", MAX_FORMATION_TEAMS, teams->count);
        } else if (teams != NULL) {
            formation->expanded = plan_formation(c, teams);
        }
    }
}

const formation_plan *ric_formation_of(const value *scene)
{
    const value *named = FIELD(scene, scene, formation);

    return named != NULL ? named->target->expanded : NULL;
}

const zone_plan *ric_zone_of(const formation_plan *plan, const value *unit)
{
    const value *team = UNIT_FIELD(unit, team);

    for (uint32_t i = 0; team != NULL && i < plan->count; i++) {
        if (plan->zones[i].side->index->target == team->target) {
            return &plan->zones[i];
        }
    }

    return NULL;
}

ric_square ric_home_square(const value *scene, const value *unit)
{
    if (HAS_FIELD(unit, unit, at)) {
        return ric_square_of(FIELD(unit, unit, at));
    }

    const ric_zone_row *row = &ric_zone_of(ric_formation_of(scene), unit)->row;

    return ric_square_of_spot(row, (row->ranks - 1) / 2, (row->files - 1) / 2);
}

bool ric_is_spot_of(const zone_plan *zone, ric_square square)
{
    const ric_rect *squares = &zone->squares;

    return square.x >= squares->from.x && square.x <= squares->to.x && square.y >= squares->from.y &&
           square.y <= squares->to.y && (square.x - zone->row.x) % zone->row.spacing == 0 &&
           (square.y - zone->row.y) % zone->row.spacing == 0;
}
