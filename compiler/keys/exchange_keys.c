/* The keys that an exchange adds to techniques, grips and rules. */
#include "keys/exchange_keys.h"

#include "check/exchange_checks.h"
#include "expand/pairings.h"
#include "pack/exchange_rows.h"

#define ACTION(member) COLUMN(ric_action_row, member)
#define RULE(member) COLUMN(ric_exchange_rules_row, member)

static const key attack_keys[] = {
    {"accuracy", KEY_NUMBER, "The chance that it does not miss. Any excess over 100% offsets penalties.", RANGE(0, 10),
     .fallback = "100%", ACTION(accuracy)},
    {"damage", KEY_NUMBER, "Multiplies the weapon's damage.", RANGE(0, 50), .fallback = "1", ACTION(damage)},
    {"damage_type", KEY_REFERENCE, "Used in place of the weapon's, as when a sword thrusts.",
     .refers = &ric_damage_type_kind, ACTION(damage_type)},
    {"weapon", KEY_REFERENCE, "Used in place of the one in hand, as with a bite or a kick.", .refers = &ric_weapon_kind,
     ACTION(weapon)},
    {"can_hook", KEY_BOOLEAN, "With a hooked weapon, it may strike the back of the part.", .fallback = "false",
     ACTION(can_hook)},
    {0},
};

const record ric_exchange_attack_keys = {"an attack", .keys = attack_keys};

static const key angle_change_keys[] = {
    {"direction", KEY_WORD, "The side of the defender that it moves toward.", KEY_REQUIRED,
     WORDS("inside", "outside", "either"), .first = RIC_TOWARD_INSIDE, ACTION(angle_toward)},
    {"magnitude", KEY_WORD, "One angle, or all the way to the flank.", .fallback = "step", WORDS("step", "full"),
     ACTION(angle_full)},
    {0},
};

static const record angle_change_record = {"an angle change", angle_change_keys, .shorthand = "direction"};

static const key one_stance = {.type = KEY_REFERENCE, .refers = &ric_stance_kind};
static const key needed_part = {.type = KEY_PART};
static const key needed_count = {.type = KEY_INTEGER, RANGE(1, RIC_MAX_PARTS)};

static const key technique_keys[] = {
    {"implied_stance", KEY_LIST, "The stance held while it is performed. Of a list, the first that fits the body.",
     .item = &one_stance, ACTION(implied_stances), .table = RIC_TABLE_choices},
    {"exit_stance", KEY_LIST, "The stance taken when it finishes. Of a list, the first that fits the body.",
     .item = &one_stance, ACTION(exit_stances), .table = RIC_TABLE_choices},
    {"needs", KEY_MAP, "For a part's tag, how many copies must be in working order.", .index = &needed_part,
     .item = &needed_count, ACTION(needs), .pack = ric_pack_needs},
    {"fatigue", KEY_INTEGER, "What it costs to begin.", FATIGUE_COST, .fallback = "0", ACTION(fatigue)},
    {"when_exhausted", KEY_BOOLEAN, "It can be used by someone who cannot pay its fatigue.", .fallback = "false",
     ACTION(when_exhausted)},
    {"angle_change", KEY_RECORD, "Moves its user around the defender.", .record = &angle_change_record},
    {0},
};

const record ric_exchange_technique_keys = {"a technique", technique_keys, .table = RIC_TABLE_actions,
                                            .finish = ric_fill_action_row};

static const key contest_keys[] = {
    {"inside", KEY_NUMBER, "Against a move to the inside or its flank.", RANGE(0, 1), .fallback = "0",
     COLUMN(ric_contest_row, inside)},
    {"outside", KEY_NUMBER, "Against a move to the outside or its flank.", RANGE(0, 1), .fallback = "0",
     COLUMN(ric_contest_row, outside)},
    {0},
};

static const record contest_record = {"'contests'", .keys = contest_keys};

static const key grip_keys[] = {
    {"contests", KEY_RECORD, "The chance that it stops a foe's `angle_change`.", .record = &contest_record,
     COLUMN(ric_contest_row, inside)},
    {0},
};

const record ric_exchange_grip_keys = {"a grip", grip_keys, .table = RIC_TABLE_contests};

static const key tradeoff_keys[] = {
    {"organs", KEY_NUMBER, "Multiplies the chance that a blow from there reaches an organ.", KEY_OR_ZERO,
     RANGE(0.01, 50), .fallback = "1", COLUMN(ric_tradeoff_row, organs)},
    {"counter", KEY_NUMBER, "Multiplies the accuracy of blows at whoever stands there.", RANGE(0, 10), .fallback = "1",
     COLUMN(ric_tradeoff_row, counter)},
    {0},
};

static const record tradeoff_record = {"an angle's trade-off", .keys = tradeoff_keys};

#define TRADEOFF(angle) .record = &tradeoff_record, .column = ((angle)-RIC_ANGLE_FRONTAL) * sizeof(ric_tradeoff_row) + 1

static const key angle_keys[] = {
    {"frontal", KEY_RECORD, "Straight ahead of the defender.", TRADEOFF(RIC_ANGLE_FRONTAL)},
    {"inside", KEY_RECORD, "Toward the defender's main side.", TRADEOFF(RIC_ANGLE_INSIDE)},
    {"outside", KEY_RECORD, "Toward the defender's off side.", TRADEOFF(RIC_ANGLE_OUTSIDE)},
    {"inside_flank", KEY_RECORD, "Square on to the main side.", TRADEOFF(RIC_ANGLE_INSIDE_FLANK)},
    {"outside_flank", KEY_RECORD, "Square on to the off side.", TRADEOFF(RIC_ANGLE_OUTSIDE_FLANK)},
    {"rear", KEY_RECORD, "Behind the defender.", TRADEOFF(RIC_ANGLE_REAR)},
    {0},
};

static const record angles_record = {"the rule for angles", .keys = angle_keys};

static const key rules_keys[] = {
    {"hook_chance", KEY_NUMBER, "The chance that a hook strikes the back of the part.", RANGE(0, 1), .fallback = "30%",
     RULE(hook_chance)},
    {"guard_move_fatigue", KEY_INTEGER, "The cost of moving a guard, for each band.", FATIGUE_COST, .fallback = "1",
     RULE(guard_move_fatigue)},
    {"legless_pace", KEY_NUMBER, "What is left of a fighter's speed with every leg lame.", RANGE(0, 1),
     .fallback = "25%", RULE(legless_pace)},
    {"angles", KEY_RECORD, "What an attacker gains and risks at each angle.", .record = &angles_record, RULE(angles)},
    {0},
};

const record ric_exchange_rules_keys = {"'rules'", rules_keys, .table = RIC_TABLE_exchange_rules};

static void check_exchange(compiler *c)
{
    ric_check_techniques(c);
    ric_check_armor(c);
    ric_expand_pairings(c);
}

static const kind *const kinds[] = {&ric_damage_type_kind, &ric_weapon_kind, &ric_armor_kind, &ric_pairing_kind, NULL};

const layer ric_exchange_layer = {.kinds = kinds, .expand = ric_check_exchange_selectors, .check = check_exchange};
