/* A unit takes over only from the scene just before. So if a journey lists it, leaves it out of a scene and lists it
   again, it comes back as new, even from the dead. For each unit of each scene, this searches back through the scenes
   that lack it for one that has it. */
#include "check/check.h"

/* Past this many steps from scene to scene, the rest go unchecked. */
#define MOST_STEPS (4U * 1000 * 1000)

typedef struct stop {
    const definition *scene;
    ARRAY(struct stop *) before; /* the scenes that lead to it */
    const value *searched_for;   /* the unit of the last search that came here, and that search's scene */
    const struct stop *searched_from;
} stop;

typedef struct journey_check {
    compiler *c;
    stop *stops;   /* by the scene's number */
    hash_map cast; /* the scenes and names that go together */
    stop *reading;
    ARRAY(stop *) frontier;
    size_t steps;
} journey_check;

static uint64_t part_in(const stop *where, const definition *name)
{
    return ric_hash_pair(ADDRESS_KEY(where), ADDRESS_KEY(name));
}

static bool is_cast(const journey_check *check, const stop *where, const definition *name)
{
    return ric_map_find(&check->cast, part_in(where, name)).number != 0;
}

static bool note_next_scene(const value *one, void *context)
{
    journey_check *check = context;
    const definition *next = ric_referred(one, &ric_scene_kind);

    if (next != NULL) {
        PUSH(check->c->memory, &check->stops[next->number].before, check->reading);
    }

    return true;
}

static void note_cast(journey_check *check, const stop *where)
{
    FOR_EACH_ITEM (unit, FIELD(where->scene->value, scene, units)) {
        ric_map_slot(check->c->memory, &check->cast, part_in(where, unit->index->target))->number = 1;
    }

    FOR_EACH_ITEM (guest, FIELD(where->scene->value, scene, guests)) {
        ric_map_slot(check->c->memory, &check->cast, part_in(where, guest->target))->number = 1;
    }
}

static void warn_of_gap(compiler *c, const stop *from, const stop *gap, const stop *to, const value *unit)
{
    diagnostic *warning = ric_warn(c, CODE_SKIPPED_UNIT, to->scene, ric_place_of(unit),
                                   "'%s' starts anew in scene '%s', whatever became of it in '%s'",
                                   label_of(unit)->text, to->scene->id->text, from->scene->id->text);

    ric_add_hint(c, warning, "list it with 'offstage: true' in each scene between, or say 'fresh: true' here");
    ric_add_note(c, warning, gap->scene->at, "scene '%s' leaves it out", gap->scene->id->text);
}

static void check_unit(journey_check *check, stop *where, const value *unit)
{
    check->frontier.count = 0;
    PUSH(check->c->memory, &check->frontier, where);

    while (check->frontier.count > 0) {
        const stop *later = check->frontier.items[--check->frontier.count];

        for (size_t i = 0; i < later->before.count && ++check->steps < MOST_STEPS; i++) {
            stop *earlier = later->before.items[i];
            bool has_unit = is_cast(check, earlier, unit->index->target);

            if (has_unit && later != where) {
                warn_of_gap(check->c, earlier, later, where, unit);
                return;
            }

            if (!has_unit && (earlier->searched_for != unit || earlier->searched_from != where)) {
                earlier->searched_for = unit;
                earlier->searched_from = where;
                PUSH(check->c->memory, &check->frontier, earlier);
            }
        }
    }
}

void ric_check_journeys(compiler *c)
{
    size_t count = ric_definitions_of(c, &ric_scene_kind)->concrete.count;
    journey_check check = {.c = c, .stops = NEW_ARRAY(c->memory, stop, count + 1)};
    bool has_journey = false;

    FOR_EACH_DEFINITION (scene, c, &ric_scene_kind) {
        check.reading = &check.stops[scene->number];
        check.reading->scene = scene;
        ric_walk_values(FIELD(scene->value, scene, triggers), note_next_scene, &check);
        ric_walk_values(FIELD(scene->value, scene, outcomes), note_next_scene, &check);
    }

    for (size_t i = 1; i <= count; i++) {
        has_journey |= check.stops[i].before.count > 0;
    }

    for (size_t i = 1; i <= count && has_journey; i++) {
        note_cast(&check, &check.stops[i]);
    }

    for (size_t i = 1; i <= count && has_journey; i++) {
        FOR_EACH_ITEM (unit, FIELD(check.stops[i].scene->value, scene, units)) {
            if (!integer_of(FIELD(unit, unit, fresh)) && !ric_allows(unit, CODE_SKIPPED_UNIT)) {
                check_unit(&check, &check.stops[i], unit);
            }
        }
    }

    ric_map_free(c->memory, &check.cast);
}
