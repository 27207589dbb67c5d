/* The keys of `pairings`. */
#include "compiler.h"
#include "keys/exchange_keys.h"
#include "pack/exchange_rows.h"

#define PAIRING(member) COLUMN(ric_pairing_row, member)

static void check_forbidden(compiler *c, const value *written)
{
    static const char *const effects[] = {"accuracy", "damage", "fatigue", "recovery"};
    const value *fit = ric_field_of(written, "fit");

    if (!ric_has_field(written, "reason")) {
        ric_add_hint(c, ric_report(c, CODE_MISSING_KEY, ric_place_of(fit), "a forbidden pairing needs 'reason'"),
                     "it is what the player is told");
    }

    for (size_t i = 0; i < LENGTH_OF(effects); i++) {
        const value *effect = ric_field_of(written, effects[i]);

        if (effect != NULL) {
            diagnostic *error = ric_report(c, CODE_CONFLICTING_KEYS, effect->label->at,
                                           "a forbidden pairing is never performed, so it takes no '%s'", effects[i]);

            ric_add_note(c, error, ric_place_of(fit), "it is forbidden here");
        }
    }
}

static void check_pairing(compiler *c, const value *written)
{
    if (ric_has_field(written, "grip") + ric_has_field(written, "technique") + ric_has_field(written, "footwork") < 2) {
        ric_report(c, CODE_MISSING_KEY, ric_place_of(written),
                   "a pairing needs at least two of 'grip', 'technique' and 'footwork'");
    }

    if (integer_of(ric_field_of(written, "fit")) == RIC_FIT_FORBIDDEN) {
        check_forbidden(c, written);
    }
}

static const key one_grip = {.type = KEY_REFERENCE, .flags = KEY_OR_ABSTRACT, .refers = &ric_grip_kind};
static const key one_technique = {.type = KEY_REFERENCE, .flags = KEY_OR_ABSTRACT, .refers = &ric_technique_kind};

static const key pairing_keys[] = {
    {"fit", KEY_WORD, "Whether they are refused, or work badly or well together.", KEY_REQUIRED,
     WORDS("forbidden", "disadvantaged", "synergistic"), PAIRING(fit)},
    {"grip", KEY_LIST, "It applies with these grips, and any that extend them.", .item = &one_grip},
    {"technique", KEY_LIST, "It applies to these techniques, and any that extend them.", .item = &one_technique},
    {"footwork", KEY_LIST, "It applies with this footwork, or just after it, and any that extends it.",
     .item = &one_technique},
    {"reason", KEY_TEXT, "A sentence for the player. A forbidden pairing must have one.", PAIRING(reason)},
    {"accuracy", KEY_NUMBER, "Multiplies the technique's accuracy.", RANGE(0, 10), .fallback = "1", PAIRING(accuracy)},
    {"damage", KEY_NUMBER, "Multiplies its damage.", RANGE(0, 50), .fallback = "1", PAIRING(damage)},
    {"fatigue", KEY_INTEGER, "Adds to its cost.", FATIGUE_COST, .fallback = "0", PAIRING(fatigue)},
    {"recovery", KEY_INTEGER, "The beats that its user must wait afterward.", RANGE(0, 1000), .fallback = "0",
     PAIRING(recovery)},
    {0},
};

static const record pairing_record = {"a pairing",
                                      pairing_keys,
                                      .also = {&ric_definition_keys},
                                      .table = RIC_TABLE_pairings,
                                      .check = check_pairing,
                                      .finish = ric_fill_pairing_row};

const kind ric_pairing_kind = {
    "pairings",   "pairing",        "A grip, a technique and footwork that help or hinder each other.",
    KIND_DEFINED, RIC_KIND_PAIRING, &pairing_record};
