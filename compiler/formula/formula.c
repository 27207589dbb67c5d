#include "formula/formula.h"

#include "diagnostics/diagnostics.h"
#include "read/scalar_place.h"
#include "world/arithmetic.h"

ric_amount ric_try_formula(const formula *written, ric_amount reading, const formula_step *raised)
{
    ric_amount stack[RIC_MAX_FORMULA_DEPTH] = {0};
    uint32_t depth = 0;

    FOR_EACH_STEP (step, written) {
        uint32_t arity = ric_arity_of(step->op);
        ric_amount read = step == raised ? 2 * reading : reading;

        depth -= arity;
        stack[depth] = arity > 0                          ? ric_operate(step->op, &stack[depth])
                       : step->op == RIC_FORMULA_CONSTANT ? step->amount
                                                          : read;
        depth++;
    }

    return stack[0];
}

place ric_place_in_formula(compiler *c, const node *written, extent part)
{
    return ric_place_in_scalar(c->memory, written, part.start, part.length);
}

const char *ric_text_in_formula(compiler *c, const node *written, extent part)
{
    return ric_brief(c, ric_arena_format(c->memory, "%.*s", (int)part.length, written->text->text + part.start));
}
