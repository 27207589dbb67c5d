/* A scene's formation must lie on its map, and have a spot for each unit with no `at`, whatever the seed. Walls and
   units with an `at` take spots away. Where zones overlap, those that fill earlier may take all the spots they share.
 */
#include "expand/formation.h"
#include "check/check.h"
#include "expand/world.h"
#include "resolve/world_values.h"

typedef struct formation_check {
    compiler *c;
    const definition *scene;
    const scene_map *map;
    const formation_plan *plan;
    hash_map taken;  /* the squares of units with an `at` */
    uint32_t *dealt; /* the units that each zone gets */
    uint32_t total;
} formation_check;

static const char *formation_name(const formation_check *check)
{
    return FIELD(check->scene->value, scene, formation)->target->id->text;
}

static void report_no_zone(const formation_check *check, const value *unit)
{
    compiler *c = check->c;
    const value *team = UNIT_FIELD(unit, team);
    diagnostic *error = ric_report_once(c, CODE_NO_ZONE, ric_place_of(unit), "formation '%s' has no zone for '%s'",
                                        formation_name(check), label_of(unit)->text);

    if (team != NULL) {
        ric_add_hint(c, error, "give it an 'at', or give the formation team '%s'", team->target->id->text);
    } else {
        ric_add_hint(c, error, "give it an 'at', or one of the formation's teams");
    }
}

/* Each team's first zone counts all of its units for now. */
static void count_unit(formation_check *check, const value *unit)
{
    bool on_stage = integer_of(FIELD(unit, unit, offstage)) == 0;

    if (HAS_FIELD(unit, unit, at)) {
        ric_square at = ric_square_of(FIELD(unit, unit, at));
        ric_map_slot(check->c->memory, &check->taken, ric_hash_pair((uint64_t)at.x, (uint64_t)at.y))->number +=
            on_stage;
        return;
    }
    if (FIELD(unit, unit, creature)->target->broken) {
        return;
    }

    const zone_plan *zone = ric_zone_of(check->plan, unit);
    if (zone == NULL) {
        report_no_zone(check, unit);
    } else {
        check->dealt[zone - check->plan->zones] += on_stage;
        check->total += on_stage;
    }
}

static void deal_units(formation_check *check)
{
    uint32_t of_team = 0;

    FOR_EACH_ITEM (unit, FIELD(check->scene->value, scene, units)) {
        count_unit(check, unit);
    }

    for (uint32_t i = 0; i < check->plan->count; i++) {
        const ric_zone_row *row = &check->plan->zones[i].row;

        of_team = row->share == 0 ? check->dealt[i] : of_team;
        check->dealt[i] = (of_team + row->shares - 1 - row->share) / row->shares;
    }
}

static bool is_open(const formation_check *check, ric_square square)
{
    const definition *terrain = ric_terrain_at(check->c, check->map, (uint32_t)square.x, (uint32_t)square.y);

    return (terrain == NULL || integer_of(FIELD(terrain->value, terrain, solid)) == 0) &&
           ric_map_find(&check->taken, ric_hash_pair((uint64_t)square.x, (uint64_t)square.y)).number == 0;
}

/* The spots that are sure to be free, counted only until there are enough for everyone. */
static uint32_t room_in_zone(const formation_check *check, uint32_t index)
{
    const ric_zone_row *row = &check->plan->zones[index].row;
    uint32_t shared[MAX_FORMATION_TEAMS * MAX_TEAM_ZONES] = {0};
    uint32_t open = 0;
    uint32_t lost = 0;

    for (int32_t spot = 0; spot < row->ranks * row->files && open < check->total; spot++) {
        ric_square square = ric_square_of_spot(row, spot / row->files, spot % row->files);
        if (!is_open(check, square)) {
            continue;
        }

        open++;
        for (uint32_t earlier = 0; earlier < index; earlier++) {
            lost += ric_is_spot_of(&check->plan->zones[earlier], square) && shared[earlier]++ < check->dealt[earlier];
        }
    }

    return open > lost ? open - lost : 0;
}

static void check_zone(const formation_check *check, uint32_t index)
{
    compiler *c = check->c;
    const zone_plan *zone = &check->plan->zones[index];
    const char *scene = check->scene->id->text;
    place named = ric_place_of(FIELD(check->scene->value, scene, formation));
    diagnostic *error = NULL;

    if ((uint32_t)zone->squares.to.x >= check->map->width || (uint32_t)zone->squares.to.y >= check->map->height) {
        error =
            ric_report(c, CODE_OFF_MAP, named,
                       "formation '%s' reaches [%d, %d], off the map of scene '%s', which runs from [0, 0] to [%u, %u]",
                       formation_name(check), zone->squares.to.x, zone->squares.to.y, scene, check->map->width - 1,
                       check->map->height - 1);
    } else if (check->dealt[index] > 0 && room_in_zone(check, index) < check->dealt[index]) {
        error = ric_report(c, CODE_ZONE_TOO_SMALL, named, "scene '%s' puts %u of team '%s' in a zone with room for %u",
                           scene, check->dealt[index], label_of(zone->side)->text, room_in_zone(check, index));
        ric_add_hint(c, error, "make the zone larger%s; walls, units with an 'at' and overlapping zones all take room",
                     zone->row.spacing > 1 ? ", or its 'spacing' smaller" : "");
    }

    ric_add_note(c, error, ric_place_of(zone->written), "this is the zone");
}

static void check_formation(compiler *c, const definition *scene, const formation_plan *plan)
{
    formation_check check = {c, scene, scene->expanded, plan, .dealt = NEW_ARRAY(c->memory, uint32_t, plan->count)};

    deal_units(&check);
    for (uint32_t i = 0; i < plan->count; i++) {
        check_zone(&check, i);
    }

    ric_map_free(c->memory, &check.taken);
}

static void require_squares(compiler *c, const definition *scene)
{
    FOR_EACH_ITEM (unit, FIELD(scene->value, scene, units)) {
        if (!HAS_FIELD(unit, unit, at)) {
            diagnostic *error = ric_report_once(c, CODE_MISSING_KEY, ric_place_of(unit), "a unit needs 'at'");
            ric_add_hint(c, error, "give it a square, or give scene '%s' a 'formation'", scene->id->text);
        }
    }
}

void ric_check_formations(compiler *c)
{
    FOR_EACH_DEFINITION (scene, c, &ric_scene_kind) {
        if (scene->broken) {
            continue;
        }

        if (!HAS_FIELD(scene->value, scene, formation)) {
            require_squares(c, scene);
        } else if (ric_formation_of(scene->value) != NULL && scene->expanded != NULL) {
            check_formation(c, scene, ric_formation_of(scene->value));
        }
    }
}
