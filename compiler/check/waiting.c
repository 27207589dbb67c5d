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
    return !is_named(one, "none") && !is_named(one, "not") && ((waiting *)context)->visit(one, context);
}

static void visit_awaited(waiting *check, const definition *about)
{
    check->about = about;
    walk_values(cue_of(about->value), visit_if_awaited, check);
    walk_values(field(about->value, "when"), visit_if_awaited, check);
}

static bool note_possible(const value *one, void *context)
{
    waiting *check = context;
    const definition *technique = referred(one, &technique_kind);

    if (technique != NULL && map_slot(check->c->memory, &check->possible, ADDRESS_KEY(technique))->number++ == 0) {
        PUSH(check->c->memory, &check->to_look_through, technique);
    } else if (referred(one, &state_kind) != NULL && !is_named(one, "on_state") && one->key->name != NULL) {
        map_slot(check->c->memory, &check->possible, ADDRESS_KEY(one->target))->number = 1;
    }

    return one->form->record != &filter_record;
}

static bool check_awaited_state(const value *one, void *context)
{
    waiting *check = context;
    const definition *state = referred(one, &state_kind);

    if (state != NULL && map_find(&check->possible, ADDRESS_KEY(state)).number == 0) {
        warn(check->c, CODE_UNREACHABLE_STATE, check->about, place_of(one),
             "this waits for state '%s', which no unit starts in and nothing that is used sets", state->id->text);
    } else if (state != NULL && integer_of(field(state->value, "removed")) && cue_of(check->about->value) == NULL) {
        diagnostic *warning = warn(check->c, CODE_UNREACHABLE_STATE, check->about, place_of(one),
                                   "a unit in state '%s' is removed, so it fits no filter", state->id->text);
        add_hint(check->c, warning, "wait for `none` of them to be left, or use 'on_state'");
    }

    return true;
}

void check_awaited_states(compiler *c)
{
    const kind *const sources[] = {&creature_kind, &scene_kind, &status_kind, &terrain_kind};
    waiting check = {.c = c, .visit = check_awaited_state};

    walk_values(field(c->rules, "fallen_state"), note_possible, &check);
    for (size_t i = 0; i < LENGTH_OF(sources); i++) {
        FOR_EACH_DEFINITION (one, c, sources[i]) {
            walk_values(one->value, note_possible, &check);
        }
    }
    for (size_t i = 0; i < check.to_look_through.count; i++) {
        walk_values(check.to_look_through.items[i]->value, note_possible, &check);
    }

    FOR_EACH_DEFINITION (trigger, c, &trigger_kind) {
        visit_awaited(&check, trigger);
    }
    FOR_EACH_DEFINITION (outcome, c, &outcome_kind) {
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
    if (has_field(effect, "at")) {
        squares->from = square_of(field(effect, "at"));
        squares->to = squares->from;
        return true;
    }

    return squares_of_area(map_find(&check->areas, ADDRESS_KEY(referred(field(effect, "area"), &area_kind))).constant,
                           squares);
}

static bool note_opening(const value *one, void *context)
{
    waiting *check = context;
    const definition *used = referred(one, &technique_kind);

    check->searched++;
    if (used != NULL && map_slot(check->c->memory, &check->possible, ADDRESS_KEY(used))->number++ == 0) {
        PUSH(check->c->memory, &check->to_look_through, used);
    }
    if (one->key != &effect_item) {
        return true;
    }

    ric_effect_op op = op_of(one);
    bool opens = op == RIC_EFFECT_SET_TERRAIN && !integer_of(field(head_of(one)->target->value, "solid"));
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

    FOR_EACH_ITEM (unit, field(check->scene->value, "units")) {
        const definition *creature = field(unit, "creature")->target;
        if (map_slot(memory, &check->possible, ADDRESS_KEY(creature))->number++ == 0) {
            PUSH(memory, &check->to_look_through, creature);
        }
    }

    for (size_t i = 0; i < check->to_look_through.count; i++) {
        check->about = check->to_look_through.items[i];
        walk_values(check->about->value, note_opening, check);
    }
}

/* Marks all that a unit with any technique could walk to. Returns false if there is no such unit. */
static bool flood_from_units(waiting *check)
{
    ric_grid grid = {check->squares, (uint16_t)check->map->width, (uint16_t)check->map->height, SOLID, REACHED};
    ARRAY(ric_square) open = {0};

    FOR_EACH_ITEM (unit, field(check->scene->value, "units")) {
        if (count_of(unit_field(unit, "techniques")) > 0) {
            PUSH(check->c->memory, &open, home_square(check->scene->value, unit));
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

    arena_resize(check->c->memory, open.items, 0);

    return has_walker;
}

static bool check_awaited_area(const value *one, void *context)
{
    waiting *check = context;
    if (referred(one, &area_kind) == NULL) {
        return true;
    }

    hash_slot *slot = map_slot(check->c->memory, &check->areas, ADDRESS_KEY(one->target));
    const value *area = slot->constant;
    ric_rect squares;
    slot->constant = NULL;

    if (squares_of_area(area, &squares) && !sweep_area(check, squares, 0)) {
        diagnostic *warning =
            warn(check->c, CODE_UNREACHABLE_AREA, check->about, place_of(one),
                 "no unit of scene '%s' can reach area '%s'", check->scene->id->text, one->target->id->text);
        add_note(check->c, warning, place_of(area), "solid terrain shuts it off");
    }

    return true;
}

static void visit_owned(waiting *check, const char *name, const kind *of)
{
    FOR_EACH_ITEM (one, field(check->scene->value, name)) {
        visit_awaited(check, find_owned(check->c, check->scene, of, label_of(one)));
    }
}

static void check_exits_of_scene(waiting *check)
{
    compiler *c = check->c;
    const scene_map *map = check->map;
    size_t count = (size_t)map->width * map->height;

    check->searched += count;
    check->squares = arena_resize(c->memory, check->squares, count);
    for (size_t i = 0; i < count; i++) {
        check->squares[i] = check->terrain_bits[map->terrain[i]];
    }
    FOR_EACH_ITEM (area, field(check->scene->value, "areas")) {
        map_slot(c->memory, &check->areas, ADDRESS_KEY(area->index->target))->constant = area;
    }

    open_what_can_open(check);
    if (!check->unpredictable && flood_from_units(check)) {
        visit_owned(check, "outcomes", &outcome_kind);
        visit_owned(check, "triggers", &trigger_kind);
    }

    map_free(c->memory, &check->areas);
    map_free(c->memory, &check->possible);
}

void check_exits(compiler *c)
{
    const definition_list *terrain = &definitions_of(c, &terrain_kind)->concrete;
    uint8_t *bits = NEW_ARRAY(c->memory, uint8_t, terrain->count + 1);
    waiting check = {.c = c, .visit = check_awaited_area, .terrain_bits = bits};

    FOR_EACH_IN (one, terrain) {
        bits[one->number] = integer_of(field(one->value, "solid")) ? SOLID : 0;
    }

    FOR_EACH_DEFINITION (scene, c, &scene_kind) {
        check.scene = scene;
        check.map = scene->expanded;
        check.areas = (hash_map){0};
        check.possible = (hash_map){0};
        check.unpredictable = has_field(scene->value, "guests");
        if (check.map->terrain != NULL && has_field(scene->value, "areas") && check.searched < MAX_SQUARES_SEARCHED) {
            check_exits_of_scene(&check);
        }
    }
}
