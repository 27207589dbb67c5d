/* It follows the columns of the scene's row, and of every row that those lead to. pack/rows.h lists their meanings, and
   each has a FOLLOW_ macro here, so that a new column is followed without anyone having to remember. */
#include "analysis/solve/interests.h"

#include "base/hash_map.h"
#include "pack/operands.h"

typedef struct visit {
    ric_table table;
    uint32_t row;
} visit;

typedef struct survey {
    arena *memory;
    const ric_pack *pack;
    interests found;
    hash_map seen;
    ARRAY(visit) due;
} survey;

static void follow_row(survey *s, ric_table table, uint32_t row)
{
    if (row >= s->pack->lengths[table]) {
        return;
    }

    hash_slot *slot = ric_map_slot(s->memory, &s->seen, ric_hash_pair(table, row));

    if (slot->number == 0) {
        slot->number = 1;
        PUSH(s->memory, &s->due, ((visit){table, row}));
    }
}

static void follow_rows(survey *s, ric_table table, ric_span rows)
{
    for (uint32_t i = 0; i < rows.count; i++) {
        follow_row(s, table, rows.first + i);
    }
}

static void follow_test(survey *s, uint32_t test)
{
    if (test != RIC_HOLDS && test != RIC_FAILS) {
        follow_row(s, RIC_TABLE_tests, test);
    }
}

static void follow_formula(survey *s, uint32_t first)
{
    for (const ric_formula_row *step = &RIC_ROWS(s->pack, formulas)[first]; step->op != RIC_FORMULA_END; step++) {
        s->found.questions |= step->op == RIC_FORMULA_DICE;

        if (step->op == RIC_FORMULA_BEAT || step->op == RIC_FORMULA_COUNTER) {
            usage *read = step->op == RIC_FORMULA_BEAT ? &s->found.beat : &s->found.counters[step->first];

            read->is_read = true;
            read->is_read_exactly = true;
        }
    }
}

static void follow_amount(survey *s, ric_number amount)
{
    if (ric_is_formula(amount)) {
        follow_formula(s, ric_formula_in(amount));
    }
}

/* Where each kind of id has rows that lead on. A next scene is never played. */
static const struct {
    unsigned holds;
    ric_table table;
} homes[] = {
    {RIC_OPERAND_TECHNIQUE, RIC_TABLE_uses},     {RIC_OPERAND_TECHNIQUE, RIC_TABLE_actions},
    {RIC_OPERAND_WEAPON, RIC_TABLE_weapons},     {RIC_OPERAND_WEAPON, RIC_TABLE_weapon_grants},
    {RIC_OPERAND_ARMOR, RIC_TABLE_armor_grants}, {RIC_OPERAND_STATE, RIC_TABLE_states},
    {RIC_OPERAND_STATUS, RIC_TABLE_statuses},    {RIC_OPERAND_TERRAIN, RIC_TABLE_terrain},
    {RIC_OPERAND_BEHAVIOR, RIC_TABLE_behaviors}, {RIC_OPERAND_CREATURE, RIC_TABLE_creatures},
};

static void follow_operand(survey *s, unsigned holds, uint32_t value)
{
    for (size_t i = 0; i < LENGTH_OF(homes); i++) {
        if (homes[i].holds == holds) {
            follow_row(s, homes[i].table, value);
        }
    }

    if (holds == RIC_OPERAND_FILTER) {
        follow_test(s, value);
    } else if (holds == RIC_OPERAND_FORMULA) {
        follow_formula(s, value);
    } else if (holds == RIC_OPERAND_DAMAGE_TYPE) {
        s->found.severing |= RIC_ROWS(s->pack, damage_types)[value].severs != 0;
    } else if (holds == RIC_OPERAND_PART_TAG) {
        s->found.needed_tags[value] = true;
    }
}

static void follow_list(survey *s, ric_table table, unsigned holds, ric_span list)
{
    const uint32_t *items = s->pack->tables[(int)table < (int)RIC_LAYER_WORLD ? RIC_TABLE_choices : RIC_TABLE_lists];

    for (uint32_t i = 0; i < list.count; i++) {
        follow_operand(s, holds, items[list.first + i]);
    }
}

static void follow_values(survey *s, unsigned holds, ric_span values)
{
    for (uint32_t i = 0; i < values.count; i++) {
        follow_operand(s, holds, RIC_ROWS(s->pack, values)[values.first + i].id);
    }
}

static uint32_t number_at(const void *cell, size_t size)
{
    return size == sizeof(uint16_t) ? *(const uint16_t *)cell : *(const uint32_t *)cell;
}

#define NUMBER_HERE number_at(cell, size)
#define SPAN_HERE (*(const ric_span *)cell)
#define RIC_TABLE_details RIC_TABLE_world_details

