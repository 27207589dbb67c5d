/* What must hold between the rows of formulas, effects, techniques and scenes. */
#include "file/inspection.h"
#include "world/arithmetic.h"
#include "world/formula.h"

/* Far more than any zone needs, and small enough that no sum or product of a zone's numbers overflows. */
#define MOST_ZONE_SQUARES (4 * RIC_MAX_MAP_SIDE)

/* As the key allows. A unit that becomes the creature gains them all at once, with an event for each. */
#define MOST_BORN_STATUSES 16

#define MOST_LOOKAHEAD 50

static bool is_within(int64_t number, int64_t least, int64_t most)
{
    return number >= least && number <= most;
}

/* The runtime holds a formula to its bounds, but takes a constant as it is. */
static bool is_amount_within(ric_number amount, int64_t least, int64_t most)
{
    return ric_is_formula(amount) || is_within(amount, least, most);
}

#define READS_ROLE (step->first < RIC_ROLE_FILTER)
#define READS_COUNTER (step->first <= pack->counts[RIC_KIND_COUNTER])
#define READS_NUMBER true
#define READS_NONE true
#define OR_IS_READING(name, word, operand) || (step->op == RIC_FORMULA_##name && READS_##operand)

static bool is_sound_reading(const ric_pack *pack, const ric_formula_row *step)
{
    if (step->op == RIC_FORMULA_CONSTANT) {
        return is_within((int64_t)ric_join_u64((ric_split_u64){step->first, step->second}), -RIC_MOST_AMOUNT,
                         RIC_MOST_AMOUNT);
    }
    if (step->op == RIC_FORMULA_DICE) {
        return step->first >> 16 <= RIC_MAX_DICE && is_within(step->first & UINT16_MAX, 1, RIC_MAX_DIE_SIDES);
    }
    if (step->op == RIC_FORMULA_ATTRIBUTE && step->second > pack->counts[RIC_KIND_ATTRIBUTE]) {
        return false;
    }

    return false RIC_READINGS(OR_IS_READING);
}

/* The formulas lie end to end, and each must leave one amount on a stack that it never overfills. */
static bool has_sound_formulas(const ric_pack *pack)
{
    const ric_formula_row *steps = RIC_ROWS(pack, formulas);
    uint32_t depth = 0;
    uint32_t start = 1;
    bool is_sound = steps[0].op == RIC_FORMULA_END;

    for (uint32_t i = 1; is_sound && i < RIC_LENGTH(pack, formulas); i++) {
        uint32_t arity = ric_arity_of(steps[i].op);

        if (steps[i].op == RIC_FORMULA_END) {
            is_sound = depth == 1 && i - start <= RIC_MAX_FORMULA_STEPS;
            depth = 0;
            start = i + 1;
        } else {
            is_sound = arity > 0 ? arity <= depth : depth < RIC_MAX_FORMULA_DEPTH && is_sound_reading(pack, &steps[i]);
            depth = depth - arity + 1;
        }
    }

    return is_sound && depth == 0;
}

static bool is_sound_square(const ric_square_row *square)
{
    return square->x < RIC_MAX_MAP_SIDE && square->y < RIC_MAX_MAP_SIDE;
}

static bool has_sound_branches(ric_inspection *inspection, const ric_effect_row *effect)
{
    const ric_pack *pack = inspection->pack;
    bool is_sound = is_within(effect->count, 1, RIC_MAX_BRANCHES) &&
                    ric_rows_fit(effect->id, (uint32_t)effect->count, RIC_LENGTH(pack, branches));

    for (int32_t i = 0; is_sound && i < effect->count; i++) {
        ric_number weight = RIC_ROWS(pack, branches)[effect->id + (uint32_t)i].weight;

        is_sound = is_amount_within(weight, 0, RIC_MOST_BRANCH_WEIGHT) && ric_spend_effort(inspection, 1);
    }

    return is_sound;
}

/* What is left to look at, of one draw: its later branches, and the rest of the present one's effects. */
typedef struct open_draw {
    ric_span branches;
    ric_span effects;
} open_draw;

static open_draw draw_of(const ric_effect_row *effect)
{
    open_draw draw = {{effect->id, (uint32_t)effect->count}, {0, 0}};

    return draw;
}

/* Follows every branch to its end, so the effort also bounds how much one draw can do in play. */
static bool is_shallow_draw(ric_inspection *inspection, const ric_effect_row *outermost)
{
    open_draw draws[RIC_MAX_BRANCH_DEPTH] = {{{0, 0}, {0, 0}}};
    uint32_t depth = 0;

    draws[depth++] = draw_of(outermost);

    while (depth > 0 && ric_spend_effort(inspection, 1)) {
        open_draw *draw = &draws[depth - 1];

        if (draw->effects.count > 0) {
            const ric_effect_row *effect =
                &RIC_ROWS(inspection->pack, effects)[draw->effects.first + --draw->effects.count];

            if (effect->op == RIC_EFFECT_ONE_OF && depth == RIC_MAX_BRANCH_DEPTH) {
                return false;
            }
            if (effect->op == RIC_EFFECT_ONE_OF) {
                draws[depth++] = draw_of(effect);
            }
        } else if (draw->branches.count > 0) {
            draw->effects = RIC_ROWS(inspection->pack, branches)[draw->branches.first + --draw->branches.count].effects;
        } else {
            depth--;
        }
    }

    return depth == 0;
}

