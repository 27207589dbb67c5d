/* A scene must have room for what it places, and must supply the areas and units that it, and its units, speak of. */
#include "check/world.h"
#include "expand/effects.h"
#include "expand/world.h"
#include "keys/world_keys.h"

typedef struct scene_check {
    compiler *c;
    const definition *scene;
    const scene_map *map;
    hash_map supplied; /* the areas and unit names that it has, and the definitions already looked through */
    hash_map squares;  /* from a square to the unit that starts on it */
    const value *unit; /* whose creature or behavior is being looked through, or null */
    bool changes_terrain;
} scene_check;

const value *ric_unit_field(const value *unit, const char *name)
{
    return ric_has_field(unit, name) ? ric_field_of(unit, name)
                                     : ric_field_of(ric_field_of(unit, "creature")->target->value, name);
}

ric_square ric_square_of(const value *at)
{
    return (ric_square){(int16_t)integer_of(at->items[0]), (int16_t)integer_of(at->items[1])};
}

bool ric_squares_of_area(const value *area, ric_rect *squares)
{
    if (ric_field_of(area, "from") == NULL) {
        return false;
    }

    ric_square one = ric_square_of(ric_field_of(area, "from"));
    ric_square other = ric_has_field(area, "to") ? ric_square_of(ric_field_of(area, "to")) : one;
    squares->from.x = (int16_t)(one.x < other.x ? one.x : other.x);
    squares->from.y = (int16_t)(one.y < other.y ? one.y : other.y);
    squares->to.x = (int16_t)(one.x + other.x - squares->from.x);
    squares->to.y = (int16_t)(one.y + other.y - squares->from.y);

    return true;
}

/* Returns whether it was there before. */
static bool supply(scene_check *check, const definition *named)
{
    return ric_map_slot(check->c->memory, &check->supplied, ADDRESS_KEY(named))->number++ > 0;
}

static bool is_off_map(const scene_map *map, ric_square square)
{
    return (uint32_t)square.x >= map->width || (uint32_t)square.y >= map->height;
}

static void check_on_map(const scene_check *check, const value *at)
{
    ric_square square = ric_square_of(at);

    if (is_off_map(check->map, square)) {
        ric_report_once(check->c, CODE_OFF_MAP, ric_place_of(at),
                        "[%d, %d] is off the map of scene '%s', which runs from [0, 0] to [%u, %u]", square.x, square.y,
                        check->scene->id->text, check->map->width - 1, check->map->height - 1);
    }
}

static void report_missing(const scene_check *check, const value *reference)
{
    compiler *c = check->c;
    bool is_area = reference->target->kind == &ric_area_kind;
    const char *name = reference->target->id->text;
    diagnostic_code code = is_area ? CODE_MISSING_AREA : CODE_MISSING_UNIT;
    diagnostic *error;

    if (check->unit == NULL) {
        error = ric_report_once(c, code, ric_place_of(reference), "scene '%s' has no %s '%s'", check->scene->id->text,
                                is_area ? "area" : "unit", name);
    } else {
        error = ric_report(c, code, ric_place_of(check->unit), "'%s' needs an area '%s', which scene '%s' lacks",
                           label_of(check->unit)->text, name, check->scene->id->text);
        ric_add_note(c, error, ric_place_of(reference), "it is needed here");
    }

    const value *candidates = ric_field_of(check->scene->value, is_area ? "areas" : "units");
    if (ric_can_afford_guess(c, error, count_of(candidates))) {
        guess wanted = ric_guess_start(name);
        FOR_EACH_ITEM (candidate, candidates) {
            ric_guess_offer(&wanted, label_of(candidate)->text);
        }
        ric_add_guess(c, error, &wanted);
    }
}

