/* Looks for triggers and outcomes that wait in vain: for a state that nothing brings about, or for a unit to enter an
   area that none can walk to. The game may yet bring either about, so these are warnings. */
#include "check/world.h"
#include "expand/effects.h"
#include "expand/formation.h"
#include "expand/world.h"
#include "keys/world_keys.h"

/* Scenes can inherit a huge map many times over. Past this many squares, the rest go unchecked. */
#define MAX_SQUARES_SEARCHED (32U * 1024 * 1024)

enum {
    SOLID = 1,
    REACHED = 2
};

typedef struct waiting {
    compiler *c;
    const definition *about; /* the trigger or the outcome */
    bool (*visit)(const value *one, void *context);

    /* For states. */
    hash_map possible; /* states that come about, and techniques that have been looked through */
    ARRAY(const definition *) to_look_through;

    /* For areas. */
    const definition *scene;
    const scene_map *map;
    const uint8_t *terrain_bits; /* by id */
    uint8_t *squares;
    hash_map areas; /* the scene's, by definition; each is dropped once it has been checked */
    size_t searched;
    bool unpredictable; /* something can teleport, or clear terrain where the compiler cannot tell */
} waiting;

/* Under `none` and `not`, a filter may be meant never to fit. */
static bool visit_if_awaited(const value *one, void *context)
{
    return !ric_is_named(one, "none") && !ric_is_named(one, "not") && ((waiting *)context)->visit(one, context);
}

static void visit_awaited(waiting *check, const definition *about)
{
    check->about = about;
    ric_walk_values(ric_cue_of(about->value), visit_if_awaited, check);
    ric_walk_values(ric_field_of(about->value, "when"), visit_if_awaited, check);
}

static bool note_possible(const value *one, void *context)
{
    waiting *check = context;
    const definition *technique = ric_referred(one, &ric_technique_kind);

    if (technique != NULL && ric_map_slot(check->c->memory, &check->possible, ADDRESS_KEY(technique))->number++ == 0) {
        PUSH(check->c->memory, &check->to_look_through, technique);
    } else if (ric_referred(one, &ric_state_kind) != NULL && !ric_is_named(one, "on_state") && one->key->name != NULL) {
        ric_map_slot(check->c->memory, &check->possible, ADDRESS_KEY(one->target))->number = 1;
    }

    return one->form->record != &ric_filter_record;
}

static bool check_awaited_state(const value *one, void *context)
{
    waiting *check = context;
    const definition *state = ric_referred(one, &ric_state_kind);

    if (state != NULL && ric_map_find(&check->possible, ADDRESS_KEY(state)).number == 0) {
        ric_warn(check->c, CODE_UNREACHABLE_STATE, check->about, ric_place_of(one),
                 "this waits for state '%s', which no unit starts in and nothing that is used sets", state->id->text);
    } else if (state != NULL && integer_of(ric_field_of(state->value, "removed")) &&
               ric_cue_of(check->about->value) == NULL) {
        diagnostic *warning = ric_warn(check->c, CODE_UNREACHABLE_STATE, check->about, ric_place_of(one),
                                       "a unit in state '%s' is removed, so it fits no filter", state->id->text);
        ric_add_hint(check->c, warning, "wait for `none` of them to be left, or use 'on_state'");
    }

    return true;
}

void ric_check_awaited_states(compiler *c)
{
    const kind *const sources[] = {&ric_creature_kind, &ric_scene_kind, &ric_status_kind, &ric_terrain_kind};
    waiting check = {.c = c, .visit = check_awaited_state};

    ric_walk_values(ric_field_of(c->rules, "fallen_state"), note_possible, &check);
    for (size_t i = 0; i < LENGTH_OF(sources); i++) {
        FOR_EACH_DEFINITION (one, c, sources[i]) {
            ric_walk_values(one->value, note_possible, &check);
        }
    }
    for (size_t i = 0; i < check.to_look_through.count; i++) {
        ric_walk_values(check.to_look_through.items[i]->value, note_possible, &check);
    }

    FOR_EACH_DEFINITION (trigger, c, &ric_trigger_kind) {
        visit_awaited(&check, trigger);
    }
    FOR_EACH_DEFINITION (outcome, c, &ric_outcome_kind) {
        visit_awaited(&check, outcome);
    }
}

static uint8_t *bits_at(const waiting *check, ric_square square)
{
    return &check->squares[(size_t)square.y * check->map->width + (size_t)square.x];
}

/* Clears SOLID from an area, or looks for REACHED in it. */
static bool sweep_area(waiting *check, ric_rect area, uint8_t clear)
{
    bool reached = false;

    for (int y = area.from.y; y <= area.to.y && check->searched < MAX_SQUARES_SEARCHED; y++) {
        for (int x = area.from.x; x <= area.to.x; x++, check->searched++) {
            uint8_t *square = bits_at(check, (ric_square){(int16_t)x, (int16_t)y});
            *square &= (uint8_t)~clear;
            reached = reached || (*square & REACHED);
        }
    }

    return reached || check->searched >= MAX_SQUARES_SEARCHED;
}

static bool squares_of_effect(const waiting *check, const value *effect, ric_rect *squares)
{
    if (check->scene != check->about) {
        return false;
    }
    if (ric_has_field(effect, "at")) {
        squares->from = ric_square_of(ric_field_of(effect, "at"));
        squares->to = squares->from;
        return true;
    }

    return ric_squares_of_area(
        ric_map_find(&check->areas, ADDRESS_KEY(ric_referred(ric_field_of(effect, "area"), &ric_area_kind))).constant,
        squares);
}

