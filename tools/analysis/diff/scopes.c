/* A name that a scene or a creature has given up breaks saves even if another keeps it. These are the questions that
   loading asks, put to both versions. */
#include "analysis/diff/diff.h"
#include "save/scope.h"

typedef bool scope_question(const ric_pack *pack, ric_id owner, ric_id name);

static bool has_counter(const ric_pack *pack, ric_id scene, ric_id counter)
{
    return ric_counter_of_scene(pack, scene, counter) != NULL;
}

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
    if (after == NULL || ric_map_slot(found->memory, &search->asked, question)->number++ != 0 ||
        is_in_scope(&found->versions[NEWER]->pack, owner, (ric_id)after->number)) {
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

static void check_scene(scope_search *search)
{
    const ric_pack *pack = search->pack;
    const ric_scene_row *scene = &RIC_ROWS(pack, scenes)[search->owner->number];

    check_values(search, &ric_counter_kind, scene->counters, has_counter);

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
