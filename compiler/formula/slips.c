#include "formula/slips.h"

#include "base/ascii.h"
#include "base/decimal.h"
#include "read/syntax.h"

#include <string.h>

#define MULTIPLY "to multiply, write *"
#define DIVIDE "to divide, write /"
#define POWER "there are no powers; write x * x"
#define COMPARE "a formula gives a number; to compare, write {value: ..., at_least: ...}"
#define CHOOSE "a formula cannot choose; use min and max, or an 'if' beside it"
#define GROUP "group with (parentheses)"

static const struct {
    uint32_t sign;
    const char *cure;
} foreign_signs[] = {
    {0x00d7, MULTIPLY},
    {0x00b7, MULTIPLY},
    {0x22c5, MULTIPLY},
    {0x2217, MULTIPLY},
    {0x00f7, DIVIDE},
    {':', DIVIDE},
    {'\\', DIVIDE},
    {'^', POWER},
    {0x00b2, POWER},
    {0x00b3, POWER},
    {'<', COMPARE},
    {'>', COMPARE},
    {'=', COMPARE},
    {'!', COMPARE},
    {0x2264, COMPARE},
    {0x2265, COMPARE},
    {'?', CHOOSE},
    {'&', CHOOSE},
    {'|', CHOOSE},
    {'[', GROUP},
    {']', GROUP},
    {'{', GROUP},
    {'}', GROUP},
    {';', "a comma parts the values of a function"},
    {'%', "% follows a number, as in 25%; for a share of x, write x / 100. There is no remainder"},
    {'.', "write a name with no spaces, as in user.might"},
    {'#', "a comment cannot stand inside a formula"},
};

static bool is_own_sign(token any)
{
    return any.kind == TOKEN_SIGN && any.sign < 0x80 && strchr("+-*/(),", (int)any.sign) != NULL;
}

/* Returns whether the next token is a sign that formulas lack. */
static bool report_foreign_sign(const formula_reader *in)
{
    if (in->next.kind != TOKEN_SIGN || is_own_sign(in->next)) {
        return false;
    }

    const char *text = text_of_token(in, in->next);
    node sign = {.at = place_of_token(in, in->next), .text = ric_symbol_from(in->c, text), .shape = NODE_SCALAR};

    if (ric_report_typing_slip(in->c, &sign)) {
        return true;
    }

    diagnostic *error = ric_report(in->c, CODE_BAD_FORMULA, sign.at, "a formula cannot have '%s' here", text);

    ric_add_hint(in->c, error, "the operators are + - * /");

    for (size_t i = 0; i < LENGTH_OF(foreign_signs); i++) {
        if (foreign_signs[i].sign == in->next.sign) {
            ric_add_hint(in->c, error, "%s", foreign_signs[i].cure);
        }
    }

    if (in->next.sign == '=' && in->previous.kind == TOKEN_END) {
        ric_add_hint(in->c, error, "leave it out: a formula needs no = before it");
    }

    return true;
}

void ric_report_missing_operand(const formula_reader *in)
{
    compiler *c = in->c;

    if (report_foreign_sign(in)) {
        return;
    }

    if (in->next.kind == TOKEN_END && in->previous.kind == TOKEN_END) {
        ric_report(c, CODE_BAD_FORMULA, in->written->at, "this formula is empty");
        return;
    }

    bool has_ended = in->next.kind == TOKEN_END;
    token blamed = has_ended ? in->previous : in->next;
    diagnostic *error = ric_report(c, CODE_BAD_FORMULA, place_of_token(in, blamed), "a value is missing %s '%s'",
                                   has_ended ? "after" : "before", text_of_token(in, blamed));

    if (in->next.sign == '*' && in->previous.sign == '*') {
        ric_add_hint(c, error, POWER);
    } else if (in->next.sign == '/' && in->previous.sign == '/') {
        ric_add_hint(c, error, "to divide and round down, write floor(x / y)");
    } else {
        ric_add_hint(c, error, "add a number or a name, or take out the '%s'", text_of_token(in, blamed));
    }
}

bool ric_is_comma_in_number(const formula_reader *in)
{
    return in->next.sign == ',' && in->previous.kind == TOKEN_NUMBER && end_of(in->previous) == in->next.text.start &&
           is_digit(in->written->text->text[in->next.text.start - 1]) &&
           is_digit(in->written->text->text[end_of(in->next)]);
}

static void report_comma(const formula_reader *in)
{
    compiler *c = in->c;

    if (!ric_is_comma_in_number(in)) {
        ric_add_hint(c, ric_report(c, CODE_BAD_FORMULA, place_of_token(in, in->next), "this comma is in no function"),
                     "a comma parts the values of min(...), max(...) or clamp(...)");
        return;
    }

    token whole = in->previous;

    whole.text.length = (uint16_t)(end_of(ric_token_at(in->written->text->text, end_of(in->next))) - whole.text.start);
    ric_report_decimal_comma(c, place_of_token(in, whole), text_of_token(in, whole));
}

static const char *cure_for_gap(const formula_reader *in, const char *next)
{
    bool is_name = in->next.kind == TOKEN_NAME;
    bool follows_share = in->written->text->text[end_of(in->previous) - 1] == '%';

    if (is_name && to_lower(next[0]) == 'x' && (next[1] == '\0' || is_digit(next[1]))) {
        return MULTIPLY;
    }

    if (is_name && to_lower(next[0]) == 'd' && (next[1] == '\0' || is_digit(next[1]))) {
        return "dice are two plain numbers with no spaces, as in 2d6; to scale them, multiply";
    }

    if (is_name && strcmp(next, "if") == 0) {
        return CHOOSE;
    }

    if (follows_share && strcmp(next, "of") == 0) {
        return "for 'of', write *";
    }

    if (follows_share && in->next.kind == TOKEN_NUMBER) {
        return "% makes a share, as in 25%. For a remainder, write x - floor(x / y) * y";
    }

    return is_name && next[0] == '_' ? "write a number with nothing between its digits" : MULTIPLY;
}

void ric_report_missing_operator(const formula_reader *in)
{
    compiler *c = in->c;

    if (report_foreign_sign(in)) {
        return;
    }

    if (in->next.sign == ',') {
        report_comma(in);
        return;
    }

    const char *next = text_of_token(in, in->next);
    place at = place_of_token(in, in->next);

    if (in->next.sign == ')') {
        ric_add_hint(c, ric_report(c, CODE_BAD_FORMULA, at, "this ')' closes nothing"), "take it out, or add a '('");
        return;
    }

    diagnostic *error = ric_report(c, CODE_BAD_FORMULA, at, "an operator is missing between '%s' and '%s'",
                                   text_of_token(in, in->previous), next);

    ric_add_hint(c, error, "%s", cure_for_gap(in, next));
}

void ric_check_for_range(const formula_reader *in)
{
    const char *text = in->written->text->text;
    token low = ric_token_at(text, 0);

    if (low.kind != TOKEN_NUMBER || text[end_of(low)] != '-' || !is_digit(text[end_of(low) + 1])) {
        return;
    }

    const char *high = text + end_of(low) + 1;
    decimal from;
    decimal to;

    if (ric_decimal_read(text_of_token(in, low), &from) && ric_decimal_read(high, &to) &&
        ric_decimal_compare(from, to) < 0) {
        diagnostic *warning = ric_report(in->c, CODE_RANGE_AS_FORMULA, in->written->at,
                                         "'%s' subtracts; it is not a range", ric_brief(in->c, text));

        ric_add_hint(in->c, warning, "for a roll write dice, as in 1d4 + 1; to subtract, put spaces around the -");
    }
}
