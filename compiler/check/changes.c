#include "check/changes.h"

#include "check/reading_list.h"
#include "expand/effects.h"

#include <string.h>

/* Bits. To gain or enter something is UP, and to lose or leave it is DOWN. */
typedef enum direction {
    UP = 1,
    DOWN = 2,
    EITHER = UP | DOWN
} direction;

/* A creature's trigger that changes only its carrier cannot set off another creature's that heeds only its own. So a
   change to a unit is made under two names, and each listener takes those that can concern it:

       made to the carrier:  its creature, and SOME_UNIT      heeding the carrier:  its creature, and ANY_UNIT
       made to any other:    ANY_UNIT, and SOME_UNIT          heeding any other:    SOME_UNIT */
enum {
    SOME_UNIT = 1,
    ANY_UNIT
};

typedef struct reader {
    compiler *c;
    const definition *trigger;
    trigger_changes found;
    reading_list techniques;
} reader;

static direction reversed(direction way)
{
    return way == EITHER ? EITHER : (direction)(EITHER - way);
}

/* The trigger's creature if a role means its carrier, or else null. */
static const definition *carrier_in(const reader *read, ric_role role)
{
    const definition *owner = read->trigger->owner;
    const value *trigger = read->trigger->value;
    bool raises_it = !HAS_FIELD(trigger, trigger, who) && !ric_is_about_others(ric_cue_kind_of(trigger));
    bool is_carrier = role == RIC_ROLE_USER || (role == RIC_ROLE_TARGET && raises_it);

    return is_carrier && owner->kind == &ric_creature_kind ? owner : NULL;
}

static void add_change(const reader *read, change_list *to, const void *thing, direction way, uint64_t whose)
{
    for (unsigned one = UP; one <= DOWN; one++) {
        if ((way & one) != 0) {
            PUSH(read->c->memory, to, ric_hash_pair(ric_hash_pair(ADDRESS_KEY(thing), one), whose));
        }
    }
}

/* What is made. */

static void note_made(reader *read, const void *thing, direction way, const definition *carrier)
{
    add_change(read, &read->found.made, thing, way, SOME_UNIT);
    add_change(read, &read->found.made, thing, way, carrier != NULL ? ADDRESS_KEY(carrier) : ANY_UNIT);
}

/* A unit has one state, team, stance and weapon, and is in one place, so to enter one may be to leave any other of its
 * kind. */
static bool is_exclusive(const kind *of)
{
    return of == &ric_state_kind || of == &ric_team_kind || of == &ric_area_kind || of == &ric_terrain_kind ||
           of == &ric_stance_kind || of == &ric_weapon_kind;
}

static void note_entered(reader *read, const value *named, const definition *carrier)
{
    if (named != NULL) {
        note_made(read, named->target, UP, carrier);
    }

    if (named != NULL && is_exclusive(named->target->kind)) {
        note_made(read, named->target->kind, DOWN, carrier);
    }
}

/* A formula's sign is guessed from what it comes to when all that it reads is small, and when all is large. */
static direction sign_of(const value *amount)
{
    if (amount == NULL || !amount->is_formula) {
        return integer_of(amount) < 0 ? DOWN : UP;
    }

    direction when_small = ric_try_formula(amount->formula, RIC_ONE, NULL) < 0 ? DOWN : UP;
    direction when_large = ric_try_formula(amount->formula, 100 * (ric_amount)RIC_ONE, NULL) < 0 ? DOWN : UP;

    return (direction)(when_small | when_large);
}

static void note_use(reader *read, const value *named, const definition *carrier)
{
    note_entered(read, named, carrier);
    ric_list_for_reading(read->c, &read->techniques, named->target);

    FOR_EACH_ITEM (tag, FIELD(named->target->value, use, tags)) {
        note_entered(read, tag, carrier);
    }
}

static bool has_verb(const value *head, const char *verb)
{
    return strncmp(head->key->name, verb, strlen(verb)) == 0;
}

/* The field of an effect that can be below 0, as `by` can; or null. */
static const value *signed_amount_of(const value *effect)
{
    FOR_EACH_ITEM (field, effect) {
        if (field->form->type == KEY_INTEGER && field->form->min < 0) {
            return field;
        }
    }

    return NULL;
}

/* An effect's word says what it changes, so a new effect needs nothing here. The thing is what its first key refers to,
   or else the key of a filter that the word ends with, as in `add_health`. The verb gives the direction. */
