/* Loads booleans, numbers, words and ids. */
#include "base/ascii.h"
#include "base/content_limits.h"
#include "formula/names.h"
#include "read/syntax.h"
#include "read/text.h"
#include "resolve/load.h"

#include <string.h>

static const word_row boolean_words[] = {
    {"false", false}, {"true", true}, {"no", false}, {"yes", true}, {"off", false},
    {"on", true},     {"n", false},   {"y", true},   {0},
};

/* What the text means, or -1. */
static int find_word(const word_row *words, const char *text)
{
    for (; words->text != NULL; words++) {
        if (is_same_in_any_case(words->text, text)) {
            return (int)words->meaning;
        }
    }

    return -1;
}

void ric_guess_word(const key *form, guess *wanted)
{
    static const word_row booleans[] = {{"false", false}, {"true", true}, {0}};
    const word_row *words = form->type == KEY_BOOLEAN ? booleans : form->words;

    for (; words != NULL && words->text != NULL; words++) {
        ric_guess_offer(wanted, words->text);
    }
}

/* "0,5", "1,000" or "12,5%" */
static bool has_decimal_comma(const char *text)
{
    text += *text == '-';
    return is_digit(text[0]) && strchr(text, ',') != NULL && text[strspn(text, "0123456789,.%")] == '\0';
}

/* For text that is no plain number. */
static bool is_meant_as_formula(const key *form, const char *text)
{
    return (form->flags & KEY_FORMULA) != 0 && ric_looks_like_formula(text);
}

bool ric_accepts_scalar(const key *form, const node *written)
{
    decimal number;

    switch (form->type) {
    case KEY_BOOLEAN:
        return find_word(boolean_words, written->text->text) >= 0;
    case KEY_INTEGER:
    case KEY_NUMBER:
        return ric_decimal_read(written->text->text, &number) || is_meant_as_formula(form, written->text->text);
    case KEY_WORD:
        return find_word(form->words, written->text->text) >= 0;
    case KEY_REFERENCE:
        return form->refers->form == KIND_DEFINED ? ric_find_definition(written->text, form->refers) != NULL
                                                  : written->text->is_id;
    case KEY_RECORD:
        return form->record->shorthand != NULL && ric_accepts_scalar(form->record->shorthand, written);
    case KEY_LIST:
        return ric_accepts_scalar(form->item, written);
    case KEY_MAP:
        return false;
    case KEY_FORMS:
        for (form = form->forms; form->type != 0 && !ric_accepts_scalar(form, written); form++) {
        }

        return form->type != 0;
    case KEY_TEXT:
    case KEY_ID:
    case KEY_PART:
    case KEY_DATUM:
        break;
    }

    return true;
}

static bool load_word(compiler *c, value *loading)
{
    bool is_boolean = loading->form->type == KEY_BOOLEAN;
    const char *text = symbol_of(loading)->text;
    int meaning = find_word(is_boolean ? boolean_words : loading->form->words, text);

    if (meaning < 0) {
        guess wanted = ric_guess_start(text);

        ric_guess_word(loading->form, &wanted);
        ric_add_guess(c, ric_report_expected(c, CODE_UNKNOWN_WORD, loading), &wanted);
    }

    loading->integer = meaning;
    return meaning >= 0;
}

static bool is_in_range(const key *form, decimal number)
{
    if (number.digits == 0 && (form->flags & KEY_OR_ZERO) != 0) {
        return true;
    }

    return ric_decimal_compare(number, ric_decimal_of(form->min, -6)) >= 0 &&
           (form->max == NO_MAXIMUM || ric_decimal_compare(number, ric_decimal_of(form->max, -6)) <= 0);
}

static void set_number(value *loading, decimal number)
{
    if (loading->form->type == KEY_INTEGER) {
        loading->integer = ric_decimal_units(number, 0);
    } else {
        loading->number = number;
    }
}

static decimal rounded_to_whole(int64_t millionths)
{
    int64_t half_units = millionths / (RIC_ONE / 2);

    return ric_decimal_of(half_units / 2 + half_units % 2, 0);
}

