/* A scene must have room for what it places, and must supply the areas and units that it, and its units, speak of. */
#include "check/check.h"
#include "expand/effects.h"
#include "expand/world.h"

typedef struct scene_check {
    compiler *c;
    const definition *scene;
    const scene_map *map;
    hash_map supplied; /* the areas and unit names that it has, and the definitions already looked through */
    hash_map squares;  /* from a square to the unit that starts on it */
    const value *unit; /* whose creature or behavior is being looked through, or null */
    bool changes_terrain;
} scene_check;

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

    const value *candidates = ric_field_of(check->scene->value, is_area ? KEY_OF(scene, areas) : KEY_OF(scene, units));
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

    check->changes_terrain = check->changes_terrain || IS_KEY(one, set_terrain_effect, set_terrain);

    return true;
}

static bool starts_removed(const value *unit)
{
    const definition *state =
        FIELD(unit, unit, creature)->target->broken ? NULL : ric_referred(UNIT_FIELD(unit, state), &ric_state_kind);

    return state != NULL && !state->broken && integer_of(FIELD(state->value, state, removed)) != 0;
}

/* "'bo' is at [2, 1]", or for a large unit "'bo' fills [3, 1]" */
static const char *describe_standing(compiler *c, const value *unit, ric_square square)
{
    return ric_arena_format(c->memory, "'%s' %s [%d, %d]", label_of(unit)->text,
                            ric_size_of_unit(unit) > 1 ? "fills" : "is at", square.x, square.y);
}

static void hint_at_squares(compiler *c, diagnostic *error, const value *unit)
{
    int size = ric_size_of_unit(unit);

    if (size > 1) {
        ric_add_hint(c, error, "it is %d squares by %d, and 'at' is its northwest corner", size, size);
    } else {
        ric_add_hint(c, error, "squares are [column, row], counted from 0");
    }
}

static void report_overlap(compiler *c, const value *unit, const value *other, ric_square square)
{
    place at = ric_place_of(FIELD(unit, unit, at));
    const value *larger = ric_size_of_unit(other) > ric_size_of_unit(unit) ? other : unit;
    diagnostic *error;

    if (ric_size_of_unit(larger) == 1) {
        error = ric_report_once(c, CODE_SQUARE_TAKEN, at, "'%s' is on the same square as '%s'", label_of(unit)->text,
                                label_of(other)->text);
    } else {
        error = ric_report_once(c, CODE_SQUARE_TAKEN, at, "'%s' and '%s' both fill [%d, %d]", label_of(unit)->text,
                                label_of(other)->text, square.x, square.y);
        ric_add_hint(c, error, "'%s' is %d squares by %d, and 'at' is its northwest corner", label_of(larger)->text,
                     ric_size_of_unit(larger), ric_size_of_unit(larger));
    }

    ric_add_note(c, error, ric_place_of(FIELD(other, unit, at)), "'%s' is placed here", label_of(other)->text);
}

/* A wall may be gone by the time that an offstage unit arrives. */
static void check_square(scene_check *check, const value *unit, ric_square square)
{
    compiler *c = check->c;
    place at = ric_place_of(FIELD(unit, unit, at));
    bool offstage = integer_of(FIELD(unit, unit, offstage)) != 0;

    if (is_off_map(check->map, square)) {
        diagnostic *error = ric_report_once(c, CODE_OFF_MAP, at, "%s, off the map of scene '%s'",
                                            describe_standing(c, unit, square), check->scene->id->text);
        hint_at_squares(c, error, unit);
        return;
    }

    const definition *terrain = ric_terrain_at(c, check->map, (uint32_t)square.x, (uint32_t)square.y);
    if (terrain != NULL && integer_of(FIELD(terrain->value, terrain, solid)) && !(offstage && check->changes_terrain)) {
        diagnostic *error = ric_report_once(c, CODE_UNIT_IN_WALL, at, "%s, which is solid '%s'",
                                            describe_standing(c, unit, square), terrain->id->text);
        hint_at_squares(c, error, unit);
    }
    if (offstage || starts_removed(unit)) {
        return;
    }

    hash_slot *slot = ric_map_slot(c->memory, &check->squares, ric_hash_pair((uint64_t)square.x, (uint64_t)square.y));
    const value *other = slot->constant;
    slot->constant = unit;
    if (other != NULL) {
        report_overlap(c, unit, other, square);
    }
}

/* An `at` that is itself off the map has been reported, as any square is. */
static void check_placement(scene_check *check, const value *unit)
{
    ric_square corner = ric_square_of(FIELD(unit, unit, at));
    int size = is_off_map(check->map, corner) ? 0 : ric_size_of_unit(unit);

    for (int i = 0; i < size * size; i++) {
        check_square(check, unit, ric_square_within(corner, size, i));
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
    const value *units = FIELD(scene->value, scene, units);

    FOR_EACH_ITEM (area, FIELD(scene->value, scene, areas)) {
        supply(&check, area->index->target);
    }
    FOR_EACH_ITEM (unit, units) {
        supply(&check, unit->index->target);
    }
    FOR_EACH_ITEM (guest, FIELD(scene->value, scene, guests)) {
        supply(&check, guest->target);
    }

    ric_walk_values(scene->value, check_mention, &check);
    FOR_EACH_ITEM (unit, units) {
        check.unit = unit;
        if (HAS_FIELD(unit, unit, at)) {
            check_placement(&check, unit);
        }
        if (!FIELD(unit, unit, creature)->target->broken) {
            check_needs_of(&check, FIELD(unit, unit, creature));
            check_needs_of(&check, UNIT_FIELD(unit, behavior));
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