/* A unit is never of no creature, and holds no status 0. */
static bool lacks_needed_id(const ric_effect_row *effect)
{
    return effect->id == 0 &&
           (effect->op == RIC_EFFECT_SUMMON || effect->op == RIC_EFFECT_BECOME || effect->op == RIC_EFFECT_ADD_STATUS);
}

static bool has_sound_amounts(const ric_effect_row *effect)
{
    bool is_squares =
        effect->op == RIC_EFFECT_MOVE || effect->op == RIC_EFFECT_TELEPORT || effect->op == RIC_EFFECT_SWAP;

    return (is_squares ? is_amount_within(effect->amount, 0, RIC_ANY_RANGE)
                       : is_amount_within(effect->amount, -RIC_MOST_WHOLE, RIC_MOST_WHOLE)) &&
           is_amount_within(effect->count, 0, RIC_MAX_UNITS) && is_amount_within(effect->distance, 0, RIC_ANY_RANGE) &&
           is_amount_within(effect->lookahead, 0, MOST_LOOKAHEAD);
}

static bool has_sound_effects(ric_inspection *inspection)
{
    const ric_effect_row *effects = RIC_ROWS(inspection->pack, effects);
    uint32_t length = RIC_LENGTH(inspection->pack, effects);
    bool is_sound = true;

    for (uint32_t i = 0; is_sound && i < length; i++) {
        is_sound = is_sound_square(&effects[i].at) && has_sound_amounts(&effects[i]) &&
                   (i == 0 || !lacks_needed_id(&effects[i])) &&
                   (effects[i].op != RIC_EFFECT_ONE_OF || has_sound_branches(inspection, &effects[i]));
    }

    for (uint32_t i = 0; is_sound && i < length; i++) {
        is_sound = effects[i].op != RIC_EFFECT_ONE_OF || is_shallow_draw(inspection, &effects[i]);
    }

    return is_sound;
}

/* Whatever `move` points to has its `id` read as a way. */
static bool has_sound_move(const ric_pack *pack, const ric_use_row *use)
{
    if ((use->flags & (RIC_USE_MOVES | RIC_USE_TRAVELS)) == 0) {
        return use->move <= use->effects.count;
    }
    if (use->move >= use->effects.count) {
        return false;
    }

    uint32_t op = RIC_ROWS(pack, effects)[use->effects.first + use->move].op;

    return op == RIC_EFFECT_MOVE || op == RIC_EFFECT_TELEPORT || op == RIC_EFFECT_SWAP;
}

static bool is_sound_use(const ric_pack *pack, const ric_use_row *use)
{
    return use->who != RIC_FAILS && use->costs.count <= RIC_MAX_COSTS && use->range <= RIC_WEAPON_RANGE &&
           use->beats <= UINT16_MAX && use->cooldown_slot <= RIC_ROWS(pack, world_rules)->cooldown_slots &&
           has_sound_move(pack, use);
}

/* Where a WHO cannot be a role. */
static bool is_filter_or_none(uint32_t who)
{
    return who == RIC_ROLE_NONE || who >= RIC_ROLE_FILTER;
}

/* A search reads the first test of its filter. */
static bool is_sound_test(const ric_test_row *test)
{
    if (test->op == RIC_TEST_CHANCE) {
        return is_amount_within(test->high, -1, RIC_ONE - 1);
    }

    return test->op != RIC_TEST_COUNT || test->subject != RIC_FAILS;
}

/* A period is a divisor. */
static bool is_sound_trigger(const ric_pack *pack, const ric_trigger_row *trigger)
{
    bool has_period = trigger->cue == RIC_CUE_BEAT || trigger->cue == RIC_CUE_TICK;
    bool has_range = trigger->cue == RIC_CUE_APPROACH || trigger->cue == RIC_CUE_DEPART;

    if (!is_filter_or_none(trigger->who) || ((has_period || has_range) && trigger->subjects.count != 1)) {
        return false;
    }

    return !has_period || RIC_ROWS(pack, lists)[trigger->subjects.first] != 0;
}

static bool is_sound_creature(const ric_creature_row *creature)
{
    return creature->statuses.count <= MOST_BORN_STATUSES && creature->triggers.count <= RIC_MAX_CARRIED_TRIGGERS &&
           creature->speed <= RIC_MAX_SPEED && creature->health <= INT32_MAX && creature->fatigue <= INT32_MAX &&
           is_within(creature->spawn.distance, 0, RIC_MAX_MAP_SIDE);
}

static bool is_sound_terrain(const ric_terrain_row *terrain)
{
    return terrain->who != RIC_FAILS && terrain->within <= RIC_MAX_MAP_SIDE;
}

