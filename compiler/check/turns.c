/* The keys of turns need each other: `turn_order` a scene whose teams take turns, and `actions` a scene with turns. */
#include "check/check.h"
#include "resolve/world_values.h"

/* A scene may turn off the turns that it inherits, and have no use for their order. */
static void check_order_has_use(compiler *c, const definition *scene, const value *order)
{
    if (scene->base == NULL || FIELD(scene->base->value, scene, turn_order) != order) {
        diagnostic *warning = ric_warn(c, CODE_NO_EFFECT, scene, ric_place_of(order),
                                       "the teams of scene '%s' do not take turns", scene->id->text);

        ric_add_hint(c, warning, "add `turns: teams`");
    }
}

static void check_order_is_whole(compiler *c, const definition *scene, const value *order)
{
    hash_map listed = {0};

    FOR_EACH_ITEM (team, order) {
        ric_map_slot(c->memory, &listed, ADDRESS_KEY(team->target))->number = 1;
    }

    FOR_EACH_ITEM (unit, FIELD(scene->value, scene, units)) {
        const value *team = UNIT_FIELD(unit, team);

        if (team != NULL && count_of(FIELD(ric_creature_of(unit), creature, techniques)) > 0 &&
            ric_map_find(&listed, ADDRESS_KEY(team->target)).number == 0) {
            diagnostic *warning =
                ric_warn(c, CODE_UNLISTED_TEAM, scene, ric_place_of(order), "this leaves out team '%s' of scene '%s'",
                         team->target->id->text, scene->id->text);

            ric_add_hint(c, warning, "add it; a team that is left out goes after these");
            ric_add_note(c, warning, ric_place_of(unit), "'%s' is on that team", label_of(unit)->text);
        }
    }

    ric_map_free(c->memory, &listed);
}

static void check_actions(compiler *c, const definition *creature)
{
    const value *actions = FIELD(creature->value, creature, actions);

    if (integer_of(actions) > 1) {
        diagnostic *warning = ric_warn(c, CODE_NO_EFFECT, creature, ric_place_of(actions),
                                       "'actions' counts within a turn, and no scene has turns");

        ric_add_hint(c, warning,
                     "give a scene `turns: units` or `turns: teams`; without turns, use 'speed' or 'beats'");
    }
}

void ric_check_turns(compiler *c)
{
    const definition_list *scenes = &ric_definitions_of(c, &ric_scene_kind)->concrete;
    bool has_turns = false;

    FOR_EACH_IN (scene, scenes) {
        int64_t turns = integer_of(FIELD(scene->value, scene, turns));
        const value *order = FIELD(scene->value, scene, turn_order);

        has_turns |= turns != RIC_TURNS_TOGETHER;

        if (count_of(order) > 0 && turns == RIC_TURNS_TEAMS) {
            check_order_is_whole(c, scene, order);
        } else if (count_of(order) > 0) {
            check_order_has_use(c, scene, order);
        }
    }

    /* Content with no scenes is a library, for scenes that come in another input. */
    if (!has_turns && scenes->count > 0) {
        FOR_EACH_WITH_VARIANTS (creature, c, &ric_creature_kind) {
            check_actions(c, creature);
        }
    }
}
