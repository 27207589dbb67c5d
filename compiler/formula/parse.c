/* Parses a formula straight into postfix steps, and works out at once any step whose operands are all constant.

   Each function returns false after a mistake that leaves the rest of the text unreadable. */
#include "base/decimal.h"
#include "formula/names.h"
#include "formula/slips.h"
#include "read/syntax.h"
#include "world/arithmetic.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_OPERANDS = 3
};

typedef struct parser {
    formula_reader in;
    ARRAY(formula_step) steps;
    uint32_t nesting;
    bool failed; /* by a mistake that could be read past, such as a misspelled name */
} parser;

static token take(parser *p)
{
    p->in.previous = p->in.next;
    p->in.next = ric_token_at(p->in.written->text->text, end_of(p->in.previous));
    return p->in.previous;
}

static void add_step(parser *p, formula_step step)
{
    PUSH(p->in.c->memory, &p->steps, step);
}

static void add_operation(parser *p, ric_formula_op op, token written)
{
    if (p->failed) {
        return;
    }

    uint32_t arity = ric_arity_of(op);
    formula_step *operands = p->steps.items + p->steps.count - arity;
    ric_amount amounts[MOST_OPERANDS] = {0};

    for (uint32_t i = 0; i < arity; i++) {
        if (operands[i].op != RIC_FORMULA_CONSTANT) {
            add_step(p, (formula_step){.op = op, .text = written.text});
            return;
        }

        amounts[i] = operands[i].amount;
    }

    operands[0].amount = ric_operate(op, amounts);
    p->steps.count -= arity - 1;
}

/*  2    .5    25%  */
static void read_number(parser *p, token written)
{
    compiler *c = p->in.c;
    const char *text =
        ric_arena_format(c->memory, "%.*s", (int)written.text.length, p->in.written->text->text + written.text.start);
    decimal number;

    if (!ric_decimal_read(text, &number)) {
        diagnostic *error = ric_report(c, CODE_BAD_FORMULA, place_of_token(&p->in, written), "'%s' is not a number",
                                       ric_brief(c, text));

        ric_add_hint(c, error, "a number has at most one point; for a roll, write dice such as 1d6");
        p->failed = true;
    } else if (ric_decimal_compare(number, ric_decimal_of(1, 12)) > 0) {
        ric_report(c, CODE_OUT_OF_RANGE, place_of_token(&p->in, written),
                   "a number in a formula is at most 1000000000000, unlike '%s'", ric_brief(c, text));
        p->failed = true;
    } else {
        add_step(p, (formula_step){RIC_FORMULA_CONSTANT, .text = written.text, .amount = ric_decimal_units(number, 6)});
    }
}

/*  2d6  */
static void read_dice(parser *p, token written)
{
    const char *text = p->in.written->text->text + written.text.start;
    char *letter = NULL;
    long count = strtol(text, &letter, 10);
    long sides = strtol(letter + 1, NULL, 10);

    if (memchr(text, '.', written.text.length) != NULL || count < 1 || count > RIC_MAX_DICE || sides < 1 ||
        sides > RIC_MAX_DIE_SIDES) {
        ric_report(p->in.c, CODE_OUT_OF_RANGE, place_of_token(&p->in, written),
                   "a roll is of 1 to %d whole dice, with 1 to %d sides, unlike '%s'", RIC_MAX_DICE, RIC_MAX_DIE_SIDES,
                   text_of_token(&p->in, written));
        p->failed = true;
        return;
    }

    add_step(p, (formula_step){RIC_FORMULA_DICE, .text = written.text, .amount = count << 16 | sides});
}

static void read_name(parser *p, token written)
{
    formula_step step;

    p->failed |= !ric_read_name(&p->in, written, &step);
    add_step(p, step);
}

static bool parse_sum(parser *p);

static bool open_parenthesis(parser *p)
{
    token opening = take(p);

    if (++p->nesting > MAX_FORMULA_NESTING) {
        ric_report(p->in.c, CODE_LIMIT, place_of_token(&p->in, opening),
                   "parentheses are nested more than %d deep here, the limit", MAX_FORMULA_NESTING);
    }

    return p->nesting <= MAX_FORMULA_NESTING;
}

