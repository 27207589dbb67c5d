/* A creature's stance, equipment and techniques may each be sound, and still not suit each other. */
#include "check/cast.h"
#include "check/check.h"
#include "expand/body.h"
#include "expand/effects.h"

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

/* Who can come by a weapon in play. */
typedef struct arming {
    bool *by_technique; /* those that know one of these */
    bool anyone;
} arming;

static void note_wielding(const value *effect, const definition *owner, void *context)
{
    arming *found = context;

    if (ric_op_of(effect) != RIC_EFFECT_WIELD) {
        return;
    }

    if (owner->kind == &ric_technique_kind && ric_who_of(effect) == RIC_ROLE_USER) {
        found->by_technique[owner->number] = true;
    } else {
        found->anyone = true;
    }
}

static bool adds_damage(const value *modifiers)
{
    FOR_EACH_ITEM (modifier, modifiers) {
        if (integer_of(FIELD(modifier, modifier, stat)) == RIC_STAT_DAMAGE_DEALT &&
            (HAS_FIELD(modifier, modifier, add) || HAS_FIELD(modifier, modifier, set))) {
            return true;
        }
    }

    return false;
}

static bool can_be_armed(const arming *found, const value *creature)
{
    bool can =
        found->anyone || HAS_FIELD(creature, creature, weapon) || adds_damage(FIELD(creature, creature, modifiers));

    FOR_EACH_ITEM (known, FIELD(creature, creature, techniques)) {
        can = can || found->by_technique[known->target->number];
    }

    return can;
}

static bool needs_weapon(const value *technique)
{
    const value *attack = FIELD(technique, technique, attack);

    return attack != NULL && !HAS_FIELD(attack, exchange_attack, weapon) && !HAS_FIELD(technique, use, effects) &&
           !adds_damage(FIELD(technique, use, modifiers));
}

static void check_unarmed(compiler *c, const definition *creature)
{
    FOR_EACH_ITEM (known, FIELD(creature->value, creature, techniques)) {
        if (needs_weapon(known->target->value)) {
            diagnostic *warning =
                ric_warn(c, CODE_UNARMED, creature, ric_place_of(known), "'%s' has no weapon, so '%s' does no damage",
                         creature->id->text, known->target->id->text);

            ric_note_variant(c, ric_add_hint(c, warning, "give the creature or the attack a 'weapon'"), creature);
            return;
        }
    }
}

static void check_worn(compiler *c, const definition *creature, const value *worn)
{
    const value *body = FIELD(creature->value, creature, body);
    diagnostic *warning = NULL;

    if (body == NULL) {
        warning = ric_warn(c, CODE_USELESS_ARMOR, creature, ric_place_of(worn), "'%s' has no body for '%s' to cover",
                           creature->id->text, worn->target->id->text);
    } else if (!ric_covers_any_part(worn->target, body->target)) {
        warning = ric_warn(c, CODE_USELESS_ARMOR, creature, ric_place_of(worn),
                           "'%s' names no part of body '%s', so it stops nothing", worn->target->id->text,
                           body->target->id->text);
    }

    ric_note_variant(c, warning, creature);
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
        diagnostic *warning = ric_warn(c, CODE_UNUSABLE_TECHNIQUE, creature, ric_place_of(known),
                                       "'%s' costs %d fatigue, but '%s' never has more than %d",
                                       known->target->id->text, (int)cost, creature->id->text, (int)pool->integer);

        ric_note_variant(c, warning, creature);
    }

    FOR_EACH_ITEM (need, FIELD(technique, action, needs)) {
        uint32_t copies = copies_in(FIELD(creature->value, creature, body), label_of(need));

        if (need->integer > copies) {
            diagnostic *warning = ric_warn(c, CODE_UNUSABLE_TECHNIQUE, creature, ric_place_of(known),
                                           "'%s' needs %d of '%s', but '%s' has %d", known->target->id->text,
                                           (int)need->integer, label_of(need)->text, creature->id->text, (int)copies);

            ric_note_variant(c, warning, creature);
            return;
        }
    }
}

void ric_check_creatures(compiler *c)
{
    arming found = {NEW_ARRAY(c->memory, bool, ric_definitions_of(c, &ric_technique_kind)->concrete.count + 1), false};
    definition_list cast = ric_list_cast(c);

    ric_visit_all_effects(c, note_wielding, &found);

    FOR_EACH_IN (creature, &cast) {
        if (!can_be_armed(&found, creature->value)) {
            check_unarmed(c, creature);
        }

        FOR_EACH_ITEM (known, FIELD(creature->value, creature, techniques)) {
            check_usable(c, creature, known);
        }

        FOR_EACH_ITEM (worn, FIELD(creature->value, creature, armor)) {
            check_worn(c, creature, worn);
        }
    }
}