static void note_effect(reader *read, const value *effect, const definition *carrier)
{
    ric_effect_op op = ric_op_of(effect);
    const value *head = ric_head_of(effect);
    const value *amount = signed_amount_of(effect);
    const char *joint = strchr(head->key->name, '_');
    bool refers = head->form->type == KEY_REFERENCE;
    const void *thing = joint != NULL ? ric_find_key(&ric_filter_record, joint + 1) : NULL;

    thing = refers ? head->target : thing;

    if (op == RIC_EFFECT_USE) {
        note_use(read, head, carrier);
    } else if (op == RIC_EFFECT_MOVE || op == RIC_EFFECT_TELEPORT) {
        note_entered(read, FIELD(effect, aim, area), carrier);
    } else if (has_verb(head, "remove") || has_verb(head, "take_")) {
        note_made(read, thing, DOWN, carrier);
    } else if (amount != NULL) {
        note_made(read, thing, has_verb(head, "set_") ? EITHER : sign_of(amount), carrier);
    } else if (refers) {
        note_entered(read, head, carrier);
    }
}

/* `are_own` for the trigger's effects, as opposed to a technique's. */
static void note_effects(reader *read, const value *effects, bool are_own, size_t *steps)
{
    *steps += count_of(effects);

    FOR_EACH_ITEM (effect, effects) {
        if (effect->form->type == KEY_RECORD) {
            bool can_be_own = are_own && ric_acts_on_units(ric_op_of(effect));

            note_effect(read, effect, can_be_own ? carrier_in(read, ric_who_of(effect)) : NULL);
        }

        FOR_EACH_ITEM (branch, FORM_FIELD(effect, one_of_effect, one_of)) {
            note_effects(read, FIELD(branch, branch, effects), are_own, steps);
        }
    }
}

/* What is listened for. */

static void add_heard(const reader *read, change_list *to, const void *thing, direction way, const definition *carrier)
{
    add_change(read, to, thing, way, carrier != NULL ? ANY_UNIT : SOME_UNIT);

    if (carrier != NULL) {
        add_change(read, to, thing, way, ADDRESS_KEY(carrier));
    }
}

static void heed_amount(reader *read, const void *thing, direction way, const definition *carrier)
{
    add_heard(read, &read->found.firing, thing, way, carrier);
    add_heard(read, &read->found.arming, thing, reversed(way), carrier);
}

static void heed_name(reader *read, const value *named, direction way, const definition *carrier)
{
    const definition *thing = named->form->type == KEY_ID ? ric_labeled(named) : named->target;

    heed_amount(read, thing, way, carrier);

    /* Entering another may be leaving this one. That may arm a trigger, but is too unsure to count as firing it. */
    if (is_exclusive(thing->kind) && (way & UP) != 0) {
        add_heard(read, &read->found.arming, thing->kind, DOWN, carrier);
    }
}

/* Which way a number must go to come within bounds, if `way` is UP; or to leave them, if it is DOWN. */
static direction toward_bounds(const value *bounded, direction way)
{
    if (ric_least_of(bounded) == NULL) {
        return reversed(way);
    }

    return ric_most_of(bounded) == NULL ? way : EITHER;
}

/* `way` is where the formula must go. Each number that it reads must go the same way if raising it raises the result.
 */
static void heed_formula(reader *read, const formula *written, direction way)
{
    const ric_amount typical = 10 * (ric_amount)RIC_ONE;
    ric_amount result = ric_try_formula(written, typical, NULL);

    FOR_EACH_STEP (step, written) {
        bool is_pool = step->op == RIC_FORMULA_HEALTH || step->op == RIC_FORMULA_FATIGUE;

        if (step->named == NULL && !is_pool) {
            continue;
        }

        const void *pool = step->op == RIC_FORMULA_HEALTH ? KEY_OF(filter, health) : KEY_OF(filter, fatigue);
        bool lowers = ric_try_formula(written, typical, step) < result;

        heed_amount(read, is_pool ? pool : step->named->target, lowers ? reversed(way) : way,
                    carrier_in(read, step->role));
    }
}

