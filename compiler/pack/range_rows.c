/* A trigger that waits for news goes by whom it listens to, and a `when` by all the tests that it can reach. Terrain,
   areas, the beat and luck do not count, since the runtime asks every `when` again after one of those has changed. */
#include "pack/range_rows.h"

#include <stdlib.h>

typedef struct threshold {
    ric_value_row at;
    uint32_t trigger;
} threshold;

/* A walk through the tests of one trigger after another. */
typedef struct surveyor {
    compiler *c;
    uint32_t *reached_in; /* by test: the last walk that came to it */
    bool *is_personal;    /* by test: whether the chain from it may depend on who asks */
    uint32_t walk;
    ARRAY(uint32_t) unread;
    ARRAY(threshold) thresholds; /* of the scene so far */

    /* Of the trigger that is being read. */
    uint32_t trigger;
    ric_trigger_row *row;
    bool is_carried;
} surveyor;

static uint32_t range_of_filter(compiler *c, uint32_t filter)
{
    uint32_t gap = ric_gap_of_filter(ric_table_row(c, RIC_TABLE_tests, filter));
    uint32_t range = gap < RIC_ANY_GAP ? 0 : RIC_ANY_RANGE;

    while (ric_gap_of_range(range) < gap) {
        range++;
    }

    return range;
}

static void widen(surveyor *self, uint32_t range)
{
    self->row->range = range > self->row->range ? range : self->row->range;
}

static void reach_test(surveyor *self, uint32_t test)
{
    if (test != RIC_HOLDS && test != RIC_FAILS && self->reached_in[test] != self->walk) {
        self->reached_in[test] = self->walk;
        PUSH(self->c->memory, &self->unread, test);
    }
}

/* In a `when` the user and the target are the carrier, but the source may be anywhere. */
static void read_role(surveyor *self, uint32_t role)
{
    widen(self, role == RIC_ROLE_SOURCE ? RIC_ANY_RANGE : 0);
}

/* What each kind of operand in the vocabulary's lists means to a walk. */
typedef enum operand_use {
    USE_OF_NONE,
    USE_OF_NUMBER = USE_OF_NONE,
    USE_OF_TAG = USE_OF_NONE,
    USE_OF_STATUS = USE_OF_NONE,
    USE_OF_AREA = USE_OF_NONE,
    USE_OF_TERRAIN = USE_OF_NONE,
    USE_OF_LABEL = USE_OF_NONE,
    USE_OF_ATTRIBUTE = USE_OF_NONE,
    USE_OF_ARMOR = USE_OF_NONE,
    USE_OF_SELECTOR = USE_OF_NONE,
    USE_OF_ROLE,
    USE_OF_FILTER,
    USE_OF_FORMULA,
    USE_OF_COUNTER
} operand_use;

#define USE_OF_TEST(name, word, operand) [RIC_TEST_##name] = USE_OF_##operand,
static const operand_use use_of_test[RIC_TEST_TOTAL] = {RIC_TESTS(USE_OF_TEST)};

#define USE_OF_READING(name, word, operand) [RIC_FORMULA_##name] = USE_OF_##operand,
static const operand_use use_of_step[RIC_FORMULA_OP_TOTAL] = {RIC_READINGS(USE_OF_READING)};

static void read_formula(surveyor *self, uint32_t first_row)
{
    for (const ric_formula_row *step = ric_table_row(self->c, RIC_TABLE_formulas, first_row);
         step->op != RIC_FORMULA_END; step++) {
        if (use_of_step[step->op] == USE_OF_ROLE) {
            read_role(self, step->first);
        } else if (use_of_step[step->op] == USE_OF_COUNTER) {
            widen(self, RIC_ANY_RANGE);
        }
    }
}

static void read_bound(surveyor *self, ric_number bound)
{
    if (ric_is_formula(bound)) {
        read_formula(self, ric_formula_in(bound));
    }
}

