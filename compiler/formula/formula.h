/* A formula as the compiler holds it: the runtime's steps, each with its place in the text, and with names that have
   no ids yet. */
#ifndef FORMULA_FORMULA_H
#define FORMULA_FORMULA_H

#include "context/compiler.h"
#include "hit/factor.h"
#include "pack/world_tables.h"
#include "read/node.h"

enum {
    MAX_FORMULA_LENGTH = 2000,
    MAX_FORMULA_NESTING = 32 /* of parentheses, for each of which the parser recurses */
};

/* Some bytes of a formula's text. */
typedef struct extent {
    uint16_t start;
    uint16_t length;
} extent;

typedef struct formula_step {
    ric_formula_op op;
    ric_role role; /* whose number it reads, or none */
    extent text;
    extent name;    /* what follows the dot in `user.might` or `counter.kills` */
    int64_t amount; /* a constant's millionths, or the operand of dice */

    /* An attribute or a counter, as a reference. The parser leaves this to the stage that knows the names. */
    const struct value *named;
} formula_step;

typedef struct formula {
    const node *written;
    formula_step *steps; /* in postfix order, with no END */
    uint32_t count;
    uint32_t depth; /* the most amounts that it has on the stack at once */
} formula;

/* Whether text that is no plain number was meant as a formula. Other text is better explained as a bad number. */
bool ric_looks_like_formula(const char *text);

/* Parses a scalar, and folds what is constant. Null after an error. */
formula *ric_parse_formula(compiler *c, const node *written);

/* What a formula comes to if all that it reads is `reading`; but the step `raised`, which may be null, reads double. */
ric_amount ric_try_formula(const formula *written, ric_amount reading, const formula_step *raised);

/* Where a part of a formula is in its file, and its text for a message. */
place ric_place_in_formula(compiler *c, const node *written, extent part);
const char *ric_text_in_formula(compiler *c, const node *written, extent part);

static inline bool is_constant_formula(const formula *any)
{
    return any->count == 1 && any->steps[0].op == RIC_FORMULA_CONSTANT;
}

static inline bool reads_blow(const formula_step *step)
{
    return step->op == RIC_FORMULA_FORCE || step->op == RIC_FORMULA_ABSORBED || step->op == RIC_FORMULA_DAMAGE;
}

static inline bool reads_role(const formula_step *step, ric_role role)
{
    return step->op == RIC_FORMULA_DISTANCE ? role == RIC_ROLE_USER || role == RIC_ROLE_TARGET : step->role == role;
}

#define FOR_EACH_STEP(step, of) for (const formula_step *step = (of)->steps; step < (of)->steps + (of)->count; step++)

#endif
