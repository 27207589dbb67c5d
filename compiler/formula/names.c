#include "formula/names.h"

#include "base/ascii.h"
#include "keys/words.h"

#include <string.h>

/* Like every word of the language, these may be in any letter case. */

static const word_row functions[] = {
    {"min", RIC_FORMULA_MIN},
    {"max", RIC_FORMULA_MAX},
    {"clamp", RIC_FORMULA_CLAMP},
    {"abs", RIC_FORMULA_ABS},
    {"floor", RIC_FORMULA_FLOOR},
    {"ceil", RIC_FORMULA_CEIL},
    {0},
};

static const word_row of_scene[] = {
    {"beat", RIC_FORMULA_BEAT}, {"distance", RIC_FORMULA_DISTANCE}, {"stacks", RIC_FORMULA_STACKS}, {0}};

static const word_row of_unit[] = {
    {"health", RIC_FORMULA_HEALTH},
    {"max_health", RIC_FORMULA_MAX_HEALTH},
    {"fatigue", RIC_FORMULA_FATIGUE},
    {"max_fatigue", RIC_FORMULA_MAX_FATIGUE},
    {"speed", RIC_FORMULA_SPEED},
    {"elevation", RIC_FORMULA_ELEVATION},
    {0},
};

static const word_row of_blow[] = {
    {"force", RIC_FORMULA_FORCE}, {"absorbed", RIC_FORMULA_ABSORBED}, {"damage", RIC_FORMULA_DAMAGE}, {0}};

enum {
    OWNER_COUNTER = RIC_ROLE_FILTER,
    OWNER_BLOW
};

/* What can stand before a dot. */
static const word_row owners[] = {
    {"user", RIC_ROLE_USER},    {"target", RIC_ROLE_TARGET}, {"source", RIC_ROLE_SOURCE},
    {"counter", OWNER_COUNTER}, {"blow", OWNER_BLOW},        {0},
};

/* Words that people reach for, which are nothing like the right one. */
typedef struct synonym {
    const char *written;
    const char *meant;
} synonym;

static const synonym owner_synonyms[] = {
    {"self", "user"},   {"me", "user"},       {"my", "user"},         {"caster", "user"},
    {"unit", "user"},   {"holder", "user"},   {"attacker", "user"},   {"enemy", "target"},
    {"foe", "target"},  {"victim", "target"}, {"defender", "target"}, {"hit", "blow"},
    {"strike", "blow"}, {"attack", "blow"},   {"scene", "counter"},   {0},
};

static const synonym unit_synonyms[] = {
    {"hp", "health"}, {"max_hp", "max_health"}, {"stamina", "fatigue"}, {"height", "elevation"}, {0}};

static const synonym scene_synonyms[] = {{"turn", "beat"}, {"round", "beat"}, {"range", "distance"}, {0}};

static const synonym function_synonyms[] = {{"minimum", "min"}, {"maximum", "max"}, {"ceiling", "ceil"},
                                            {"int", "floor"},   {"trunc", "floor"}, {0}};

/* What the text means; or 0, which none of these words does. */
static uint32_t meaning_of(const word_row *words, const char *text)
{
    while (words->text != NULL && !is_same_in_any_case(words->text, text)) {
        words++;
    }

    return words->meaning;
}

static void offer(guess *wanted, const word_row *words, const synonym *synonyms)
{
    for (; words->text != NULL; words++) {
        ric_guess_offer(wanted, words->text);
    }

    for (; synonyms != NULL && synonyms->written != NULL; synonyms++) {
        if (is_same_in_any_case(synonyms->written, wanted->written)) {
            wanted->best = synonyms->meant;
        }
    }
}

static void add_guess(compiler *c, diagnostic *error, const char *text, const word_row *words, const synonym *synonyms)
{
    guess wanted = ric_guess_start(text);

    offer(&wanted, words, synonyms);
    ric_add_guess(c, error, &wanted);
}