static void add_threshold(surveyor *self, uint32_t counter, int32_t least)
{
    PUSH(self->c->memory, &self->thresholds, ((threshold){{counter, least}, self->trigger}));
}

static void read_counter_test(surveyor *self, const ric_test_row *test)
{
    if (self->is_carried || ric_is_formula(test->low) || ric_is_formula(test->high)) {
        widen(self, RIC_ANY_RANGE);
        return;
    }

    if (test->low > INT32_MIN) {
        add_threshold(self, test->subject, test->low);
    }
    if (test->high < INT32_MAX) {
        add_threshold(self, test->subject, test->high + 1);
    }
}

static bool is_personal(const surveyor *self, uint32_t test)
{
    return test != RIC_FAILS && self->is_personal[test];
}

/* A test names only earlier rows, so one pass will do. */
static void find_personal_tests(surveyor *self)
{
    for (uint32_t i = 1; i < self->c->builder->tables[RIC_TABLE_tests].count; i++) {
        const ric_test_row *test = ric_table_row(self->c, RIC_TABLE_tests, i);

        self->is_personal[i] = test->op == RIC_TEST_RELATION || use_of_test[test->op] == USE_OF_ROLE ||
                               ric_is_formula(test->low) || ric_is_formula(test->high) ||
                               is_personal(self, test->if_true) || is_personal(self, test->if_false);
    }
}

/* Returns false if the filter can have no roll, or the trigger no more. */
static bool add_roll(surveyor *self, uint32_t filter)
{
    const ric_test_row *first = ric_table_row(self->c, RIC_TABLE_tests, filter);
    uint32_t *rolls = self->row->rolls;
    if (filter == RIC_HOLDS || ric_gap_of_filter(first) < RIC_ANY_GAP ||
        is_personal(self, ric_opens_with_relation(first) ? first->if_true : filter)) {
        return false;
    }

    for (int i = 0; i < RIC_ROLLS_OF_A_TRIGGER; i++) {
        if (rolls[i] == 0 || rolls[i] == filter) {
            rolls[i] = filter;
            return true;
        }
    }

    return false;
}

static void read_count_test(surveyor *self, const ric_test_row *test)
{
    if (!add_roll(self, test->subject)) {
        widen(self, self->is_carried ? range_of_filter(self->c, test->subject) : RIC_ANY_RANGE);
        return;
    }

    bool has_constants = !ric_is_formula(test->low) && !ric_is_formula(test->high);
    uint32_t enough = has_constants && ric_enough_for(test) < RIC_MAX_UNITS ? ric_enough_for(test) : RIC_MAX_UNITS;

    self->row->most_counted = enough > self->row->most_counted ? enough : self->row->most_counted;
}

static void read_test(surveyor *self, const ric_test_row *test)
{
    reach_test(self, test->if_true);
    reach_test(self, test->if_false);
    read_bound(self, test->low);
    read_bound(self, test->high);

    switch (use_of_test[test->op]) {
    case USE_OF_ROLE:
        read_role(self, test->subject);
        break;
    case USE_OF_FILTER:
        reach_test(self, test->subject);
        break;
    case USE_OF_FORMULA:
        read_formula(self, test->subject);
        break;
    case USE_OF_COUNTER:
        read_counter_test(self, test);
        break;
    case USE_OF_NONE:
        break;
    }

    if (test->op == RIC_TEST_COUNT) {
        read_count_test(self, test);
    } else if (test->op == RIC_TEST_SOURCE || test->op == RIC_TEST_USING) {
        widen(self, RIC_ANY_RANGE);
    }
}

static void survey_when(surveyor *self, uint32_t trigger)
{
    self->walk++;
    self->trigger = trigger;
    self->row = ric_table_row(self->c, RIC_TABLE_triggers, trigger);
    self->row->range = 0;

    reach_test(self, self->row->when);
    while (self->unread.count > 0) {
        read_test(self, ric_table_row(self->c, RIC_TABLE_tests, self->unread.items[--self->unread.count]));
    }
}