static bool load_computed_number(compiler *c, value *loading)
{
    const formula *written = ric_load_formula(c, loading->at);

    if (written == NULL) {
        return false;
    }

    if (!is_constant_formula(written)) {
        loading->formula = written;
        loading->is_formula = true;
        return true;
    }

    int64_t amount = written->steps[0].amount;
    decimal number = loading->form->type == KEY_INTEGER ? rounded_to_whole(amount) : ric_decimal_of(amount, -6);

    if (!is_in_range(loading->form, number)) {
        ric_add_hint(c, ric_report_expected(c, CODE_OUT_OF_RANGE, loading), "it comes to %s",
                     ric_decimal_spell(number).text);
        return false;
    }

    set_number(loading, number);
    return true;
}

static void report_no_number(compiler *c, const value *loading)
{
    const char *text = symbol_of(loading)->text;

    if (has_decimal_comma(text)) {
        ric_report_decimal_comma(c, loading->at->at, text);
        return;
    }

    diagnostic *error = ric_report_expected(c, CODE_WRONG_TYPE, loading);
    const symbol *name = ric_symbol_from(c, text + (*text == '-'));
    bool takes_formula = (loading->form->flags & KEY_FORMULA) != 0;
    decimal number;
    bool is_plain = ric_decimal_read(text, &number);

    if (takes_formula && name->is_id) {
        ric_hint_at_bare_name(c, error, ric_brief(c, name->text));
    } else if (takes_formula && is_plain && strchr(text, '%') != NULL) {
        ric_add_hint(c, error, "say what it is a share of, as in '%s * user.max_health'", ric_brief(c, text));
    } else if (!takes_formula && !is_plain && ric_looks_like_formula(text)) {
        ric_add_hint(c, error, "this key takes no formula");
    }
}

static bool load_number(compiler *c, value *loading)
{
    const key *form = loading->form;
    const char *text = symbol_of(loading)->text;
    decimal number;
    bool is_plain = ric_decimal_read(text, &number);

    if (!is_plain && is_meant_as_formula(form, text)) {
        return load_computed_number(c, loading);
    }

    if (!is_plain || (form->type == KEY_INTEGER && (!ric_decimal_is_whole(number) || strchr(text, '%') != NULL))) {
        report_no_number(c, loading);
        return false;
    }

    if (!is_in_range(form, number)) {
        diagnostic *error = ric_report_expected(c, CODE_OUT_OF_RANGE, loading);
        decimal percent = {number.digits, number.exponent - 2};

        if (form->type == KEY_NUMBER && strchr(text, '%') == NULL && ric_decimal_is_whole(number) &&
            is_in_range(form, percent)) {
            ric_add_hint(c, error, "did you mean '%s%%'?", ric_brief(c, text));
        }

        return false;
    }

    set_number(loading, number);
    return true;
}

/* The game decides what its data means, so text that reads as a number is kept as both. */
static bool load_datum(compiler *c, value *loading)
{
    const char *text = symbol_of(loading)->text;
    int truth = loading->at->quoted ? -1 : find_word(boolean_words, text);

    if (truth >= 0) {
        loading->number = ric_decimal_of(truth, 0);
        loading->is_number = true;
        return true;
    }

    if (!loading->at->quoted && has_decimal_comma(text)) {
        ric_report_decimal_comma(c, loading->at->at, text);
        return false;
    }

    ric_check_cut_text(c, loading->at);

    decimal number;
    bool is_number = ric_decimal_read(text, &number);
    int64_t units = ric_decimal_units(number, 6);

    loading->is_number = is_number && units != INT64_MAX && units != -INT64_MAX &&
                         ric_decimal_compare(ric_decimal_of(units, -6), number) == 0;
    loading->number = loading->is_number ? number : (decimal){0};

    if (is_number && !loading->is_number && !loading->at->quoted) {
        ric_add_hint(c,
                     ric_report(c, CODE_OUT_OF_RANGE, loading->at->at,
                                "a number in data has at most 12 digits before the point and 6 after, unlike '%s'",
                                ric_brief(c, text)),
                     "round it, or put it in quotes to keep it as text");
        return false;
    }

    return true;
}

