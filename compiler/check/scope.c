#include "check/scope.h"

#include "base/ascii.h"

/* By the sum that a stat goes into. */
enum {
    KNOWN_TO_ALONE = BLOW_UNSEEN,
    KNOWN_TO_ACCURACY = BLOW_AIMED,
    KNOWN_TO_ARC_ACCURACY = BLOW_AIMED,
    KNOWN_TO_ARC_DAMAGE = BLOW_AIMED,
    KNOWN_TO_DAMAGE = BLOW_PLACED,
    KNOWN_TO_PROTECTION = BLOW_PLACED
};

#define KNOWN_TO_STAT(name, word, sum) [RIC_STAT_##name] = KNOWN_TO_##sum,

blow_stage ric_blow_known_to(ric_stat stat)
{
    static const uint8_t stages[RIC_STAT_TOTAL] = {RIC_STATS(KNOWN_TO_STAT)};

    return (blow_stage)stages[stat];
}

static void report_unseen_blow(const scope *here, place at, const char *asked)
{
    static const char *const hints[] = {
        [BLOW_UNSEEN] = "only modifiers of accuracy, damage, protection and piercing see a blow",
        [BLOW_AIMED] = "it knows only unit, target, technique, damage_type, arc and angle",
        [BLOW_PLACED] = "it knows where the blow lands, but not what it does; for that, use an 'on_hit' trigger",
    };
    compiler *c = here->c;

    if (here->stat != NULL) {
        diagnostic *error = ric_report_once(c, CODE_UNSEEN_BLOW, at, "'%s' is not known to a modifier of %s", asked,
                                            ric_word_of(here->stat));

        ric_add_hint(c, error, "%s", hints[here->known]);
    } else {
        diagnostic *error =
            ric_report_once(c, CODE_UNSEEN_BLOW, at, "'%s' needs a blow, and there is none here", asked);

        ric_add_hint(c, error, "a blow is seen by the effects after a 'strike', and in an 'on_hit' trigger");
    }
}

static blow_stage stage_of_fact(const key *fact)
{
    if (fact < KEY_OF(blow, result)) {
        return BLOW_AIMED;
    }

    return fact < KEY_OF(blow, force) ? BLOW_PLACED : BLOW_LANDED;
}

void ric_check_blow_in(const scope *here, const value *facts)
{
    if (here->known == BLOW_UNSEEN) {
        report_unseen_blow(here, facts->label->at, "blow");
        return;
    }

    FOR_EACH_ITEM (fact, facts) {
        if (stage_of_fact(fact->key) > here->known) {
            report_unseen_blow(here, fact->label->at, fact->key->name);
        }
    }
}

/* It is packed as one formula: the value less the bound. */
void ric_check_comparison(compiler *c, const value *condition)
{
    const value *measured = FIELD(condition, value_condition, value);
    uint32_t room = RIC_MAX_FORMULA_STEPS - (measured->is_formula ? measured->formula->count : 1);

    FOR_EACH_ITEM (bound, condition) {
        formula size = bound->is_formula ? *bound->formula : (formula){.count = 1, .depth = 1};

        if (bound != measured && (size.count >= room || size.depth >= RIC_MAX_FORMULA_DEPTH)) {
            diagnostic *error = ric_report_once(c, CODE_LIMIT, ric_place_of(bound),
                                                "with 'value', this passes the limit of %d steps or %d waiting values",
                                                RIC_MAX_FORMULA_STEPS, RIC_MAX_FORMULA_DEPTH);

            ric_add_hint(c, error, "the two count as one formula, which subtracts this from the value");
        }
    }
}

/* Terrain has no user, but it is somewhere, and so is at a distance from its target. */
static ric_role missing_role(const scope *here, const formula_step *step)
{
    for (ric_role role = RIC_ROLE_USER; role < RIC_ROLE_FILTER; role++) {
        bool has_stand_in = step->op == RIC_FORMULA_DISTANCE && role == RIC_ROLE_USER && here->is_somewhere;

        bool is_filled = here->roles[role] && !(role == RIC_ROLE_TARGET && here->why_no_target != NULL);

        if (reads_role(step, role) && !is_filled && !has_stand_in) {
            return role;
        }
    }

    return RIC_ROLE_NONE;
}

/* The attribute that is named like the built-in value that a step reads; or null. */
static const definition *namesake_of(compiler *c, const formula *written, const formula_step *step)
{
    if (step->role == RIC_ROLE_NONE || step->named != NULL) {
        return NULL;
    }

    char *name = ric_arena_format(c->memory, "%s", ric_text_in_formula(c, written->written, step->name));

    for (char *letter = name; *letter != '\0'; letter++) {
        *letter = to_lower(*letter);
    }

    const definition *attribute = ric_find_definition(ric_symbol_from(c, name), &ric_attribute_kind);

    return attribute != NULL && attribute->declared ? attribute : NULL;
}

static const char *hint_at_roles(const scope *here)
{
    if (here->why_no_target != NULL) {
        return here->why_no_target;
    }

    if (here->roles[RIC_ROLE_USER]) {
        return here->roles[RIC_ROLE_TARGET] ? "it has 'user' and 'target'" : "it has only 'user'";
    }

    return here->roles[RIC_ROLE_TARGET] ? "it has only 'target', the unit that is acted on"
                                        : "it can read counters and 'beat'; a filter can ask about units";
}

static void check_step(const scope *here, const formula *written, const formula_step *step)
{
    compiler *c = here->c;
    ric_role missing = missing_role(here, step);
    const definition *namesake = namesake_of(c, written, step);
    bool lacks_blow = reads_blow(step) && here->known != BLOW_LANDED;
    bool lacks_dice = step->op == RIC_FORMULA_DICE && !here->can_roll;
    bool lacks_stacks = step->op == RIC_FORMULA_STACKS && !here->has_stacks;

    if (missing == RIC_ROLE_NONE && namesake == NULL && !lacks_blow && !lacks_dice && !lacks_stacks) {
        return;
    }

    place at = ric_place_in_formula(c, written->written, step->text);
    const char *text = ric_text_in_formula(c, written->written, step->text);

    if (missing != RIC_ROLE_NONE) {
        diagnostic *error = ric_report_once(c, CODE_NO_SUCH_ROLE, at, "'%s' needs a %s, and %s has none", text,
                                            ric_word(ric_role_words, missing), here->noun);

        ric_add_hint(c, error, "%s", hint_at_roles(here));
    } else if (namesake != NULL) {
        diagnostic *error =
            ric_report_once(c, CODE_AMBIGUOUS_NAME, at, "'%s' is a built-in value, but there is also an attribute '%s'",
                            text, namesake->id->text);

        ric_add_hint(c, error, "rename the attribute, so that a formula can read either");
        ric_add_note(c, error, namesake->at, "the attribute is named here");
    } else if (lacks_blow) {
        report_unseen_blow(here, at, text);
    } else if (lacks_dice) {
        ric_add_hint(c, ric_report_once(c, CODE_MISPLACED_DICE, at, "'%s' is a roll, and only effects roll dice", text),
                     "have an effect roll it into an attribute, and read that here");
    } else {
        ric_add_hint(c, ric_report_once(c, CODE_NO_SUCH_ROLE, at, "'%s' needs a status, and this is not in one", text),
                     "only a status's own modifiers and triggers know its stacks");
    }
}

void ric_check_formula_in(const scope *here, const formula *written)
{
    FOR_EACH_STEP (step, written) {
        check_step(here, written, step);
    }
}
