/* A name that a scene or a creature has given up breaks saves even if another keeps it. These are the questions that
   loading asks, put to both versions. */

/* The runtime comes first, since it uses some of the compiler's names for types as variables. */
#include "world/unit.h"

#include "analysis/diff/diff.h"
#include "pack/catalog.h"
#include "save/scope.h"

typedef bool scope_question(const ric_pack *pack, ric_id owner, ric_id name);

static bool has_attribute(const ric_pack *pack, ric_id creature, ric_id attribute)
{
    return ric_attribute_of_creature(pack, creature, attribute) != NULL;
}

typedef struct scope_search {
    comparison *found;
    const ric_pack *pack; /* the older */
    const definition *owner;
    hash_map asked;
} scope_search;

/* `name` is an id of the older version, and was in the owner's scope there. */
static void check_name(scope_search *search, const kind *of, uint32_t name, scope_question *is_in_scope)
{
    comparison *found = search->found;

    if (name == 0) {
        return;
    }

    const definition *before = ric_definitions_of(found->versions[OLDER], of)->concrete.items[name - 1];
    const definition *after = ric_counterpart(found, before);
    uint64_t question = ric_hash_pair(ADDRESS_KEY(search->owner), ADDRESS_KEY(before));
    ric_id owner = (ric_id)ric_counterpart(found, search->owner)->number;

    /* A name that is gone altogether is listed already. */
    if (after == NULL || ric_map_slot(found->memory, &search->asked, question)->number++ != 0) {
        return;
    }

    const ric_pack *newer = &found->versions[NEWER]->pack;
    ric_id now =
        ric_find_stable_in_scene(newer, owner, of->runtime, ric_stable_id(search->pack, of->runtime, (ric_id)name));

    if (now != after->number) {
        const char *id = JOIN(found->memory, '/', search->owner->id->text, ric_id_text(newer, of->runtime, now));
        const char *old_id = JOIN(found->memory, '/', search->owner->id->text, before->id->text);

        PUSH(found->memory, &found->renamed, ((finding){of->singular, id, .old_id = old_id}));
    }

    if (is_in_scope(newer, owner, now)) {
        return;
    }

    ric_add_removal(found, (finding){of->singular, JOIN(found->memory, '/', search->owner->id->text, before->id->text),
                                     .breaks_saves = true});
}

static void check_values(scope_search *search, const kind *of, ric_span values, scope_question *is_in_scope)
{
    for (uint32_t i = 0; i < values.count; i++) {
        check_name(search, of, RIC_ROWS(search->pack, values)[values.first + i].id, is_in_scope);
    }
}

/* A unit that overrides its creature's keys gives its own attributes. What the creature gives is checked with it. */
static void check_variant(const scope_search *search, const ric_placement_row *row)
{
    comparison *found = search->found;
    const ric_pack *newer = &found->versions[NEWER]->pack;
    ric_id scene = (ric_id)ric_counterpart(found, search->owner)->number;
    uint64_t name = ric_stable_id(search->pack, RIC_KIND_UNIT_NAME, (ric_id)row->name);
    const ric_placement_row *now =
        ric_find_placement(newer, scene, ric_find_stable_in_scene(newer, scene, RIC_KIND_UNIT_NAME, name));
    ric_span given = RIC_ROWS(search->pack, creatures)[ric_form_of_placement(row)].attributes;

    for (uint32_t i = 0; now != NULL && (row->variant != 0 || now->variant != 0) && i < given.count; i++) {
        ric_id before = (ric_id)RIC_ROWS(search->pack, values)[given.first + i].id;
        ric_id after =
            ric_find_stable(newer, RIC_KIND_ATTRIBUTE, ric_stable_id(search->pack, RIC_KIND_ATTRIBUTE, before));

        if (after != 0 && ric_attribute_of_creature(newer, ric_form_of_placement(now), after) == NULL) {
            const char *id = ric_arena_format(found->memory, "%s/%s/%s", search->owner->id->text,
                                              ric_id_text(search->pack, RIC_KIND_UNIT_NAME, (ric_id)row->name),
                                              ric_id_text(search->pack, RIC_KIND_ATTRIBUTE, before));

            ric_add_removal(found, (finding){ric_attribute_kind.singular, id, .breaks_saves = true});
        }
    }
}

static void check_scene(scope_search *search)
{
    const ric_pack *pack = search->pack;
    const ric_scene_row *scene = &RIC_ROWS(pack, scenes)[search->owner->number];

    check_values(search, &ric_counter_kind, scene->counters, ric_is_home_of_counter);

    for (uint32_t i = 0; i < scene->areas.count; i++) {
        check_name(search, &ric_area_kind, RIC_ROWS(pack, areas)[scene->areas.first + i].area, ric_scene_has_area);
    }

    for (uint32_t i = 0; i < scene->guests.count; i++) {
        check_name(search, &ric_unit_name_kind, RIC_ROWS(pack, lists)[scene->guests.first + i], ric_scene_has_name);
    }

    for (uint32_t i = 0; i < scene->placements.count; i++) {
        const ric_placement_row *row = &RIC_ROWS(pack, placements)[scene->placements.first + i];

        check_name(search, &ric_unit_name_kind, row->name, ric_scene_has_name);
        check_name(search, &ric_team_kind, ric_team_of_placement(pack, row), ric_scene_has_team);
        check_variant(search, row);
    }
}

void ric_compare_scopes(comparison *found)
{
    scope_search search = {.found = found, .pack = &found->versions[OLDER]->pack};

    FOR_EACH_DEFINITION (scene, found->versions[OLDER], &ric_scene_kind) {
        search.owner = scene;

        if (ric_counterpart(found, scene) != NULL) {
            check_scene(&search);
        }
    }

    FOR_EACH_DEFINITION (creature, found->versions[OLDER], &ric_creature_kind) {
        search.owner = creature;

        if (ric_counterpart(found, creature) != NULL) {
            check_values(&search, &ric_attribute_kind, RIC_ROWS(search.pack, creatures)[creature->number].attributes,
                         has_attribute);
        }
    }
}
