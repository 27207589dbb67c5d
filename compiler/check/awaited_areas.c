/* Warns of a scene's trigger or outcome that waits for a unit to be in an area which none can walk to.

   For each scene:

   1. Copy which squares are solid.
   2. Open every square that one of the scene's effects lays open ground on, as for a door.
   3. Flood out from each unit that knows a technique, since any may be a move.
   4. Look for a flooded square in each area that is waited for.

   If a unit might get somewhere in a way that this cannot follow, such as a teleport, the scene is left alone. */
#include "check/check.h"
#include "check/reading_list.h"
#include "check/waiting.h"
#include "expand/formation.h"
#include "expand/world.h"

/* Scenes can inherit a huge map many times over. After reading this many squares and values, the rest go unchecked. */
#define MOST_WORK (32U * 1024 * 1024)

/* The bits of a square. */
enum {
    SOLID = 1,
    REACHED = 2
};

typedef ARRAY(ric_square) square_list;

typedef struct area_check {
    compiler *c;
    const definition *scene;
    int width;
    int height;
    uint8_t *squares;
    hash_map areas;     /* from the name of each that is yet to be checked, to its value */
    size_t *work;       /* done so far, in all scenes */
    bool unpredictable; /* units can get about in ways that the flood does not follow */
    bool anyone_walks;  /* since a unit can become another creature */

    /* The scene, its creatures and all that they know, have or can become, in which effects are looked for. */
    reading_list sources;
    const definition *reading;
} area_check;

static uint8_t *square_at(const area_check *check, int x, int y)
{
    return &check->squares[(size_t)y * (size_t)check->width + (size_t)x];
}

/* Step 1. */
static void copy_map(area_check *check, const bool *is_solid)
{
    const scene_map *map = check->scene->expanded;
    size_t count = (size_t)map->width * map->height;

    check->squares = ric_arena_resize(check->c->memory, NULL, count);
    check->width = (int)map->width;
    check->height = (int)map->height;
    *check->work += count;

    for (size_t i = 0; i < count; i++) {
        check->squares[i] = is_solid[map->terrain[i]] ? SOLID : 0;
    }
}

static void open_squares(const area_check *check, ric_rect squares)
{
    for (int y = squares.from.y; y <= squares.to.y && *check->work < MOST_WORK; y++) {
        for (int x = squares.from.x; x <= squares.to.x; x++) {
            *square_at(check, x, y) &= (uint8_t)~SOLID;
            ++*check->work;
        }
    }
}

/* The squares that an effect is aimed at. They are known only if the scene itself names them. */
static bool find_aimed_squares(const area_check *check, const value *effect, ric_rect *squares)
{
    const value *area = FIELD(effect, aim, area);

    if (check->reading != check->scene) {
        return false;
    }

    if (area != NULL) {
        return ric_squares_of_area(ric_map_find(&check->areas, ADDRESS_KEY(area->target)).constant, squares);
    }

    return ric_squares_between(FIELD(effect, aim, at), NULL, squares);
}

static void follow_effect(area_check *check, const value *effect)
{
    ric_effect_op op = ric_op_of(effect);
    bool opens = op == RIC_EFFECT_SET_TERRAIN && !integer_of(FIELD(ric_head_of(effect)->target->value, terrain, solid));
    bool may_spawn_elsewhere = op == RIC_EFFECT_SPAWN && count_of(effect) > 1;
    ric_rect squares;

    if (opens && find_aimed_squares(check, effect, &squares)) {
        open_squares(check, squares);
    } else if (opens || may_spawn_elsewhere || op == RIC_EFFECT_TELEPORT || op == RIC_EFFECT_SWAP ||
               op == RIC_EFFECT_SUMMON) {
        check->unpredictable = true;
    }

    check->anyone_walks |= op == RIC_EFFECT_BECOME;
}

static bool follow_value(const value *one, void *context)
{
    area_check *check = context;
    const kind *of = one->form->type == KEY_REFERENCE ? one->form->refers : NULL;

    ++*check->work;

    if (of == &ric_technique_kind || of == &ric_status_kind || of == &ric_weapon_kind || of == &ric_armor_kind) {
        ric_list_for_reading(check->c, &check->sources, one->target);
    }

    if (IS_KEY(one, become_effect, become)) {
        ric_list_for_reading(check->c, &check->sources, one->target);
    }

    if (one->key == &ric_effect_item) {
        follow_effect(check, one);
    }

    return true;
}

/* Step 2. */
static void open_what_can_open(area_check *check)
{
    ric_list_for_reading(check->c, &check->sources, check->scene);

    FOR_EACH_ITEM (unit, FIELD(check->scene->value, scene, units)) {
        ric_list_for_reading(check->c, &check->sources, FIELD(unit, unit, creature)->target);
    }

    while ((check->reading = ric_next_to_read(&check->sources)) != NULL) {
        ric_walk_values(check->reading->value, follow_value, check);
    }
}

