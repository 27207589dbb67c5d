/* The keys of `techniques` that decide where blows land. The upper layers add theirs. */
#include "compiler.h"
#include "keys/hit_keys.h"
#include "pack/pose_rows.h"

static const key band_keys[] = {
    {"high", KEY_NUMBER, "Multiplies parts in the high band.", MULTIPLIER, .fallback = "0"},
    {"mid", KEY_NUMBER, "Multiplies parts in the middle band.", MULTIPLIER, .fallback = "0"},
    {"low", KEY_NUMBER, "Multiplies parts in the low band.", MULTIPLIER, .fallback = "0"},
    {0},
};

static const key spread_keys[] = {
    {"center", KEY_NUMBER, "Where it is aimed: 0 is the ground, and 1 the top.", KEY_REQUIRED, RANGE(0, 1)},
    {"spread", KEY_NUMBER, "How far above and below that it reaches.", KEY_REQUIRED, RANGE(0, 1)},
    {0},
};

static const record band_record = {"a height given by bands", .keys = band_keys};
static const record spread_record = {"a height given by its center", .keys = spread_keys};

static const key aim_forms[] = {
    {.type = KEY_WORD, .words = ric_height_words},
    {.type = KEY_RECORD, .record = &band_record},
    {.type = KEY_RECORD, .record = &spread_record},
    {0},
};

static const key favored_part = {.type = KEY_PART};
static const key favor = {.type = KEY_NUMBER, MULTIPLIER};

static const key attack_keys[] = {
    {"height", KEY_FORMS, "Where it is aimed. Without this, every band is alike.", .forms = aim_forms},
    {"favors", KEY_MAP, "Called shots: multiplies these parts, but not their children.", .index = &favored_part,
     .item = &favor},
    {0},
};

static const record attack_record = {"an attack", attack_keys, .also = {&ric_exchange_attack_keys}};

static void check_covered_range(compiler *c, const value *written)
{
    if (ric_decimal_compare(ric_field_of(written, "min")->number, ric_field_of(written, "max")->number) > 0) {
        ric_report(c, CODE_CONFLICTING_KEYS, ric_place_of(ric_field_of(written, "min")), "'min' is above 'max'");
    }
}

static const key range_keys[] = {
    {"min", KEY_NUMBER, "The lowest point covered: 0 is the ground.", KEY_REQUIRED, RANGE(0, 1)},
    {"max", KEY_NUMBER, "The highest point covered: 1 is the top.", KEY_REQUIRED, RANGE(0, 1)},
    {0},
};

static const record range_record = {"a guarded range", range_keys, .check = check_covered_range};

static const key cover_forms[] = {
    {.type = KEY_WORD, .words = ric_height_words},
    {.type = KEY_RECORD, .record = &range_record},
    {0},
};

static void check_guard(compiler *c, const value *written)
{
    const value *height = ric_field_of(written, "height");
    const value *adjacent = ric_field_of(written, "covers_adjacent");

    if (height->form->type == KEY_RECORD && integer_of(adjacent) != 0) {
        diagnostic *error = ric_report(c, CODE_CONFLICTING_KEYS, adjacent->label->at,
                                       "a guard with 'min' and 'max' takes no 'covers_adjacent'");

        ric_add_note(c, ric_add_hint(c, error, "widen the range instead"), ric_place_of(height), "the range is here");
    }
}

static const key guard_keys[] = {
    {"height", KEY_FORMS, "The band or the range that it covers.", KEY_REQUIRED, .forms = cover_forms},
    {"covers_adjacent", KEY_BOOLEAN, "It also covers the neighboring bands, less well.", .fallback = "false"},
    {0},
};

static const record guard_record = {"a guard", guard_keys, .check = check_guard};

static const key arms_keys[] = {
    {"height", KEY_WORD, "Moves the arms that hold the weapon to this band.", .words = ric_height_words},
    {"extension", KEY_NUMBER, "How far those arms reach out, which exposes them.", RANGE(0, 1), .fallback = "0.5"},
    {"hand_exposure", KEY_NUMBER, "Gives their hands this further share of the stance's weight.", RANGE(0, 1),
     .fallback = "0"},
    {0},
};

static const record arms_record = {"'arms'", .keys = arms_keys};

static const key footwork_keys[] = {
    {"lead", KEY_WORD, "The side that is brought forward.", WORDS("main_side", "off_side", "right", "left")},
    {"lean", KEY_NUMBER, "Weight on the lead leg: -1 is back, and 1 forward.", RANGE(-1, 1), .fallback = "0"},
    {"width", KEY_WORD, "How far apart the legs are.", .fallback = "normal", WORDS("narrow", "normal", "wide")},
    {"crouch", KEY_NUMBER, "How far each band sinks toward the one below.", RANGE(0, 1), .fallback = "0"},
    {0},
};

static const record footwork_record = {"'footwork'", .keys = footwork_keys};

static const key technique_keys[] = {
    {"attack", KEY_RECORD, "Where its blows land.", .record = &attack_record},
    {"guard", KEY_RECORD, "The heights that it protects.", .record = &guard_record},
    {"arms", KEY_RECORD, "Where it puts its user's arms.", .record = &arms_record},
    {"footwork", KEY_RECORD, "How its user stands.", .record = &footwork_record},
    {0},
};

static const record technique_record = {
    "a technique", technique_keys,
    .also = {&ric_exchange_technique_keys, &ric_world_technique_keys, &ric_definition_keys},
    .table = RIC_TABLE_techniques, .finish = ric_fill_technique_row};

const kind ric_technique_kind = {
    "techniques", "technique",        "Anything that a unit does: an attack, a guard, a step or a spell.",
    KIND_DEFINED, RIC_KIND_TECHNIQUE, &technique_record};