/* For a cue, a condition or any part of one. `way` is UP if the trigger wants it true, and DOWN if false. */
static void heed(reader *read, const value *part, direction way, const definition *carrier)
{
    if (IS_KEY(part, none_condition, none) || IS_KEY(part, not_condition, not ) || IS_KEY(part, filter, not ) ||
        IS_KEY(part, trigger, on_exit)) {
        way = reversed(way);
    }

    if (IS_KEY(part, user_condition, user) || IS_KEY(part, target_condition, target)) {
        carrier = carrier_in(read, IS_KEY(part, user_condition, user) ? RIC_ROLE_USER : RIC_ROLE_TARGET);
    }

    if (ric_least_of(part) != NULL || ric_most_of(part) != NULL) {
        way = toward_bounds(part, way);
    }

    if (part->is_formula) {
        heed_formula(read, part->formula, (part->key->flags & (KEY_LEAST | KEY_MOST)) != 0 ? reversed(way) : way);
    } else if (part->form->type == KEY_REFERENCE || part->form->type == KEY_ID) {
        heed_name(read, part, way, carrier);
    } else if (part->index != NULL && part->index->form->type == KEY_REFERENCE) {
        heed_name(read, part->index, way, carrier);
    } else if (IS_KEY(part, filter, health) || IS_KEY(part, filter, fatigue)) {
        heed_amount(read, part->key, way, carrier);
    }

    FOR_EACH_ITEM (inner, part) {
        heed(read, inner, way, carrier);
    }
}

/* Chains that are sure. */

/* Whether a role or a filter, which may be null, will go on picking whom it picked. */
static bool is_steady(const value *who)
{
    FOR_EACH_ITEM (asked, who) {
        if (!IS_KEY(asked, filter, relation) && !IS_KEY(asked, filter, unit) && !IS_KEY(asked, filter, creature) &&
            !IS_KEY(asked, filter, tag) && !IS_KEY(asked, filter, team)) {
            return false;
        }
    }

    return true;
}

const definition *ric_surely_used(const value *effect)
{
    const value *named = FORM_FIELD(effect, use_effect, use);

    if (named == NULL || HAS_FIELD(effect, if, if) || HAS_FIELD(named->target->value, use, requires)) {
        return NULL;
    }

    const value *targets = FIELD(FIELD(named->target->value, use, target), target, who);
    bool is_sure = is_steady(ric_written_who(effect)) && is_steady(FIELD(effect, aim, target)) && is_steady(targets);

    return is_sure ? named->target : NULL;
}

static bool has_label(const definition *technique, const value *labels)
{
    FOR_EACH_ITEM (label, labels) {
        const definition *labeled = ric_labeled(label);

        FOR_EACH_ITEM (tag, FIELD(technique->value, use, tags)) {
            labeled = tag->target == labeled ? technique : labeled;
        }

        if (labeled == technique) {
            return true;
        }
    }

    return false;
}

/* A carried trigger hears only its carrier, so there a use counts only if it is by the same unit. */
static void list_sure_uses(const reader *read, reading_list *used, const value *effects, bool are_own)
{
    FOR_EACH_ITEM (effect, effects) {
        ric_role who = ric_who_of(effect);

        if (who == RIC_ROLE_USER || (are_own && who == RIC_ROLE_TARGET) ||
            read->trigger->owner->kind == &ric_scene_kind) {
            ric_list_for_reading(read->c, used, ric_surely_used(effect));
        }
    }
}

static bool repeats_itself(const reader *read)
{
    const value *trigger = read->trigger->value;
    const value *labels = FIELD(trigger, trigger, on_technique);
    reading_list used = {0};
    bool repeats = false;

    if (labels == NULL || HAS_FIELD(trigger, trigger, who) || HAS_FIELD(trigger, trigger, when)) {
        return false;
    }

    list_sure_uses(read, &used, FIELD(trigger, trigger, effects), true);

    for (const definition *technique; !repeats && (technique = ric_next_to_read(&used)) != NULL;) {
        repeats = has_label(technique, labels);
        list_sure_uses(read, &used, FIELD(technique->value, use, effects), false);
    }

    ric_free_reading_list(read->c, &used);
    return repeats;
}

trigger_changes ric_changes_of(compiler *c, const definition *trigger, size_t *steps)
{
    reader read = {.c = c, .trigger = trigger};
    const value *cue = ric_cue_of(trigger->value);

    if (cue != NULL) {
        heed(&read, cue, UP, carrier_in(&read, RIC_ROLE_TARGET));
    } else {
        heed(&read, FIELD(trigger->value, trigger, when), UP, NULL);
    }

    note_effects(&read, FIELD(trigger->value, trigger, effects), true, steps);

    for (const definition *technique; (technique = ric_next_to_read(&read.techniques)) != NULL;) {
        note_effects(&read, FIELD(technique->value, use, effects), false, steps);
    }

    ric_free_reading_list(c, &read.techniques);
    read.found.repeats_itself = repeats_itself(&read);
    return read.found;
}