static uint32_t range_of_news(compiler *c, const ric_trigger_row *trigger, uint32_t longest_reach)
{
    uint32_t heard = trigger->who != 0 ? range_of_filter(c, trigger->who - RIC_ROLE_FILTER) : RIC_ANY_RANGE;
    if (trigger->cue != RIC_CUE_APPROACH && trigger->cue != RIC_CUE_DEPART) {
        return trigger->who != 0 ? heard : 0;
    }

    uint32_t watched = *(const uint32_t *)ric_table_row(c, RIC_TABLE_lists, trigger->subjects.first);

    watched = watched == RIC_WEAPON_RANGE ? longest_reach : watched;

    return watched < heard ? watched : heard;
}

static uint32_t longest_reach_of(compiler *c)
{
    uint32_t longest = ((const ric_weapon_row *)ric_table_row(c, RIC_TABLE_weapons, 0))->reach;

    FOR_EACH_ROW (weapon, c, weapons) {
        longest = weapon->reach > longest ? weapon->reach : longest;
    }

    return longest;
}

static int compare_numbers(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static int compare_thresholds(const void *left, const void *right)
{
    const threshold *a = left;
    const threshold *b = right;

    if (a->at.id != b->at.id) {
        return compare_numbers(a->at.id, b->at.id);
    }

    return a->at.value != b->at.value ? compare_numbers(a->at.value, b->at.value)
                                      : compare_numbers(a->trigger, b->trigger);
}

static void store_thresholds(surveyor *self, ric_scene_row *scene)
{
    compiler *c = self->c;
    size_t count = self->thresholds.count;
    ric_value_row *values = NEW_ARRAY(c->memory, ric_value_row, count);
    uint32_t *triggers = NEW_ARRAY(c->memory, uint32_t, count);

    qsort(self->thresholds.items, count, sizeof(threshold), compare_thresholds);
    for (size_t i = 0; i < count; i++) {
        values[i] = self->thresholds.items[i].at;
        triggers[i] = self->thresholds.items[i].trigger;
    }

    scene->thresholds = ric_table_store(c, RIC_TABLE_values, values, count);
    scene->threshold_triggers = ric_table_store(c, RIC_TABLE_lists, triggers, count);
}

static void survey_scene(surveyor *self, ric_scene_row *scene)
{
    self->thresholds.count = 0;

    for (uint32_t id = scene->triggers.first; id < scene->triggers.first + scene->triggers.count; id++) {
        ric_trigger_row *trigger = ric_table_row(self->c, RIC_TABLE_triggers, id);

        trigger->range = 0;
        if (trigger->cue == RIC_CUE_WHEN) {
            survey_when(self, id);
        }
    }

    if (self->thresholds.count > 0) {
        store_thresholds(self, scene);
    }
}

void ric_pack_trigger_ranges(compiler *c)
{
    const table_rows *tables = c->builder->tables;
    surveyor self = {.c = c, .is_carried = true};
    uint32_t longest_reach = longest_reach_of(c);

    self.reached_in = NEW_ARRAY(c->memory, uint32_t, tables[RIC_TABLE_tests].count);
    self.is_personal = NEW_ARRAY(c->memory, bool, tables[RIC_TABLE_tests].count);
    find_personal_tests(&self);

    /* A row does not say whose it is, so all are read as carried, and then the scenes' are read again. */
    for (uint32_t id = 1; id < tables[RIC_TABLE_triggers].count; id++) {
        ric_trigger_row *trigger = ric_table_row(c, RIC_TABLE_triggers, id);

        if (trigger->cue == RIC_CUE_WHEN) {
            survey_when(&self, id);
        } else {
            trigger->range = range_of_news(c, trigger, longest_reach);
        }
    }

    c->builder->current = NULL;
    self.is_carried = false;
    for (uint32_t id = 1; id < tables[RIC_TABLE_scenes].count; id++) {
        survey_scene(&self, ric_table_row(c, RIC_TABLE_scenes, id));
    }
}