static bool close_parenthesis(parser *p, token opening)
{
    compiler *c = p->in.c;

    if (p->in.next.sign == ')') {
        take(p);
        p->nesting--;
        return true;
    }

    if (p->in.next.kind == TOKEN_END) {
        ric_add_hint(c, ric_report(c, CODE_BAD_FORMULA, place_of_token(&p->in, opening), "this '(' is never closed"),
                     "add a ')'");
    } else {
        ric_report_missing_operator(&p->in);
    }

    return false;
}

/*  (sum)  */
static bool parse_group(parser *p)
{
    token opening = p->in.next;

    return open_parenthesis(p) && parse_sum(p) && close_parenthesis(p, opening);
}

typedef struct call {
    token name;
    ric_formula_op op; /* RIC_FORMULA_END if there is no such function */
    uint32_t count;    /* of its values */

    /* In `max(0,5, x)` the commas are of two sorts, and the first is a number's. */
    bool has_spaced_comma;
    formula_reader at_tight_comma;
} call;

static bool takes_any_count(const call *made)
{
    return made->op == RIC_FORMULA_MIN || made->op == RIC_FORMULA_MAX;
}

static bool parse_arguments(parser *p, call *made)
{
    while (parse_sum(p)) {
        if (++made->count > 1 && takes_any_count(made)) {
            add_operation(p, made->op, made->name);
        }

        if (p->in.next.sign != ',') {
            return true;
        }

        if (ric_is_comma_in_number(&p->in)) {
            made->at_tight_comma = p->in;
        }

        token comma = take(p);

        made->has_spaced_comma |= p->in.next.text.start > end_of(comma);
    }

    return false;
}

static void check_arguments(parser *p, const call *made)
{
    compiler *c = p->in.c;
    uint32_t arity = ric_arity_of(made->op);

    if (made->count > arity && made->at_tight_comma.c != NULL && (made->has_spaced_comma || arity == 1)) {
        ric_report_missing_operator(&made->at_tight_comma);
        p->failed = true;
        return;
    }

    if (made->count == arity || (made->count > arity && takes_any_count(made))) {
        return;
    }

    const char *name = text_of_token(&p->in, made->name);
    diagnostic *error = ric_report(c, CODE_WRONG_ARGUMENTS, place_of_token(&p->in, made->name),
                                   "'%s' takes %u %s, not %u", name, (unsigned)arity,
                                   takes_any_count(made) ? "or more values"
                                   : arity == 1          ? "value"
                                                         : "values",
                                   (unsigned)made->count);

    ric_add_hint(c, error, "write %s(%s)", name, arity == 1 ? "x" : arity == 2 ? "x, y" : "x, low, high");
    p->failed = true;
}

/*  name(sum, sum)  */
static bool parse_call(parser *p, token name)
{
    call made = {.name = name, .op = ric_read_function(&p->in, name)};
    token opening = p->in.next;

    p->failed |= made.op == RIC_FORMULA_END;

    if (!open_parenthesis(p) || (p->in.next.sign != ')' && !parse_arguments(p, &made)) ||
        !close_parenthesis(p, opening)) {
        return false;
    }

    if (made.op != RIC_FORMULA_END) {
        check_arguments(p, &made);
    }

    if (!takes_any_count(&made)) {
        add_operation(p, made.op, name);
    }

    return true;
}

static bool parse_operand(parser *p)
{
    if (p->in.next.sign == '(') {
        return parse_group(p);
    }

    if (p->in.next.kind == TOKEN_SIGN || p->in.next.kind == TOKEN_END) {
        ric_report_missing_operand(&p->in);
        return false;
    }

    token written = take(p);

    if (written.kind == TOKEN_NAME && p->in.next.sign == '(') {
        return parse_call(p, written);
    }

    if (written.kind == TOKEN_NAME) {
        read_name(p, written);
    } else if (written.kind == TOKEN_DICE) {
        read_dice(p, written);
    } else {
        read_number(p, written);
    }

    return true;
}

