/* The compiler has checked each formula's depth, so the stack needs no guard. A role that no unit fills reads as 0. */
#include "world/formula.h"

#include "world/arithmetic.h"
#include "world/stage.h"

/* One step that reads something. */
typedef struct reading {
    const ric_view *view;
    const ric_formula_row *step;
} reading;

static ric_amount whole_amount(int64_t whole)
{
    return whole * RIC_ONE;
}

static ric_unit unit_read(const reading *read)
{
    return read->view->roles[read->step->first];
}

static const ric_fighter *fighter_read(const reading *read)
{
    return ric_fighter_of(read->view->world, unit_read(read));
}

static ric_amount read_constant(const reading *read)
{
    return (ric_amount)ric_join_u64((ric_split_u64){read->step->first, read->step->second});
}

static ric_amount read_attribute(const reading *read)
{
    return whole_amount(ric_attributes_of(read->view->world, unit_read(read))[read->step->second]);
}

static ric_amount read_health(const reading *read)
{
    return whole_amount(fighter_read(read)->health);
}

static ric_amount read_max_health(const reading *read)
{
    return whole_amount(fighter_read(read)->max_health);
}

static ric_amount read_fatigue(const reading *read)
{
    return whole_amount(fighter_read(read)->fatigue);
}

static ric_amount read_max_fatigue(const reading *read)
{
    return whole_amount(fighter_read(read)->max_fatigue);
}

/* Before modifiers, which may themselves be formulas of it. */
static ric_amount read_speed(const reading *read)
{
    return whole_amount(read->view->world->units[unit_read(read)].speed);
}

static ric_amount read_elevation(const reading *read)
{
    return whole_amount(ric_elevation_of(read->view->world, ric_footprint_of_role(read->view, read->step->first)));
}

static ric_amount read_counter(const reading *read)
{
    return whole_amount(ric_world_counter(read->view->world, (ric_id)read->step->first));
}

static ric_amount read_beat(const reading *read)
{
    return whole_amount(read->view->world->beat);
}

static ric_amount read_distance(const reading *read)
{
    return whole_amount(ric_distance_between_roles(read->view));
}

static ric_amount read_stacks(const reading *read)
{
    return whole_amount(read->view->stacks);
}

static ric_amount read_force(const reading *read)
{
    return ric_read_blow(read->view) != NULL ? whole_amount(ric_read_blow(read->view)->force) : 0;
}

static ric_amount read_damage(const reading *read)
{
    return ric_read_blow(read->view) != NULL ? whole_amount(ric_read_blow(read->view)->damage) : 0;
}

static ric_amount read_absorbed(const reading *read)
{
    return read_force(read) - read_damage(read);
}

/* A key's lowest bit is always set, so each die's salt is two above the last. */
static ric_amount read_dice(const reading *read)
{
    ric_lots die = {.form = RIC_LOTS_EVEN, .bound = read->step->first & UINT16_MAX};
    uint32_t total = 0;

    for (uint32_t i = 0; i < read->step->first >> 16; i++) {
        total += 1 + ric_choose_for_view(read->view, read->step->second + 2 * i, die);
    }

    return whole_amount(total);
}

#define READ(name, word, operand) \
    case RIC_FORMULA_##name:      \
        return read_##word(&read);

static ric_amount take_reading(const ric_view *view, const ric_formula_row *step)
{
    reading read = {view, step};

    switch (step->op) {
        RIC_READINGS(READ)
    }

    return 0;
}

ric_amount ric_evaluate(const ric_view *view, uint32_t first_row)
{
    ric_amount stack[RIC_MAX_FORMULA_DEPTH] = {0};
    uint32_t depth = 0;

    for (const ric_formula_row *step = &RIC_ROWS(view->world->pack, formulas)[first_row]; step->op != RIC_FORMULA_END;
         step++) {
        uint32_t arity = ric_arity_of(step->op);

        depth -= arity;
        stack[depth] = arity > 0 ? ric_operate(step->op, &stack[depth]) : take_reading(view, step);
        depth++;
    }

    return stack[0];
}

static int32_t amount_within(ric_amount amount, int32_t least, int32_t most)
{
    if (amount < least) {
        return least;
    }

    return amount < most ? (int32_t)amount : most;
}

/* A formula gives squares, a share or a whole number, and each test has its own way to hold those. */
static int32_t settle_bound(const ric_view *view, uint32_t op, ric_number bound)
{
    if (!ric_is_formula(bound)) {
        return bound;
    }

    ric_amount amount = ric_evaluate(view, ric_formula_in(bound));

    if (op == RIC_TEST_DISTANCE) {
        int32_t squares = ric_whole_within(amount, -1, RIC_ANY_RANGE);
        return squares < 0 ? -1 : (int32_t)ric_gap_of_range((uint32_t)squares);
    }
    if (op == RIC_TEST_CHANCE) {
        return amount_within(amount, 0, RIC_ONE) - 1;
    }
    if (op == RIC_TEST_HEALTH || op == RIC_TEST_FATIGUE) {
        return amount_within(amount, -1, RIC_ONE + 1);
    }

    return ric_whole_within(amount, -RIC_MOST_WHOLE, RIC_MOST_WHOLE);
}

const ric_test_row *ric_settle_bounds(const ric_view *view, const ric_test_row *test, ric_test_row *settled)
{
    *settled = *test;
    settled->low = settle_bound(view, test->op, test->low);
    settled->high = settle_bound(view, test->op, test->high);

    return settled;
}
