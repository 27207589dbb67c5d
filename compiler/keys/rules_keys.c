/* The keys of `rules` that decide where blows land. The upper layers add theirs. */
#include "diagnostics/codes.h"
#include "keys/hit_keys.h"

/* A pose's multipliers stop at 2 because the runtime's weights have room for no more (hit/weight.h). */
#define POSE_MULTIPLIER RANGE(0.1, 2)

static const key aim_keys[] = {
    {"target", KEY_NUMBER, "Multiplies the band that an attack names.", MULTIPLIER, .fallback = "2"},
    {"neighbor", KEY_NUMBER, "Multiplies a band next to that one.", MULTIPLIER, .fallback = "0.5"},
    {"opposite", KEY_NUMBER, "Multiplies the band at the other end.", MULTIPLIER, .fallback = "0.1"},
    {"floor", KEY_NUMBER, "The least that a center and spread give any band.", KEY_OR_ZERO, RANGE(0.01, 1),
     .fallback = "0.01"},
    {0},
};

static const key guard_keys[] = {
    {"covered", KEY_NUMBER, "What gets through to a band that is guarded.", RANGE(0.01, 1), .fallback = "0.3"},
    {"adjacent", KEY_NUMBER, "What gets through to its neighbors, with `covers_adjacent`.", RANGE(0.01, 1),
     .fallback = "0.6"},
    {0},
};

static const key near_far_keys[] = {
    {"near", KEY_NUMBER, "For a part on the attacker's side, or with no side.", KEY_REQUIRED | KEY_OR_ZERO,
     RANGE(0.01, 50)},
    {"far", KEY_NUMBER, "For a part on the other side.", KEY_REQUIRED | KEY_OR_ZERO, RANGE(0.01, 50)},
    {0},
};

static const record near_far_record = {"a near and far access", .keys = near_far_keys};

static const key side_on_forms[] = {
    {.type = KEY_NUMBER, MULTIPLIER},
    {.type = KEY_RECORD, .record = &near_far_record},
    {0},
};

static const key by_angle_keys[] = {
    {"frontal", KEY_NUMBER, "From straight ahead.", MULTIPLIER},
    {"oblique", KEY_FORMS, "From the inside or the outside.", .forms = side_on_forms},
    {"flank", KEY_FORMS, "From either flank.", .forms = side_on_forms},
    {"rear", KEY_NUMBER, "From behind.", MULTIPLIER},
    {0},
};

static const record by_angle_record = {"a facing's access", .keys = by_angle_keys};

static const key access_keys[] = {
    {"front", KEY_RECORD, "Multiplies parts that face the front.", .record = &by_angle_record,
     .fallback = "{frontal: 1, oblique: 0.5, flank: 0.2, rear: 0}"},
    {"back", KEY_RECORD, "Multiplies parts that face the back.", .record = &by_angle_record,
     .fallback = "{frontal: 0, oblique: 0.2, flank: 0.5, rear: 1}"},
    {"outer", KEY_RECORD, "Multiplies parts that face outward.", .record = &by_angle_record,
     .fallback = "{frontal: 0.2, oblique: {near: 1, far: 0.2}, flank: 0.5, rear: 0.2}"},
    {"inner", KEY_RECORD, "Multiplies parts that face inward.", .record = &by_angle_record,
     .fallback = "{frontal: 0.2, oblique: {near: 0.2, far: 1}, flank: 0.5, rear: 0.2}"},
    {"any", KEY_RECORD, "Multiplies all other parts.", .record = &by_angle_record,
     .fallback = "{frontal: 1, oblique: 1, flank: 1, rear: 1}"},
    {0},
};

static const key arms_keys[] = {
    {"retracted", KEY_NUMBER, "With `extension` added, multiplies the arms that hold the weapon.", RANGE(0.1, 1),
     .fallback = "0.5"},
    {0},
};

static const key footwork_keys[] = {
    {"lead", KEY_NUMBER, "Multiplies the arm and hand on the leading side.", POSE_MULTIPLIER, .fallback = "1.15"},
    {"trail", KEY_NUMBER, "Multiplies the arm and hand on the other side.", POSE_MULTIPLIER, .fallback = "0.9"},
    {"lean", KEY_NUMBER, "What a full lean adds to the lead leg, and takes from the other.", RANGE(0, 0.9),
     .fallback = "0.5"},
    {"narrow", KEY_NUMBER, "Multiplies the legs at that width.", POSE_MULTIPLIER, .fallback = "0.85"},
    {"normal", KEY_NUMBER, "Multiplies the legs at that width.", POSE_MULTIPLIER, .fallback = "1"},
    {"wide", KEY_NUMBER, "Multiplies the legs at that width.", POSE_MULTIPLIER, .fallback = "1.15"},
    {0},
};

static const record aim_record = {"the rule for aim", .keys = aim_keys};
static const record guard_record = {"the rule for guards", .keys = guard_keys};
static const record access_record = {"the rule for access", .keys = access_keys};
static const record arms_record = {"the rule for arms", .keys = arms_keys};
static const record footwork_record = {"the rule for footwork", .keys = footwork_keys};

static const key rules_keys[] = {
    {"aim", KEY_RECORD, "How an attack's height weighs the bands.", .record = &aim_record},
    {"guard", KEY_RECORD, "How much a guard lets through.", .record = &guard_record},
    {"access", KEY_RECORD, "How easily each angle reaches a part, by the part's facing.", .record = &access_record},
    {"arms", KEY_RECORD, "How reaching out exposes the arms.", .record = &arms_record},
    {"footwork", KEY_RECORD, "How footwork exposes the limbs.", .record = &footwork_record},
    {0},
};

static const key warning_code = {.type = KEY_WORD, .words = ric_warning_codes};

static const key section_keys[] = {
    {"allow", KEY_LIST, "Warnings that are not to be given anywhere.", .item = &warning_code},
    {"patch", KEY_BOOLEAN, "It changes rules that an earlier input set.", .fallback = "false"},
    {0},
};

static const record section_record = {"'rules'", .keys = section_keys};

static const record rules_record = {"'rules'", rules_keys,
                                    .also = {&ric_exchange_rules_keys, &ric_world_rules_keys, &section_record}};

const kind ric_rules_kind = {"rules",       "rule",        "The multipliers and chances that all content shares.",
                             KIND_SETTINGS, RIC_KIND_NONE, &rules_record};