static void load_text(compiler *c, value *loading)
{
    ric_check_cut_text(c, loading->at);

    if (loading->at->is_block) {
        node *trimmed = NEW(c->memory, node);

        *trimmed = *loading->at;
        trimmed->text = ric_without_final_breaks(c, trimmed->text);
        loading->at = trimmed;
    }
}

static void hint_id(compiler *c, diagnostic *error, const char *text)
{
    char *tidied = ric_arena_format(c->memory, "%s", ric_brief(c, text));

    for (char *letter = tidied; *letter != '\0'; letter++) {
        *letter = (char)(*letter == ' ' || *letter == '-' ? '_' : to_lower(*letter));
    }

    if (ric_symbol_from(c, tidied)->is_id) {
        ric_symbol_from(c, tidied)->is_excused = true;
        ric_add_hint(c, error, "did you mean '%s'?", tidied);
    } else if (strchr(text, ',') != NULL) {
        ric_add_hint(c, error, "a list goes in [brackets]");
    }
}

bool ric_check_id(compiler *c, const node *written)
{
    const symbol *id = written->text;

    if (id->length > MAX_ID_LENGTH) {
        ric_report(c, CODE_LIMIT, written->at, "this id is longer than %d letters, the limit", MAX_ID_LENGTH);
        return false;
    }

    if (!id->is_id && !ric_report_typing_slip(c, written)) {
        hint_id(c,
                ric_report(c, CODE_BAD_ID, written->at,
                           "'%s' is not an id, which starts with a letter and has only a-z, 0-9 and _",
                           ric_brief(c, id->text)),
                id->text);
    }

    return id->is_id;
}

/* A name exists once something uses it. Whether a declared one is declared is known only when all is loaded. */
static bool load_name(compiler *c, value *loading)
{
    const kind *of = loading->form->refers;
    definition *name = ric_find_definition(symbol_of(loading), of);

    if (name == NULL) {
        name = ric_add_definition(c, of, symbol_of(loading), loading->at->at);
    }

    if (name != NULL && of->form == KIND_DECLARED) {
        name->declared |= (loading->form->flags & KEY_DECLARES) != 0;
        PUSH(c->memory, &c->name_uses, loading);
    }

    loading->target = name;
    return name != NULL;
}

static bool load_reference(compiler *c, value *loading)
{
    const kind *of = loading->form->refers;

    if (of->form != KIND_DEFINED) {
        return load_name(c, loading);
    }

    loading->target = ric_find_definition(symbol_of(loading), of);

    if (loading->target == NULL) {
        ric_report_unknown_id(c, of, loading->at);
    }

    return loading->target != NULL;
}

static bool load_id(compiler *c, value *loading)
{
    if (!ric_check_id(c, loading->at)) {
        return false;
    }

    if (loading->form->type == KEY_PART) {
        PUSH(c->memory, &c->part_uses, loading);
    } else if (loading->form == &ric_label_item) {
        PUSH(c->memory, &c->label_uses, loading);
    }

    return loading->form->type != KEY_REFERENCE || load_reference(c, loading);
}

void ric_load_scalar(compiler *c, value *loading)
{
    switch (loading->form->type) {
    case KEY_BOOLEAN:
    case KEY_WORD:
        loading->failed = !load_word(c, loading);
        break;
    case KEY_INTEGER:
    case KEY_NUMBER:
        loading->failed = !load_number(c, loading);
        break;
    case KEY_DATUM:
        loading->failed = !load_datum(c, loading);
        break;
    case KEY_TEXT:
        load_text(c, loading);
        break;
    case KEY_ID:
    case KEY_PART:
    case KEY_REFERENCE:
        loading->failed = !load_id(c, loading);
        break;
    case KEY_RECORD:
    case KEY_LIST:
    case KEY_MAP:
    case KEY_FORMS:
        break;
    }
}
