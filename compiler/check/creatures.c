/* A creature's stance, equipment and techniques may each be sound, and still not suit each other. */
#include "check/check.h"
#include "expand/body.h"
#include "resolve/world_values.h"

void ric_check_creature_stances(compiler *c)
{
    FOR_EACH_WITH_VARIANTS (creature, c, &ric_creature_kind) {
        const value *named = FIELD(creature->value, creature, body);
        const definition *body = named != NULL ? named->target : NULL;

        if (body == NULL || ric_anatomy_of(body) == NULL || creature->value->broken || body->value->broken) {
            continue;
        }

        ric_check_stance_use(c, FIELD(creature->value, creature, stance), body);

        if (!HAS_FIELD(creature->value, creature, stance) && !HAS_FIELD(body->value, body, default_stance)) {
            diagnostic *error = ric_report_once(c, CODE_MISSING_KEY, ric_place_of(named),
                                                "'%s' has no stance, so no blow could land on it", creature->id->text);

            ric_add_hint(c, error, "give it a 'stance', or give '%s' a 'default_stance'", body->id->text);
        }
    }
}

static void check_armed(compiler *c, const definition *creature)
{
    FOR_EACH_ITEM (known, FIELD(creature->value, creature, techniques)) {
        const value *technique = known->target->value;
        const value *attack = FIELD(technique, technique, attack);

        if (attack != NULL && !HAS_FIELD(attack, exchange_attack, weapon) && !HAS_FIELD(technique, use, effects)) {
            diagnostic *warning =
                ric_warn(c, CODE_UNARMED, creature, ric_place_of(known), "'%s' has no weapon, so '%s' does no damage",
                         creature->id->text, known->target->id->text);

            ric_add_hint(c, warning, "give the creature or the attack a 'weapon'");
            return;
        }
    }
}

static bool covers_any_part(const definition *piece, const definition *body)
{
    FOR_EACH_ITEM (named, FIELD(piece->value, armor, parts)) {
        if (ric_find_selection(ric_anatomy_of(body), symbol_of(named)) != NULL) {
            return true;
        }
    }

    return false;
}

static void check_worn(compiler *c, const definition *creature, const value *worn)
{
    const value *body = FIELD(creature->value, creature, body);

    if (body == NULL) {
        ric_warn(c, CODE_USELESS_ARMOR, creature, ric_place_of(worn), "'%s' has no body for '%s' to cover",
                 creature->id->text, worn->target->id->text);
    } else if (!covers_any_part(worn->target, body->target)) {
        ric_warn(c, CODE_USELESS_ARMOR, creature, ric_place_of(worn),
                 "'%s' names no part of body '%s', so it stops nothing", worn->target->id->text,
                 body->target->id->text);
    }
}

static uint32_t copies_in(const value *body, const symbol *tag)
{
    const selection *found = body != NULL ? ric_find_selection(ric_anatomy_of(body->target), tag) : NULL;

    return found != NULL ? found->plan->copy_count : 0;
}

static void check_usable(compiler *c, const definition *creature, const value *known)
{
    const value *technique = known->target->value;
    const value *pool = FIELD(creature->value, creature, fatigue);
    int64_t cost =
        integer_of(FIELD(technique, action, when_exhausted)) ? 0 : integer_of(FIELD(technique, action, fatigue));

    if (pool != NULL && cost > pool->integer) {
        ric_warn(c, CODE_UNUSABLE_TECHNIQUE, creature, ric_place_of(known),
                 "'%s' costs %d fatigue, but '%s' never has more than %d", known->target->id->text, (int)cost,
                 creature->id->text, (int)pool->integer);
    }

    FOR_EACH_ITEM (need, FIELD(technique, action, needs)) {
        uint32_t copies = copies_in(FIELD(creature->value, creature, body), label_of(need));

        if (need->integer > copies) {
            ric_warn(c, CODE_UNUSABLE_TECHNIQUE, creature, ric_place_of(known),
                     "'%s' needs %d of '%s', but '%s' has %d", known->target->id->text, (int)need->integer,
                     label_of(need)->text, creature->id->text, (int)copies);
            return;
        }
    }
}

void ric_check_creatures(compiler *c)
{
    FOR_EACH_DEFINITION (creature, c, &ric_creature_kind) {
        if (!HAS_FIELD(creature->value, creature, weapon)) {
            check_armed(c, creature);
        }

        FOR_EACH_ITEM (known, FIELD(creature->value, creature, techniques)) {
            check_usable(c, creature, known);
        }

        FOR_EACH_ITEM (worn, FIELD(creature->value, creature, armor)) {
            check_worn(c, creature, worn);
        }
    }
}