static bool is_sound_zone(const ric_zone_row *zone)
{
    return zone->share < zone->shares && is_within(zone->ranks, 1, RIC_MAX_MAP_SIDE) &&
           is_within(zone->files, 1, RIC_MAX_MAP_SIDE) && is_within(zone->spacing, 1, MOST_ZONE_SQUARES) &&
           is_within(zone->x, 0, RIC_MAX_MAP_SIDE) && is_within(zone->y, 0, RIC_MAX_MAP_SIDE) &&
           is_within(zone->back_x, -zone->spacing, zone->spacing) &&
           is_within(zone->back_y, -zone->spacing, zone->spacing) &&
           is_within(zone->lead, -MOST_ZONE_SQUARES, MOST_ZONE_SQUARES);
}

static bool is_sound_area(const ric_area_row *area)
{
    return is_sound_square(&area->from) && is_sound_square(&area->to) && area->from.x <= area->to.x &&
           area->from.y <= area->to.y;
}

static bool has_sound_allies(ric_inspection *inspection, ric_span allies)
{
    const ric_pack *pack = inspection->pack;
    bool is_sound = ric_spend_effort(inspection, allies.count);

    for (uint32_t i = 0; is_sound && i < allies.count; i++) {
        is_sound = is_within(RIC_ROWS(pack, values)[allies.first + i].value, 0, pack->counts[RIC_KIND_TEAM]);
    }

    return is_sound;
}

static bool is_sound_scene(ric_inspection *inspection, const ric_scene_row *scene)
{
    uint64_t squares = 0;

    if (!ric_spend_effort(inspection, scene->runs.count) || !has_sound_allies(inspection, scene->allies)) {
        return false;
    }

    for (uint32_t i = 0; i < scene->runs.count; i++) {
        squares += RIC_ROWS(inspection->pack, runs)[scene->runs.first + i].length;
    }

    return scene->width <= RIC_MAX_MAP_SIDE && scene->height <= RIC_MAX_MAP_SIDE &&
           (squares == 0 || squares == (uint64_t)scene->width * scene->height) &&
           scene->placements.count <= RIC_MAX_UNITS && scene->thresholds.count == scene->threshold_triggers.count;
}

/* These tables are indexed by id, though their description allows any length. */
static bool has_rows_for_ids(const ric_pack *pack)
{
    const uint16_t *counts = pack->counts;

    return RIC_LENGTH(pack, creatures) > counts[RIC_KIND_CREATURE] &&
           RIC_LENGTH(pack, attributes) > counts[RIC_KIND_ATTRIBUTE] &&
           RIC_LENGTH(pack, teams) > counts[RIC_KIND_TEAM] &&
           RIC_LENGTH(pack, weapon_grants) > counts[RIC_KIND_WEAPON] &&
           RIC_LENGTH(pack, armor_grants) > counts[RIC_KIND_ARMOR] &&
           RIC_ROWS(pack, world_rules)->cooldown_slots <= counts[RIC_KIND_TECHNIQUE];
}

/* `check` is an expression about `row`. */
#define DEFINE_TABLE_CHECK(table, first, check)                                              \
    static bool has_sound_##table(ric_inspection *inspection)                                \
    {                                                                                        \
        bool is_sound = true;                                                                \
                                                                                             \
        for (uint32_t i = first; is_sound && i < RIC_LENGTH(inspection->pack, table); i++) { \
            const ric_row_of_##table *row = &RIC_ROWS(inspection->pack, table)[i];           \
                                                                                             \
            is_sound = check;                                                                \
        }                                                                                    \
                                                                                             \
        return is_sound;                                                                     \
    }

/* X(table, the first row that is ever read, check) */
#define ROW_RULES(X)                                                  \
    X(uses, 0, is_sound_use(inspection->pack, row))                   \
    X(modifiers, 1, is_filter_or_none(row->aura))                     \
    X(triggers, 1, is_sound_trigger(inspection->pack, row))           \
    X(statuses, 0, row->triggers.count <= RIC_MAX_CARRIED_TRIGGERS)   \
    X(behavior_steps, 1, is_filter_or_none(row->target))              \
    X(creatures, 0, is_sound_creature(row))                           \
    X(runs, 1, row->length > 0)                                       \
    X(terrain, 0, is_sound_terrain(row))                              \
    X(tests, 1, is_sound_test(row))                                   \
    X(zones, 1, is_sound_zone(row))                                   \
    X(placements, 1, row->creature != 0 && is_sound_square(&row->at)) \
    X(areas, 1, is_sound_area(row))                                   \
    X(scenes, 0, is_sound_scene(inspection, row))

ROW_RULES(DEFINE_TABLE_CHECK)

#define AND_TABLE_IS_SOUND(table, first, check) &&has_sound_##table(inspection)

bool ric_has_sound_world_layer(ric_inspection *inspection)
{
    return has_rows_for_ids(inspection->pack) && has_sound_formulas(inspection->pack) &&
           has_sound_effects(inspection) ROW_RULES(AND_TABLE_IS_SOUND);
}
