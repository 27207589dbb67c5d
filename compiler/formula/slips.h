/* Explains a token that cannot stand where it does. Most often it is how the thing is written on paper, or in some
   other language. */
#ifndef FORMULA_SLIPS_H
#define FORMULA_SLIPS_H

#include "formula/token.h"

/* The next token should have been a number, a name or a parenthesis. */
void ric_report_missing_operand(const formula_reader *in);

/* It should have been an operator, or the end of what is open. */
void ric_report_missing_operator(const formula_reader *in);

/* Whether the next token is a comma with a digit hard against each side. */
bool ric_is_comma_in_number(const formula_reader *in);

/* Warns of a whole formula such as `2-6`. */
void ric_check_for_range(const formula_reader *in);

#endif