/* A creature may well speak of a unit that only some scenes have, so only the scene's own words must name its own. */
static bool check_mention(const value *one, void *context)
{
    scene_check *check = context;
    bool is_own = check->unit == NULL;

    if ((ric_referred(one, &ric_area_kind) != NULL || (is_own && ric_referred(one, &ric_unit_name_kind) != NULL)) &&
        ric_map_find(&check->supplied, ADDRESS_KEY(one->target)).number == 0) {
        report_missing(check, one);
    }
    if (is_own && one->form->item == &ric_coordinate_item) {
        check_on_map(check, one);
    }

    check->changes_terrain = check->changes_terrain || ric_is_named(one, "set_terrain");

    return true;
}

static bool starts_removed(const value *unit)
{
    const definition *state = ric_field_of(unit, "creature")->target->broken
                                  ? NULL
                                  : ric_referred(ric_unit_field(unit, "state"), &ric_state_kind);

    return state != NULL && !state->broken && integer_of(ric_field_of(state->value, "removed")) != 0;
}

/* A wall may be gone by the time that an offstage unit arrives. */
static void check_placement(scene_check *check, const value *unit)
{
    compiler *c = check->c;
    const value *at = ric_field_of(unit, "at");
    ric_square square = ric_square_of(at);
    bool offstage = integer_of(ric_field_of(unit, "offstage")) != 0;
    if (is_off_map(check->map, square)) {
        return;
    }

    const definition *terrain = ric_terrain_at(c, check->map, (uint32_t)square.x, (uint32_t)square.y);
    if (terrain != NULL && integer_of(ric_field_of(terrain->value, "solid")) && !(offstage && check->changes_terrain)) {
        diagnostic *error =
            ric_report_once(c, CODE_UNIT_IN_WALL, ric_place_of(at), "'%s' is at [%d, %d], which is solid '%s'",
                            label_of(unit)->text, square.x, square.y, terrain->id->text);
        ric_add_hint(c, error, "squares are [column, row], counted from 0");
    }
    if (offstage || starts_removed(unit)) {
        return;
    }

    hash_slot *slot = ric_map_slot(c->memory, &check->squares, ric_hash_pair((uint64_t)square.x, (uint64_t)square.y));
    const value *other = slot->constant;
    slot->constant = unit;
    if (other != NULL) {
        diagnostic *error =
            ric_report_once(c, CODE_SQUARE_TAKEN, ric_place_of(at), "'%s' is on the same square as '%s'",
                            label_of(unit)->text, label_of(other)->text);
        ric_add_note(c, error, ric_place_of(ric_field_of(other, "at")), "'%s' is placed here", label_of(other)->text);
    }
}

static void check_needs_of(scene_check *check, const value *reference)
{
    if (reference != NULL && !reference->target->broken && !supply(check, reference->target)) {
        ric_walk_values(reference->target->value, check_mention, check);
    }
}

static void check_scene(compiler *c, const definition *scene)
{
    scene_check check = {.c = c, .scene = scene, .map = scene->expanded};
    const value *units = ric_field_of(scene->value, "units");

    FOR_EACH_ITEM (area, ric_field_of(scene->value, "areas")) {
        supply(&check, area->index->target);
    }
    FOR_EACH_ITEM (unit, units) {
        supply(&check, unit->index->target);
    }
    FOR_EACH_ITEM (guest, ric_field_of(scene->value, "guests")) {
        supply(&check, guest->target);
    }

    ric_walk_values(scene->value, check_mention, &check);
    FOR_EACH_ITEM (unit, units) {
        check.unit = unit;
        if (ric_has_field(unit, "at")) {
            check_placement(&check, unit);
        }
        if (!ric_field_of(unit, "creature")->target->broken) {
            check_needs_of(&check, ric_field_of(unit, "creature"));
            check_needs_of(&check, ric_unit_field(unit, "behavior"));
        }
    }

    ric_map_free(c->memory, &check.supplied);
    ric_map_free(c->memory, &check.squares);
}

void ric_check_scenes(compiler *c)
{
    FOR_EACH_DEFINITION (scene, c, &ric_scene_kind) {
        if (!scene->broken && scene->expanded != NULL) {
            check_scene(c, scene);
        }
    }
}
