/* A formula is a run of steps for a stack of amounts, in postfix order, so that it is worked out with no recursion:

       user.might / 2 + 1d6        ATTRIBUTE user might,  CONSTANT 2,  DIVIDE,  DICE 1 6,  ADD,  END */
#ifndef RIC_PACK_FORMULA_TABLES_H
#define RIC_PACK_FORMULA_TABLES_H

#include "pack/rows.h"

#define RIC_MAX_FORMULA_STEPS 128
#define RIC_MAX_FORMULA_DEPTH 16
#define RIC_MAX_DICE 100
#define RIC_MAX_DIE_SIDES 10000

/* X(NAME, word, how many amounts it takes off the stack). Each puts one back, and needs nothing but those. */
#define RIC_OPERATIONS(X)    \
    X(ADD, add, 2)           \
    X(SUBTRACT, subtract, 2) \
    X(MULTIPLY, multiply, 2) \
    X(DIVIDE, divide, 2)     \
    X(NEGATE, negate, 1)     \
    X(MIN, min, 2)           \
    X(MAX, max, 2)           \
    X(CLAMP, clamp, 3)       \
    X(ABS, abs, 1)           \
    X(FLOOR, floor, 1)       \
    X(CEIL, ceil, 1)

/* X(NAME, word, `first`). Each puts an amount on the stack. vocabulary.h says what the last column can be. */
#define RIC_READINGS(X)                                                                           \
    X(CONSTANT, constant, NUMBER) /* the low half of its millionths; `second` is the high half */ \
    X(ATTRIBUTE, attribute, ROLE) /* `second` is the attribute */                                 \
    X(HEALTH, health, ROLE)                                                                       \
    X(MAX_HEALTH, max_health, ROLE)                                                               \
    X(FATIGUE, fatigue, ROLE)                                                                     \
    X(MAX_FATIGUE, max_fatigue, ROLE)                                                             \
    X(SPEED, speed, ROLE)                                                                         \
    X(ELEVATION, elevation, ROLE)                                                                 \
    X(COUNTER, counter, COUNTER)                                                                  \
    X(BEAT, beat, NONE)                                                                           \
    X(DISTANCE, distance, NONE)                                                                   \
    X(STACKS, stacks, NONE)                                                                       \
    X(FORCE, force, NONE)                                                                         \
    X(ABSORBED, absorbed, NONE)                                                                   \
    X(DAMAGE, damage, NONE)                                                                       \
    X(DICE, dice, NUMBER) /* how many << 16 | their sides; `second` is a salt */

#define RIC_FORMULA_OP_NAME(name, word, more) RIC_FORMULA_##name,
typedef enum ric_formula_op {
    RIC_FORMULA_END,
    RIC_OPERATIONS(RIC_FORMULA_OP_NAME) RIC_READINGS(RIC_FORMULA_OP_NAME) RIC_FORMULA_OP_TOTAL
} ric_formula_op;

#define ric_formula_row_columns(X)               \
    X(uint32_t, op, BELOW(RIC_FORMULA_OP_TOTAL)) \
    X(uint32_t, first, NUMBER)                   \
    X(uint32_t, second, NUMBER)
RIC_ROW(ric_formula_row);

/* A constant, or a formula. No constant is below -2,000,000,000, so the numbers under that are free to say which. */
typedef int32_t ric_number;

#define RIC_NOT_SET INT32_MIN
#define RIC_MAX_FORMULA_ROWS 0x07000000u

/* The formula that starts in row 0. The others count up from it. */
#define RIC_FIRST_FORMULA (INT32_MIN + 1)

static inline uint32_t ric_formula_in(ric_number number)
{
    return (uint32_t)number - (uint32_t)RIC_FIRST_FORMULA;
}

static inline bool ric_is_formula(ric_number number)
{
    return ric_formula_in(number) < RIC_MAX_FORMULA_ROWS;
}

#endif