/*  -operand  */
static bool parse_signed(parser *p)
{
    token first = p->in.next;
    bool is_negated = false;

    while (p->in.next.sign == '-' || p->in.next.sign == '+') {
        is_negated ^= take(p).sign == '-';
    }

    if (!parse_operand(p)) {
        return false;
    }

    if (is_negated) {
        add_operation(p, RIC_FORMULA_NEGATE, first);
    }

    return true;
}

/*  signed * signed / signed  */
static bool parse_product(parser *p)
{
    bool is_readable = parse_signed(p);

    while (is_readable && (p->in.next.sign == '*' || p->in.next.sign == '/')) {
        token sign = take(p);

        is_readable = parse_signed(p);
        p->failed |= !is_readable;
        add_operation(p, sign.sign == '*' ? RIC_FORMULA_MULTIPLY : RIC_FORMULA_DIVIDE, sign);
    }

    return is_readable;
}

/*  product + product - product  */
static bool parse_sum(parser *p)
{
    bool is_readable = parse_product(p);

    while (is_readable && (p->in.next.sign == '+' || p->in.next.sign == '-')) {
        token sign = take(p);

        is_readable = parse_product(p);
        p->failed |= !is_readable;
        add_operation(p, sign.sign == '+' ? RIC_FORMULA_ADD : RIC_FORMULA_SUBTRACT, sign);
    }

    return is_readable;
}

static bool parse_whole(parser *p)
{
    if (!parse_sum(p)) {
        return false;
    }

    if (p->in.next.kind != TOKEN_END) {
        ric_report_missing_operator(&p->in);
        return false;
    }

    return !p->failed;
}

/* Finds the depth, and returns whether the runtime has room for the formula. */
static bool measure(compiler *c, formula *parsed)
{
    uint32_t depth = 0;

    FOR_EACH_STEP (step, parsed) {
        depth = depth + 1 - ric_arity_of(step->op);
        parsed->depth = depth > parsed->depth ? depth : parsed->depth;

        if (step - parsed->steps == RIC_MAX_FORMULA_STEPS) {
            diagnostic *error = ric_report(c, CODE_LIMIT, ric_place_in_formula(c, parsed->written, step->text),
                                           "this formula has more than %d steps, the limit", RIC_MAX_FORMULA_STEPS);

            ric_add_hint(c, error, "each number, name and operator is one; keep a part of it in an attribute");
            return false;
        }

        if (depth > RIC_MAX_FORMULA_DEPTH) {
            diagnostic *error =
                ric_report(c, CODE_LIMIT, ric_place_in_formula(c, parsed->written, step->text),
                           "more than %d values are waiting to be combined here, the limit", RIC_MAX_FORMULA_DEPTH);

            ric_add_hint(c, error, "write what is in parentheses first: (b + c) * a, for a * (b + c)");
            return false;
        }
    }

    return true;
}

formula *ric_parse_formula(compiler *c, const node *written)
{
    if (written->text->length > MAX_FORMULA_LENGTH) {
        ric_report(c, CODE_LIMIT, written->at, "this formula is longer than %d bytes, the limit", MAX_FORMULA_LENGTH);
        return NULL;
    }

    parser p = {.in = {.c = c, .written = written, .next = ric_token_at(written->text->text, 0)}};
    formula *parsed = NULL;

    if (parse_whole(&p)) {
        parsed = NEW(c->memory, formula);
        *parsed =
            (formula){written, NEW_ARRAY(c->memory, formula_step, p.steps.count), .count = (uint32_t)p.steps.count};
        memcpy(parsed->steps, p.steps.items, p.steps.count * sizeof(formula_step));
        ric_check_for_range(&p.in);
    }

    ric_arena_resize(c->memory, p.steps.items, 0);
    return parsed != NULL && measure(c, parsed) ? parsed : NULL;
}
