/* The record checks of guards, weapons and pairings. */
#include "resolve/record_checks.h"

void ric_check_covered_range_keys(compiler *c, const value *written)
{
    if (ric_decimal_compare(FIELD(written, covered_range, min)->number, FIELD(written, covered_range, max)->number) >
        0) {
        ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(FIELD(written, covered_range, min)), "'min' is above 'max'");
    }
}

void ric_check_guard_keys(compiler *c, const value *written)
{
    const value *height = FIELD(written, guard, height);
    const value *adjacent = FIELD(written, guard, covers_adjacent);

    if (height->form->type == KEY_RECORD && integer_of(adjacent) != 0) {
        diagnostic *error = ric_report(c, CODE_CONFLICTING_KEYS, adjacent->label->at,
                                       "a guard with 'min' and 'max' takes no 'covers_adjacent'");

        ric_add_note(c, ric_add_hint(c, error, "widen the range instead"), ric_place_of(height), "the range is here");
    }
}

void ric_check_damage_keys(compiler *c, const value *written)
{
    const value *least = FIELD(written, damage, min);
    const value *most = FIELD(written, damage, max);

    if (least->integer > most->integer) {
        diagnostic *error = ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(least),
                                       "'min' is %d, which is above 'max'", (int)least->integer);

        ric_add_note(c, error, ric_place_of(most), "'max' is %d", (int)most->integer);
    }
}

static void check_forbidden(compiler *c, const value *written)
{
    static const key *const effects[] = {KEY_OF(pairing, accuracy), KEY_OF(pairing, damage), KEY_OF(pairing, fatigue),
                                         KEY_OF(pairing, recovery)};
    const value *fit = FIELD(written, pairing, fit);

    if (!HAS_FIELD(written, pairing, reason)) {
        ric_add_hint(c, ric_report(c, CODE_MISSING_KEY, ric_place_of(fit), "a forbidden pairing needs 'reason'"),
                     "it is what the player is told");
    }

    for (size_t i = 0; i < LENGTH_OF(effects); i++) {
        const value *effect = ric_field_of(written, effects[i]);

        if (effect != NULL) {
            diagnostic *error =
                ric_report(c, CODE_CONFLICTING_KEYS, effect->label->at,
                           "a forbidden pairing is never performed, so it takes no '%s'", effects[i]->name);

            ric_add_note(c, error, ric_place_of(fit), "it is forbidden here");
        }
    }
}

void ric_check_pairing_keys(compiler *c, const value *written)
{
    if (HAS_FIELD(written, pairing, grip) + HAS_FIELD(written, pairing, technique) +
            HAS_FIELD(written, pairing, footwork) <
        2) {
        ric_report(c, CODE_MISSING_KEY, ric_place_of(written),
                   "a pairing needs at least two of 'grip', 'technique' and 'footwork'");
    }

    if (integer_of(FIELD(written, pairing, fit)) == RIC_FIT_FORBIDDEN) {
        check_forbidden(c, written);
    }
}
