/* A scene's formation must lie on its map, and have a spot for each unit with no `at`, whatever the seed. Walls and
   units with an `at` take spots away. Where zones overlap, those that fill earlier may take all the spots they share.
   A large unit needs a spot with all of its squares open, and may stand in the way of several. */
#include "expand/formation.h"
#include "check/check.h"
#include "expand/world.h"
#include "resolve/world_values.h"

/* The units that one zone gets. */
typedef struct zone_share {
    uint32_t count;
    uint32_t by_size[RIC_MAX_SIZE + 1];
    uint32_t of_team; /* in a team's first zone, how many have been dealt to all of them */
} zone_share;

typedef struct formation_check {
    compiler *c;
    const definition *scene;
    const scene_map *map;
    const formation_plan *plan;
    hash_map taken; /* the squares of units with an `at` */
    zone_share *dealt;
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

static void deal_unit(formation_check *check, const value *unit)
{
    bool on_stage = integer_of(FIELD(unit, unit, offstage)) == 0;
    int size = ric_size_of_unit(unit);

    if (HAS_FIELD(unit, unit, at)) {
        for (int i = 0; on_stage && i < size * size; i++) {
            ric_square at = ric_square_within(ric_square_of(FIELD(unit, unit, at)), size, i);

            ric_map_slot(check->c->memory, &check->taken, ric_hash_pair((uint64_t)at.x, (uint64_t)at.y))->number = 1;
        }

        return;
    }
    if (FIELD(unit, unit, creature)->target->broken) {
        return;
    }

    const zone_plan *zone = ric_zone_of(check->plan, unit);
    if (zone == NULL) {
        report_no_zone(check, unit);
    } else if (on_stage) {
        zone_share *first = &check->dealt[zone - check->plan->zones];
        zone_share *own = &first[first->of_team++ % zone->row.shares];

        own->count++;
        own->by_size[size]++;
        check->total++;
    }
}

static bool is_open(const formation_check *check, ric_square square)
{
    if ((uint32_t)square.x >= check->map->width || (uint32_t)square.y >= check->map->height) {
        return false;
    }

    const definition *terrain = ric_terrain_at(check->c, check->map, (uint32_t)square.x, (uint32_t)square.y);

    return (terrain == NULL || integer_of(FIELD(terrain->value, terrain, solid)) == 0) &&
           ric_map_find(&check->taken, ric_hash_pair((uint64_t)square.x, (uint64_t)square.y)).number == 0;
}

static bool has_room_at(const formation_check *check, ric_square corner, int size)
{
    for (int i = 0; i < size * size; i++) {
        if (!is_open(check, ric_square_within(corner, size, i))) {
            return false;
        }
    }

    return true;
}

/* The most spots of the zone that a unit of size `other` can deny to one of `size`. */
static uint32_t spots_denied(const ric_zone_row *row, int size, int other)
{
    int32_t across = (size - 1) / row->spacing + (other - 1) / row->spacing + 1;

    return (uint32_t)((across < row->ranks ? across : row->ranks) * (across < row->files ? across : row->files));
}

/* So many spots leave one for a unit of this size, wherever the zone's others stand. */
static uint32_t spots_needed(const formation_check *check, uint32_t index, int size)
{
    uint32_t needed = 1;

    for (int other = 1; other <= RIC_MAX_SIZE; other++) {
        uint32_t others = check->dealt[index].by_size[other] - (other == size);

        needed += others * spots_denied(&check->plan->zones[index].row, size, other);
    }

    return needed;
}

/* The spots that are sure to be free for a unit of this size, counted only until there are enough for everyone. */
static uint32_t room_in_zone(const formation_check *check, uint32_t index, int size)
{
    const ric_zone_row *row = &check->plan->zones[index].row;
    uint32_t enough = spots_needed(check, index, size) + check->total;
    uint32_t shared[MAX_FORMATION_TEAMS * MAX_TEAM_ZONES] = {0};
    uint32_t open = 0;
    uint32_t lost = 0;

    for (int32_t spot = 0; spot < row->ranks * row->files && open < enough; spot++) {
        ric_square square = ric_square_of_spot(row, spot / row->files, spot % row->files);
        if (!has_room_at(check, square, size)) {
            continue;
        }

        open++;
        for (uint32_t earlier = 0; earlier < index; earlier++) {
            lost +=
                ric_is_spot_of(&check->plan->zones[earlier], square) && shared[earlier]++ < check->dealt[earlier].count;
        }
    }

    return open > lost ? open - lost : 0;
}

/* The largest size of unit that may find no spot in the zone; or 0. */
static int size_without_room(const formation_check *check, uint32_t index)
{
    int size = RIC_MAX_SIZE;

    while (size > 0 && (check->dealt[index].by_size[size] == 0 ||
                        room_in_zone(check, index, size) >= spots_needed(check, index, size))) {
        size--;
    }

    return size;
}

static diagnostic *check_room(const formation_check *check, uint32_t index, place named)
{
    compiler *c = check->c;
    const zone_plan *zone = &check->plan->zones[index];
    const zone_share *share = &check->dealt[index];
    int size = size_without_room(check, index);
    diagnostic *error;

    if (size == 0) {
        return NULL;
    }

    if (share->by_size[1] == share->count) {
        error =
            ric_report(c, CODE_ZONE_TOO_SMALL, named, "scene '%s' puts %u of team '%s' in a zone with room for %u",
                       check->scene->id->text, share->count, label_of(zone->side)->text, room_in_zone(check, index, 1));
        return ric_add_hint(c, error,
                            "make the zone larger%s; walls, units with an 'at' and overlapping zones all take room",
                            zone->row.spacing > 1 ? ", or its 'spacing' smaller" : "");
    }

    error = ric_report(c, CODE_ZONE_TOO_SMALL, named, "in scene '%s', a unit of size %d %s room in a zone of team '%s'",
                       check->scene->id->text, size, room_in_zone(check, index, size) == 0 ? "has no" : "may find no",
                       label_of(zone->side)->text);
    return ric_add_hint(c, error, "make the zone larger or more open, or give the large units an 'at'");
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
    } else {
        error = check_room(check, index, named);
    }

    ric_add_note(c, error, ric_place_of(zone->written), "this is the zone");
}

static void check_formation(compiler *c, const definition *scene, const formation_plan *plan)
{
    formation_check check = {c, scene, scene->expanded, plan, .dealt = NEW_ARRAY(c->memory, zone_share, plan->count)};

    FOR_EACH_ITEM (unit, FIELD(scene->value, scene, units)) {
        deal_unit(&check, unit);
    }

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