#define FOLLOW_NUMBER
#define FOLLOW_FLAG
#define FOLLOW_BELOW(bound)
#define FOLLOW_NESTED
#define FOLLOW_TEXT
#define FOLLOW_LABELS
#define FOLLOW_OFFSET(table)
#define FOLLOW_ONE_OF(set)
#define FOLLOW_AMOUNT follow_amount(s, (ric_number)NUMBER_HERE);
#define FOLLOW_ID(kind) follow_operand(s, RIC_OPERAND_##kind, NUMBER_HERE);
#define FOLLOW_ROW(name) follow_row(s, RIC_TABLE_##name, NUMBER_HERE);
#define FOLLOW_ROWS(name) follow_rows(s, RIC_TABLE_##name, SPAN_HERE);
#define FOLLOW_IDS(kind) follow_list(s, at.table, RIC_OPERAND_##kind, SPAN_HERE);
#define FOLLOW_VALUES(kind) follow_values(s, RIC_OPERAND_##kind, SPAN_HERE);
#define FOLLOW_TEST follow_test(s, NUMBER_HERE);
#define FOLLOW_WHO follow_test(s, NUMBER_HERE >= RIC_ROLE_FILTER ? NUMBER_HERE - RIC_ROLE_FILTER : RIC_HOLDS);
#define FOLLOW_OPERAND(set, by) follow_operand(s, ric_operands_of_##set[row->by], NUMBER_HERE);
#define FOLLOW_OPERANDS(set, by) follow_list(s, at.table, ric_operands_of_##set[row->by], SPAN_HERE);

#define FOLLOW_COLUMN(type, name, meaning) \
    cell = &row->name;                     \
    size = sizeof(type);                   \
    FOLLOW_##meaning

/* The tables that a scene can lead to, and that lead on. */
#define LEADING_TABLES(X)            \
    X(scenes, scene)                 \
    X(world_rules, world_rules)      \
    X(placements, placement)         \
    X(runs, run)                     \
    X(creatures, creature)           \
    X(behaviors, behavior)           \
    X(behavior_steps, behavior_step) \
    X(uses, use)                     \
    X(actions, action)               \
    X(needs, need)                   \
    X(weapons, weapon)               \
    X(weapon_grants, grant)          \
    X(armor_grants, grant)           \
    X(costs, cost)                   \
    X(attributes, attribute)         \
    X(states, state)                 \
    X(statuses, status)              \
    X(terrain, terrain)              \
    X(triggers, trigger)             \
    X(outcomes, outcome)             \
    X(modifiers, modifier)           \
    X(effects, effect)               \
    X(branches, branch)              \
    X(tests, test)

#define DEFINE_FOLLOWER(table, kind)                                     \
    static void follow_columns_of_##table(survey *s, visit at)           \
    {                                                                    \
        const ric_##kind##_row *row = &RIC_ROWS(s->pack, table)[at.row]; \
        const void *cell = NULL;                                         \
        size_t size = 0;                                                 \
                                                                         \
        ric_##kind##_row_columns(FOLLOW_COLUMN)(void) size;              \
        (void)cell;                                                      \
    }

// NOLINTNEXTLINE(readability-function-size,clang-analyzer-deadcode.DeadStores): some statements for each column
LEADING_TABLES(DEFINE_FOLLOWER)

#define NAME_FOLLOWER(table, kind) [RIC_TABLE_##table] = follow_columns_of_##table,
static void (*const followers[RIC_TABLE_COUNT])(survey *, visit) = {LEADING_TABLES(NAME_FOLLOWER)};

/* ---- What the rows that are reached ask ---- */

static void note_bound(usage *read, ric_number bound)
{
    read->is_read = true;

    if (ric_is_formula(bound)) {
        read->is_read_exactly = true;
    } else if (bound != INT32_MIN && bound != INT32_MAX) {
        read->low = bound < read->low ? bound : read->low;
        read->high = bound > read->high ? bound : read->high;
    }
}

static void note_test(interests *found, const ric_test_row *test)
{
    found->tests[test->op] = true;
    found->questions |= test->op == RIC_TEST_CHANCE;
    found->facing |= test->op == RIC_TEST_ARC || test->op == RIC_TEST_EXPOSES;
    found->harm |=
        test->op == RIC_TEST_BLOW && (test->subject == RIC_BLOW_HARM || test->subject == RIC_BLOW_ORGAN_HARM);

    if (test->op == RIC_TEST_BEAT || test->op == RIC_TEST_COUNTER) {
        usage *read = test->op == RIC_TEST_BEAT ? &found->beat : &found->counters[test->subject];

        note_bound(read, test->low);
        note_bound(read, test->high);
    }
}