static inline void reach_if_open(const area_check *check, square_list *frontier, int x, int y)
{
    if (x >= 0 && x < check->width && y >= 0 && y < check->height && *square_at(check, x, y) == 0) {
        *square_at(check, x, y) = REACHED;
        PUSH(check->c->memory, frontier, ((ric_square){(int16_t)x, (int16_t)y}));
    }
}

/* Step 3. Returns false if no unit knows a technique. */
static bool flood_from_units(const area_check *check)
{
    arena *memory = check->c->memory;
    square_list frontier = {0};

    FOR_EACH_ITEM (unit, FIELD(check->scene->value, scene, units)) {
        if (check->anyone_walks || count_of(FIELD(ric_creature_of(unit), creature, techniques)) > 0) {
            ric_square home = ric_home_square(check->scene->value, unit);

            PUSH(memory, &frontier, home);
            *square_at(check, home.x, home.y) |= REACHED;
        }
    }

    bool has_walker = frontier.count > 0;

    /* A diagonal step needs an open square beside it, so two straight steps get there too. */
    while (frontier.count > 0) {
        ric_square from = frontier.items[--frontier.count];

        reach_if_open(check, &frontier, from.x, from.y - 1);
        reach_if_open(check, &frontier, from.x, from.y + 1);
        reach_if_open(check, &frontier, from.x - 1, from.y);
        reach_if_open(check, &frontier, from.x + 1, from.y);
    }

    ric_arena_resize(memory, frontier.items, 0);
    return has_walker;
}

/* False if the work runs out before that is certain. */
static bool is_shut_off(const area_check *check, ric_rect squares)
{
    bool is_reached = false;

    for (int y = squares.from.y; y <= squares.to.y && *check->work < MOST_WORK; y++) {
        for (int x = squares.from.x; x <= squares.to.x; x++) {
            is_reached |= (*square_at(check, x, y) & REACHED) != 0;
            ++*check->work;
        }
    }

    return !is_reached && *check->work < MOST_WORK;
}

/* Step 4. An area is forgotten once it has been checked, so that it gets one warning however many wait for it. */
static void check_awaited_area(void *context, const definition *waiter, const value *reference)
{
    area_check *check = context;
    compiler *c = check->c;
    hash_slot *slot = ric_map_slot(c->memory, &check->areas, ADDRESS_KEY(reference->target));
    const value *area = slot->constant;
    ric_rect squares;

    slot->constant = NULL;

    if (ric_squares_of_area(area, &squares) && is_shut_off(check, squares)) {
        diagnostic *warning =
            ric_warn(c, CODE_UNREACHABLE_AREA, waiter, ric_place_of(reference),
                     "no unit of scene '%s' can reach area '%s'", check->scene->id->text, reference->target->id->text);

        ric_add_note(c, warning, ric_place_of(area), "solid terrain shuts it off");
    }
}

/* `waiters` is the scene's triggers, or its outcomes. */
static void check_waiters(area_check *check, const value *waiters)
{
    FOR_EACH_ITEM (one, waiters) {
        const definition *waiter = ric_find_owned(check->c, check->scene, waiters->key->owns, label_of(one));

        ric_visit_awaited(waiter, &ric_area_kind, check_awaited_area, check);
    }
}

static void check_scene(area_check *check, const bool *is_solid)
{
    compiler *c = check->c;
    const value *scene = check->scene->value;

    FOR_EACH_ITEM (area, FIELD(scene, scene, areas)) {
        ric_map_slot(c->memory, &check->areas, ADDRESS_KEY(area->index->target))->constant = area;
    }

    copy_map(check, is_solid);
    open_what_can_open(check);

    if (!check->unpredictable && flood_from_units(check)) {
        check_waiters(check, FIELD(scene, scene, outcomes));
        check_waiters(check, FIELD(scene, scene, triggers));
    }

    ric_free_reading_list(c, &check->sources);
    ric_map_free(c->memory, &check->areas);
    ric_arena_resize(c->memory, check->squares, 0);
}

void ric_check_awaited_areas(compiler *c)
{
    bool *is_solid = NEW_ARRAY(c->memory, bool, ric_definitions_of(c, &ric_terrain_kind)->concrete.count + 1);
    size_t work = 0;

    FOR_EACH_DEFINITION (terrain, c, &ric_terrain_kind) {
        is_solid[terrain->number] = integer_of(FIELD(terrain->value, terrain, solid)) != 0;
    }

    FOR_EACH_DEFINITION (scene, c, &ric_scene_kind) {
        const scene_map *map = scene->expanded;

        /* The game may put a guest anywhere. */
        bool has_guests = HAS_FIELD(scene->value, scene, guests);

        if (map->terrain != NULL && HAS_FIELD(scene->value, scene, areas) && !has_guests && work < MOST_WORK) {
            check_scene(&(area_check){.c = c, .scene = scene, .work = &work}, is_solid);
        }
    }
}