/* "d6" */
static bool is_lone_die(const char *name)
{
    return to_lower(name[0]) == 'd' && is_digit(name[1]) && name[1 + strspn(name + 1, "0123456789")] == '\0';
}

void ric_hint_at_bare_name(compiler *c, diagnostic *error, const char *name)
{
    uint32_t owner = meaning_of(owners, name);

    if (is_lone_die(name)) {
        ric_add_hint(c, error, "say how many dice: '1%s'", name);
    } else if (meaning_of(functions, name) != 0) {
        ric_add_hint(c, error, "a function takes its values in parentheses: %s(...)", name);
    } else if (meaning_of(of_blow, name) != 0) {
        ric_add_hint(c, error, "did you mean 'blow.%s'?", name);
    } else if (owner != 0) {
        ric_add_hint(c, error, "say which number, with no spaces, as in '%s.%s'", name,
                     owner == OWNER_BLOW      ? "damage"
                     : owner == OWNER_COUNTER ? "kills"
                                              : "health");
    } else {
        ric_add_hint(c, error, "a unit's number is read as 'user.%s' or 'target.%s', and a counter as 'counter.%s'",
                     name, name, name);
        add_guess(c, error, name, of_scene, scene_synonyms);
    }
}

void ric_hint_at_unit_name(compiler *c, diagnostic *error, guess *wanted)
{
    const char *name = wanted->written;

    if (meaning_of(of_scene, name) != 0) {
        ric_add_hint(c, error, "write '%s' by itself", name);
        return;
    }

    ric_add_hint(c, error, "give it to a creature, or declare it under 'attributes'");
    offer(wanted, of_unit, unit_synonyms);
    ric_add_guess(c, error, wanted);
}

static diagnostic *report_name(const formula_reader *in, extent part, const char *noun)
{
    return ric_report(in->c, CODE_UNKNOWN_NAME, ric_place_in_formula(in->c, in->written, part), "'%s' is not %s",
                      ric_text_in_formula(in->c, in->written, part), noun);
}

static bool read_bare_name(const formula_reader *in, formula_step *step)
{
    const char *name = ric_text_in_formula(in->c, in->written, step->text);

    step->op = (ric_formula_op)meaning_of(of_scene, name);

    if (step->op == RIC_FORMULA_END) {
        ric_hint_at_bare_name(in->c, report_name(in, step->text, "a number that a formula can read"), name);
    }

    return step->op != RIC_FORMULA_END;
}

static bool read_blow_name(const formula_reader *in, const char *name, formula_step *step)
{
    step->op = (ric_formula_op)meaning_of(of_blow, name);

    if (step->op == RIC_FORMULA_END) {
        diagnostic *error = report_name(in, step->name, "a number of a blow");

        ric_add_hint(in->c, error, "a blow has force, absorbed and damage; ask about the rest with {blow: ...}");
        add_guess(in->c, error, name, of_blow, NULL);
    }

    return step->op != RIC_FORMULA_END;
}

static bool read_owned_name(const formula_reader *in, extent before_dot, formula_step *step)
{
    compiler *c = in->c;
    const char *owner_name = ric_text_in_formula(c, in->written, before_dot);
    const char *name = ric_text_in_formula(c, in->written, step->name);
    uint32_t owner = meaning_of(owners, owner_name);

    if (owner == 0) {
        diagnostic *error = report_name(in, before_dot, "a role, 'counter' or 'blow'");

        ric_add_hint(c, error, "the roles are user, target and source");
        add_guess(c, error, owner_name, owners, owner_synonyms);
        return false;
    }

    if (step->name.length == 0) {
        ric_hint_at_bare_name(c, report_name(in, step->text, "a whole name"), owner_name);
        return false;
    }

    if (memchr(in->written->text->text + step->name.start, '.', step->name.length) != NULL) {
        ric_add_hint(c, report_name(in, step->text, "a number that a formula can read"),
                     "a name has one dot, as in '%s%s'", owner_name, strrchr(name, '.'));
        return false;
    }

    if (owner == OWNER_BLOW) {
        return read_blow_name(in, name, step);
    }

    if (owner == OWNER_COUNTER) {
        step->op = RIC_FORMULA_COUNTER;
        return true;
    }

    uint32_t built_in = meaning_of(of_unit, name);

    step->op = built_in != 0 ? (ric_formula_op)built_in : RIC_FORMULA_ATTRIBUTE;
    step->role = (ric_role)owner;
    return true;
}

