/* Mistakes in formulas, and in asking about blows. */
#ifndef DIAGNOSTICS_FORMULA_CODES_H
#define DIAGNOSTICS_FORMULA_CODES_H

#define FORMULA_CODES(X)                                                                                             \
    X(BAD_FORMULA, "bad-formula", ERROR, "A formula is not well formed, or has a sign that formulas lack.")          \
    X(CUT_FORMULA, "cut-formula", ERROR,                                                                             \
      "Between braces or brackets, YAML ends a formula at its first comma. Put the formula in quotes.")              \
    X(UNKNOWN_FUNCTION, "unknown-function", ERROR,                                                                   \
      "A formula calls something other than `min`, `max`, `clamp`, `abs`, `floor` or `ceil`.")                       \
    X(UNKNOWN_NAME, "unknown-name", ERROR, "A formula has a name that is none of those that it can read.")           \
    X(WRONG_ARGUMENTS, "wrong-arguments", ERROR, "A function is given too many values, or too few.")                 \
    X(AMBIGUOUS_NAME, "ambiguous-name", ERROR,                                                                       \
      "A formula reads a built-in value such as `speed`, and an attribute has the same name. Rename the attribute.") \
    X(MISPLACED_DICE, "misplaced-dice", ERROR, "Dice are rolled only in effects.")                                   \
    X(UNSEEN_BLOW, "unseen-blow", ERROR,                                                                             \
      "Content asks about a blow where there is none, or about what is not yet known of it.")                        \
    X(RANGE_AS_FORMULA, "range-as-formula", WARNING,                                                                 \
      "`2-6` looks like a range, but subtracts. Write dice for a roll, or `2 - 6` if that is meant.")

#endif
