/* `protection` and `piercing` are points beside what armor stops, and start at 0. So `times` has something to multiply
   only if a modifier somewhere adds to them. */
#include "check/check.h"

typedef struct modifier_check {
    compiler *c;
    bool is_added_to[RIC_STAT_TOTAL];
} modifier_check;

typedef void modifier_visitor(modifier_check *check, const definition *owner, const value *modifier);

static void visit_modifiers(modifier_check *check, modifier_visitor *visit)
{
    const kind *const kinds[] = {&ric_status_kind, &ric_technique_kind, &ric_creature_kind};
    const key *const lists[] = {KEY_OF(status, modifiers), KEY_OF(use, modifiers), KEY_OF(creature, modifiers)};

    for (size_t i = 0; i < LENGTH_OF(kinds); i++) {
        FOR_EACH_WITH_VARIANTS (owner, check->c, kinds[i]) {
            FOR_EACH_ITEM (modifier, ric_field_of(owner->value, lists[i])) {
                visit(check, owner, modifier);
            }
        }
    }
}

static void note_addition(modifier_check *check, const definition *owner, const value *modifier)
{
    (void)owner;
    check->is_added_to[integer_of(FIELD(modifier, modifier, stat))] |=
        HAS_FIELD(modifier, modifier, add) || HAS_FIELD(modifier, modifier, set);
}

static void check_product(modifier_check *check, const definition *owner, const value *modifier)
{
    const value *stat = FIELD(modifier, modifier, stat);

    if ((stat->integer == RIC_STAT_PROTECTION || stat->integer == RIC_STAT_PIERCING) &&
        !check->is_added_to[stat->integer]) {
        diagnostic *warning =
            ric_warn(check->c, CODE_NO_EFFECT, owner, ric_place_of(FIELD(modifier, modifier, times)),
                     "'%s' starts at 0 whatever the armor, so this has nothing to multiply", ric_word_of(stat));

        ric_add_hint(check->c, warning, "use 'add' for points, or multiply 'damage_taken' or 'damage_dealt'");
    }
}

void ric_check_modifiers(compiler *c)
{
    modifier_check check = {.c = c};

    visit_modifiers(&check, note_addition);
    visit_modifiers(&check, check_product);
}