bool ric_read_name(const formula_reader *in, token name, formula_step *step)
{
    const char *text = in->written->text->text + name.text.start;
    const char *dot = memchr(text, '.', name.text.length);

    *step = (formula_step){.text = name.text};

    if (dot == NULL) {
        return read_bare_name(in, step);
    }

    extent before_dot = {name.text.start, (uint16_t)(dot - text)};

    step->name.start = (uint16_t)(before_dot.start + before_dot.length + 1);
    step->name.length = (uint16_t)(name.text.length - before_dot.length - 1);
    return read_owned_name(in, before_dot, step);
}

ric_formula_op ric_read_function(const formula_reader *in, token name)
{
    compiler *c = in->c;
    const char *text = text_of_token(in, name);
    ric_formula_op op = (ric_formula_op)meaning_of(functions, text);

    if (op != RIC_FORMULA_END) {
        return op;
    }

    diagnostic *error =
        ric_report(c, CODE_UNKNOWN_FUNCTION, place_of_token(in, name), "there is no function '%s'", text);
    const char *dot = strrchr(text, '.');

    if (dot != NULL && meaning_of(functions, dot + 1) != 0) {
        ric_add_hint(c, error, "did you mean '%s'?", dot + 1);
    } else if (dot != NULL || meaning_of(of_scene, text) != 0) {
        ric_add_hint(c, error, "to multiply, write '%s * (...)'", text);
    } else if (is_same_in_any_case(text, "round")) {
        ric_add_hint(c, error, "a result is rounded by itself; to round a part, write floor(x + 0.5)");
    } else if (starts_in_any_case(text, "rand") || is_same_in_any_case(text, "roll")) {
        ric_add_hint(c, error, "write dice, as in 2d6");
    } else {
        ric_add_hint(c, error, "the functions are min, max, clamp, abs, floor and ceil");
        add_guess(c, error, text, functions, function_synonyms);
    }

    return RIC_FORMULA_END;
}

/* The signs of arithmetic, those that people write for them, and a minus that is not a number's own. */
static bool has_operator(const char *text)
{
    static const char *const operators[] = {
        "+", "-", "*", "/", "(", ")", "^", " x ", " X ", "\xc3\x97", "\xc3\xb7", "\xc2\xb7", " \xe2\x88\x92"};

    for (size_t i = 0; i < LENGTH_OF(operators); i++) {
        if (strstr(text, operators[i]) != NULL) {
            return true;
        }
    }

    return false;
}

/* `user.might`, `2d6`, `d6` or `2x3`; but not `0x10`. */
static bool has_operand(const char *text)
{
    for (const char *at = text; *at != '\0'; at++) {
        char before = (char)(at > text ? at[-1] : ' ');

        if ((*at == '.' && is_letter(before)) ||
            (to_lower(*at) == 'd' && (is_digit(before) || (is_digit(at[1]) && !is_letter(before)))) ||
            (*at == 'x' && is_digit(before) && is_digit(at[1]) && text[0] != '0')) {
            return true;
        }
    }

    return false;
}

bool ric_looks_like_formula(const char *text)
{
    text += *text == '-' || *text == '+';

    /* A block ends with a line break, which makes it no plain number. */
    return has_operator(text) || has_operand(text) || meaning_of(of_scene, text) != 0 || strchr(text, '\n') != NULL ||
           (is_space(text[0]) && text[1] != '\0');
}