static bool note_opening(const value *one, void *context)
{
    waiting *check = context;
    const definition *used = ric_referred(one, &ric_technique_kind);

    check->searched++;
    if (used != NULL && ric_map_slot(check->c->memory, &check->possible, ADDRESS_KEY(used))->number++ == 0) {
        PUSH(check->c->memory, &check->to_look_through, used);
    }
    if (one->key != &ric_effect_item) {
        return true;
    }

    ric_effect_op op = ric_op_of(one);
    bool opens = op == RIC_EFFECT_SET_TERRAIN && !integer_of(ric_field_of(ric_head_of(one)->target->value, "solid"));
    ric_rect squares;
    if (opens && squares_of_effect(check, one, &squares)) {
        sweep_area(check, squares, SOLID);
    } else if (opens || op == RIC_EFFECT_TELEPORT || op == RIC_EFFECT_SWAP ||
               (op == RIC_EFFECT_SPAWN && count_of(one) > 1)) {
        check->unpredictable = true;
    }

    return true;
}

static void open_what_can_open(waiting *check)
{
    arena *memory = check->c->memory;
    check->to_look_through.count = 0;
    PUSH(memory, &check->to_look_through, check->scene);

    FOR_EACH_ITEM (unit, ric_field_of(check->scene->value, "units")) {
        const definition *creature = ric_field_of(unit, "creature")->target;
        if (ric_map_slot(memory, &check->possible, ADDRESS_KEY(creature))->number++ == 0) {
            PUSH(memory, &check->to_look_through, creature);
        }
    }

    for (size_t i = 0; i < check->to_look_through.count; i++) {
        check->about = check->to_look_through.items[i];
        ric_walk_values(check->about->value, note_opening, check);
    }
}

/* Marks all that a unit with any technique could walk to. Returns false if there is no such unit. */
static bool flood_from_units(waiting *check)
{
    ric_grid grid = {check->squares, (uint16_t)check->map->width, (uint16_t)check->map->height, SOLID, REACHED};
    ARRAY(ric_square) open = {0};

    FOR_EACH_ITEM (unit, ric_field_of(check->scene->value, "units")) {
        if (count_of(ric_unit_field(unit, "techniques")) > 0) {
            PUSH(check->c->memory, &open, ric_home_square(check->scene->value, unit));
            *bits_at(check, open.items[open.count - 1]) |= REACHED;
        }
    }

    bool has_walker = open.count > 0;
    while (open.count > 0) {
        ric_square from = open.items[--open.count];
        for (ric_direction way = RIC_DIRECTION_NORTH; way <= RIC_DIRECTION_NORTHWEST; way++) {
            if (ric_grid_can_step(&grid, from, way)) {
                PUSH(check->c->memory, &open, ric_neighbor(from, way));
                *bits_at(check, ric_neighbor(from, way)) |= REACHED;
            }
        }
    }

    ric_arena_resize(check->c->memory, open.items, 0);

    return has_walker;
}

static bool check_awaited_area(const value *one, void *context)
{
    waiting *check = context;
    if (ric_referred(one, &ric_area_kind) == NULL) {
        return true;
    }

    hash_slot *slot = ric_map_slot(check->c->memory, &check->areas, ADDRESS_KEY(one->target));
    const value *area = slot->constant;
    ric_rect squares;
    slot->constant = NULL;

    if (ric_squares_of_area(area, &squares) && !sweep_area(check, squares, 0)) {
        diagnostic *warning =
            ric_warn(check->c, CODE_UNREACHABLE_AREA, check->about, ric_place_of(one),
                     "no unit of scene '%s' can reach area '%s'", check->scene->id->text, one->target->id->text);
        ric_add_note(check->c, warning, ric_place_of(area), "solid terrain shuts it off");
    }

    return true;
}

static void visit_owned(waiting *check, const char *name, const kind *of)
{
    FOR_EACH_ITEM (one, ric_field_of(check->scene->value, name)) {
        visit_awaited(check, ric_find_owned(check->c, check->scene, of, label_of(one)));
    }
}

static void check_exits_of_scene(waiting *check)
{
    compiler *c = check->c;
    const scene_map *map = check->map;
    size_t count = (size_t)map->width * map->height;

    check->searched += count;
    check->squares = ric_arena_resize(c->memory, check->squares, count);
    for (size_t i = 0; i < count; i++) {
        check->squares[i] = check->terrain_bits[map->terrain[i]];
    }
    FOR_EACH_ITEM (area, ric_field_of(check->scene->value, "areas")) {
        ric_map_slot(c->memory, &check->areas, ADDRESS_KEY(area->index->target))->constant = area;
    }

    open_what_can_open(check);
    if (!check->unpredictable && flood_from_units(check)) {
        visit_owned(check, "outcomes", &ric_outcome_kind);
        visit_owned(check, "triggers", &ric_trigger_kind);
    }

    ric_map_free(c->memory, &check->areas);
    ric_map_free(c->memory, &check->possible);
}

void ric_check_exits(compiler *c)
{
    const definition_list *terrain = &ric_definitions_of(c, &ric_terrain_kind)->concrete;
    uint8_t *bits = NEW_ARRAY(c->memory, uint8_t, terrain->count + 1);
    waiting check = {.c = c, .visit = check_awaited_area, .terrain_bits = bits};

    FOR_EACH_IN (one, terrain) {
        bits[one->number] = integer_of(ric_field_of(one->value, "solid")) ? SOLID : 0;
    }

    FOR_EACH_DEFINITION (scene, c, &ric_scene_kind) {
        check.scene = scene;
        check.map = scene->expanded;
        check.areas = (hash_map){0};
        check.possible = (hash_map){0};
        check.unpredictable = ric_has_field(scene->value, "guests");
        if (check.map->terrain != NULL && ric_has_field(scene->value, "areas") &&
            check.searched < MAX_SQUARES_SEARCHED) {
            check_exits_of_scene(&check);
        }
    }
}
