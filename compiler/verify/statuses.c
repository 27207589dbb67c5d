/* A unit starts with its creature's statuses, its own, its formation's and its equipment's. Together they may be more
   than a world has room for. The game can make more room, so this is a warning. */

/* The runtime comes first, since it uses some of the compiler's names for types as variables. */
#include "world/start.h"

#include "expand/formation.h"
#include "verify/verify.h"

/* `is_held` is scratch, by status, and is all false between calls. */
static uint32_t count_at_start(bool *is_held, const value *scene, const value *unit)
{
    bool is_placed = !HAS_FIELD(unit, unit, at) && !integer_of(FIELD(unit, unit, offstage));
    const value *side = is_placed ? ric_zone_of(ric_formation_of(scene), unit)->side : NULL;
    const value *creature = ric_creature_of(unit);
    const value *weapon = FIELD(creature, creature, weapon);
    const value *lists[4 + RIC_MAX_ARMOR] = {
        FIELD(creature, creature_definition, statuses), FIELD(unit, unit, statuses), FIELD(side, side, statuses),
        weapon != NULL ? FIELD(weapon->target->value, weapon_grants, grants) : NULL};
    const value **worn = &lists[4];

    FOR_EACH_ITEM (piece, FIELD(creature, creature, armor)) {
        *worn++ = FIELD(piece->target->value, armor_grants, grants);
    }

    uint32_t count = 0;

    for (size_t i = 0; i < LENGTH_OF(lists); i++) {
        FOR_EACH_ITEM (status, lists[i]) {
            count += !is_held[status->target->number];
            is_held[status->target->number] = true;
        }
    }

    for (size_t i = 0; i < LENGTH_OF(lists); i++) {
        FOR_EACH_ITEM (status, lists[i]) {
            is_held[status->target->number] = false;
        }
    }

    return count;
}

void ric_verify_statuses(compiler *c)
{
    size_t statuses = ric_definitions_of(c, &ric_status_kind)->concrete.count;
    bool *is_held = NEW_ARRAY(c->memory, bool, statuses + 1);

    FOR_EACH_DEFINITION (scene, c, &ric_scene_kind) {
        ric_layout layout;

        if (ric_plan_world(&c->pack, &(ric_world_desc){.scene = (ric_id)scene->number}, &layout) != RIC_OK) {
            continue;
        }

        FOR_EACH_ITEM (unit, FIELD(scene->value, scene, units)) {
            uint32_t count = count_at_start(is_held, scene->value, unit);

            if (count > layout.max_statuses && !ric_allows(unit, CODE_TOO_MANY_STATUSES)) {
                diagnostic *warning = ric_warn(c, CODE_TOO_MANY_STATUSES, scene, ric_place_of(unit),
                                               "'%s' starts with %u statuses, and a unit has room for %u",
                                               label_of(unit)->text, (unsigned)count, (unsigned)layout.max_statuses);

                ric_add_hint(c, warning, "its creature's, its formation's and its equipment's count too");
            }
        }
    }
}