static void note_effect(survey *s, const ric_effect_row *effect)
{
    interests *found = &s->found;
    bool may_be_positive = ric_is_formula(effect->amount) || effect->amount > 0;

    found->effects[effect->op] = true;
    found->facing |= effect->op == RIC_EFFECT_STRIKE;
    found->recovery |= effect->op == RIC_EFFECT_BECOME || (effect->op == RIC_EFFECT_ADD_HEALTH && may_be_positive);

    if (ric_operands_of_RIC_EFFECTS[effect->op] == RIC_OPERAND_WAY) {
        found->questions |= effect->id == RIC_WAY_RANDOM;
        found->facing |= effect->id >= RIC_WAY_AROUND && effect->id <= RIC_WAY_ANGLE;
    } else if (effect->op == RIC_EFFECT_ADD_COUNTER) {
        found->counters[effect->id].rises |= may_be_positive;
        found->counters[effect->id].falls |= effect->amount < 0;
    } else if (effect->op == RIC_EFFECT_ONE_OF) {
        follow_rows(s, RIC_TABLE_branches, (ric_span){effect->id, (uint32_t)effect->count});
    }
}

static uint64_t common_period(uint64_t period, uint64_t other)
{
    uint64_t divisor = period;

    for (uint64_t rest = other; rest != 0;) {
        uint64_t next = divisor % rest;

        divisor = rest;
        rest = next;
    }

    return period > LONGEST_PERIOD ? period : period / divisor * other;
}

static void note_trigger(survey *s, const ric_trigger_row *trigger)
{
    interests *found = &s->found;
    const uint32_t *subjects = &RIC_ROWS(s->pack, lists)[trigger->subjects.first];

    if (trigger->cue == RIC_CUE_BEAT && trigger->subjects.count > 0) {
        found->beat_period = common_period(found->beat_period, subjects[0]);
    } else if (trigger->cue == RIC_CUE_TICK && trigger->subjects.count > 0) {
        found->tick_period = common_period(found->tick_period != 0 ? found->tick_period : 1, subjects[0]);
    }
}

/* A technique may check that its target is up, but that holds only until something has happened. */
static void note_overkill(survey *s, ric_span effects, bool has_sound_target)
{
    for (uint32_t i = 0; i < effects.count; i++) {
        const ric_effect_row *effect = &RIC_ROWS(s->pack, effects)[effects.first + i];
        bool hurts = effect->op == RIC_EFFECT_STRIKE || effect->op == RIC_EFFECT_WOUND;

        s->found.overkill |= hurts && !(has_sound_target && effect->who == RIC_ROLE_TARGET);
        has_sound_target &= effect->op == RIC_EFFECT_TURN;
    }
}

static void note_use(survey *s, const ric_use_row *use)
{
    uint32_t aiming = use->flags & (RIC_USE_SPARES_FALLEN | RIC_USE_TARGETS | RIC_USE_SQUARE);

    s->found.moves |= (use->flags & RIC_USE_MOVES) != 0;
    note_overkill(s, use->effects, aiming == (RIC_USE_SPARES_FALLEN | RIC_USE_TARGETS));
}

static void note_row(survey *s, visit at)
{
    if (at.table == RIC_TABLE_tests) {
        note_test(&s->found, &RIC_ROWS(s->pack, tests)[at.row]);
    } else if (at.table == RIC_TABLE_effects) {
        note_effect(s, &RIC_ROWS(s->pack, effects)[at.row]);
    } else if (at.table == RIC_TABLE_triggers) {
        note_trigger(s, &RIC_ROWS(s->pack, triggers)[at.row]);
        note_overkill(s, RIC_ROWS(s->pack, triggers)[at.row].effects, false);
    } else if (at.table == RIC_TABLE_uses) {
        note_use(s, &RIC_ROWS(s->pack, uses)[at.row]);
    } else if (at.table == RIC_TABLE_terrain) {
        note_overkill(s, RIC_ROWS(s->pack, terrain)[at.row].effects, false);
    } else if (at.table == RIC_TABLE_branches) {
        note_overkill(s, RIC_ROWS(s->pack, branches)[at.row].effects, false);
    }
}

interests ric_find_interests(arena *memory, const ric_pack *pack, ric_id scene)
{
    survey s = {.memory = memory, .pack = pack, .found = {.beat_period = 1}};

    s.found.counters = NEW_ARRAY(memory, usage, (size_t)pack->counts[RIC_KIND_COUNTER] + 1);
    s.found.needed_tags = NEW_ARRAY(memory, bool, (size_t)pack->counts[RIC_KIND_PART_TAG] + 1);
    follow_row(&s, RIC_TABLE_scenes, scene);
    follow_row(&s, RIC_TABLE_world_rules, 0);

    /* Any unit may come to have an attribute, and so its bounds. */
    follow_rows(&s, RIC_TABLE_attributes, (ric_span){0, RIC_LENGTH(pack, attributes)});

    while (s.due.count > 0) {
        visit at = s.due.items[--s.due.count];

        note_row(&s, at);

        if (followers[at.table] != NULL) {
            followers[at.table](&s, at);
        }
    }

    ric_map_free(memory, &s.seen);
    return s.found;
}
