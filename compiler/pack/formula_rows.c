#include "pack/formula_rows.h"

#include <string.h>

typedef struct formula_rows {
    ric_formula_row items[RIC_MAX_FORMULA_STEPS + 1];
    uint32_t count;
} formula_rows;

uint32_t ric_next_salt(compiler *c)
{
    pack_builder *builder = c->builder;
    const definition *owner = builder->current;

    builder->chance_count = builder->salted == owner ? builder->chance_count + 1 : 0;
    builder->salted = owner;

    const char *stable_name = JOIN(c->memory, '/', owner->kind->name, owner->id->text);

    return (uint32_t)ric_hash_bytes(stable_name, strlen(stable_name), builder->chance_count);
}

static ric_formula_row row_of_constant(int64_t millionths)
{
    return (ric_formula_row){RIC_FORMULA_CONSTANT, (uint32_t)millionths, (uint32_t)((uint64_t)millionths >> 32)};
}

static ric_formula_row row_of_step(compiler *c, const formula_step *step)
{
    if (step->op == RIC_FORMULA_CONSTANT) {
        return row_of_constant(step->amount);
    }

    if (step->op == RIC_FORMULA_DICE) {
        return (ric_formula_row){step->op, (uint32_t)step->amount, ric_next_salt(c)};
    }

    if (step->op == RIC_FORMULA_COUNTER) {
        return (ric_formula_row){step->op, ric_number_of(step->named), 0};
    }

    return (ric_formula_row){step->op, step->role, ric_number_of(step->named)};
}

static void add_steps(compiler *c, formula_rows *rows, const formula *written)
{
    FOR_EACH_STEP (step, written) {
        rows->items[rows->count++] = row_of_step(c, step);
    }
}

static void add_amount(compiler *c, formula_rows *rows, const value *amount)
{
    if (amount->is_formula) {
        add_steps(c, rows, amount->formula);
    } else {
        rows->items[rows->count++] = row_of_constant(ric_decimal_units(amount->number, 6));
    }
}

static uint32_t store(compiler *c, formula_rows *rows)
{
    rows->items[rows->count] = (ric_formula_row){RIC_FORMULA_END, 0, 0};

    uint32_t first = ric_table_store(c, RIC_TABLE_formulas, rows->items, rows->count + 1).first;

    /* The runtime would take a formula that starts any later for a constant. */
    if (first >= RIC_MAX_FORMULA_ROWS) {
        ric_refuse(c, c->builder->current->at, "all the formulas together have more than 117 million steps, the limit");
    }

    return first;
}

ric_number ric_pack_formula(compiler *c, const formula *written)
{
    formula_rows rows = {0};

    add_steps(c, &rows, written);
    return RIC_FIRST_FORMULA + (ric_number)store(c, &rows);
}

static uint32_t store_difference(compiler *c, formula_rows rows, const value *bound)
{
    if (bound == NULL) {
        return 0;
    }

    add_amount(c, &rows, bound);
    rows.items[rows.count++] = (ric_formula_row){RIC_FORMULA_SUBTRACT, 0, 0};
    return store(c, &rows);
}

differences ric_pack_differences(compiler *c, const value *measured, const value *least, const value *most)
{
    formula_rows rows = {0};
    differences packed;

    add_amount(c, &rows, measured);
    packed.from_least = store_difference(c, rows, least);
    packed.from_most = store_difference(c, rows, most);
    return packed;
}
