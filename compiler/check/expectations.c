/* A forbidden event that is misspelled would pass for ever, so every name in a test must be one that could occur. */
#include "check/expectations.h"

#include "judge/pattern.h"
#include "keys/test_keys.h"
#include "keys/world_keys.h"
#include "play/words.h"

#include <string.h>

void check_range(compiler *c, const value *written)
{
    const value *least = field(written, "at_least");
    const value *most = field(written, "at_most");

    if (least == NULL && most == NULL) {
        report(c, CODE_EMPTY_TEST, place_of(written), "this needs 'at_least' or 'at_most'");
    } else if (least != NULL && most != NULL && millionths_of(least) > millionths_of(most)) {
        report(c, CODE_CONFLICTING_KEYS, place_of(least), "'at_least' is more than 'at_most', so nothing can pass");
    }
}

void check_order_keys(compiler *c, const value *written)
{
    int aims = has_field(written, "target") + has_field(written, "area") + has_field(written, "at");
    bool waits = integer_of(field(written, "wait")) != 0;

    if (!waits && !has_field(written, "use")) {
        report(c, CODE_MISSING_KEY, place_of(written), "an order needs 'use', or 'wait: true'");
    } else if (waits && (aims > 0 || has_field(written, "use") || has_field(written, "facing"))) {
        report(c, CODE_CONFLICTING_KEYS, place_of(written), "an order to wait has no technique, aim or facing");
    } else if (aims > 1) {
        report(c, CODE_CONFLICTING_KEYS, place_of(written), "an order takes only one of 'target', 'area' and 'at'");
    }
}

static void report_no_fact(compiler *c, place at, unsigned type, const char *name)
{
    size_t count = 0;

    while (fact_name(type, count) != NULL) {
        count++;
    }

    diagnostic *error = report(c, CODE_NEVER_MATCHES, at, "the event '%s' has no '%s'", event_type_words[type], name);

    buffer_clear(&c->scratch);

    for (size_t i = 0; i < count; i++) {
        buffer_list_item(&c->scratch, fact_name(type, i), i, count, "and");
    }

    add_hint(c, error, "it has %s", buffer_text(&c->scratch));
}

static void check_result(compiler *c, const value *result, unsigned type)
{
    bool is_verdict = integer_of(result) >= RIC_END_MISSED;

    if (is_verdict != (type == RIC_EVENT_OUTCOME)) {
        add_hint(c,
                 report(c, CODE_NEVER_MATCHES, place_of(result), "the event '%s' never has the result '%s'",
                        event_type_words[type], word_of(result)),
                 "it takes %s", is_verdict ? "hit, blocked, no_target or missed" : "victory, defeat or draw");
    }
}

/* A trigger that a creature or a status carries can fire in any scene. */
static void check_owned(compiler *c, const definition *test, const value *name, const kind *of)
{
    const definition *scene = field(test->value, "scene")->target;
    bool is_journey = integer_of(field(test->value, "journey")) != 0;
    guess wanted = guess_start(symbol_of(name)->text);

    if (scene->broken || find_owned(c, scene, of, symbol_of(name)) != NULL) {
        return;
    }

    FOR_EACH_DEFINITION (one, c, of) {
        if (is_journey || one->owner == scene || one->owner->kind != &scene_kind) {
            if (label_of(one->value) == symbol_of(name)) {
                return;
            }

            guess_offer(&wanted, label_of(one->value)->text);
        }
    }

    add_guess(c,
              report(c, CODE_NEVER_MATCHES, place_of(name), "scene '%s' has no %s '%s'", scene->id->text, of->singular,
                     symbol_of(name)->text),
              &wanted);
}

static void check_free_name(compiler *c, const value *name, const kind *of)
{
    if (name != NULL && find_definition(symbol_of(name), of) == NULL) {
        report_unknown_id(c, of, name->at);
    }
}

static void check_facts(compiler *c, const definition *test, const value *facts, unsigned type)
{
    FOR_EACH_ITEM (written, facts) {
        if (is_fact(written) && find_fact(type, written->key->name) == SIZE_MAX) {
            report_no_fact(c, written->label->at, type, written->key->name);
            return;
        }
    }

    FOR_EACH_ITEM (result, field(facts, "result")) {
        check_result(c, result, type);
    }

    FOR_EACH_ITEM (name, field(facts, "trigger")) {
        check_owned(c, test, name, &trigger_kind);
    }

    FOR_EACH_ITEM (name, field(facts, "outcome")) {
        check_owned(c, test, name, &outcome_kind);
    }

    FOR_EACH_ITEM (name, field(facts, "signal")) {
        check_free_name(c, name, &signal_kind);
    }
}

static void check_assertion(compiler *c, const definition *test, const value *assertion)
{
    const value *pattern = pattern_of(assertion);
    const value *mean = field(assertion, "mean");
    const value *facts = field(assertion, "is");
    unsigned type = type_of_pattern(pattern);

    check_facts(c, test, pattern, type);
    check_facts(c, test, facts, type);

    if (facts != NULL && count_of(facts) == 0) {
        report(c, CODE_EMPTY_TEST, place_of(facts), "'is' needs a fact");
    }

    if (mean != NULL && find_fact(type, word_of(mean)) == SIZE_MAX) {
        report_no_fact(c, place_of(mean), type, word_of(mean));
    }
}

static void check_test(compiler *c, const definition *test)
{
    const value *end = field(test->value, "end");
    size_t assertions = has_field(end, "beat") + count_of(field(end, "counters"));

    for (const char *const *list = assertion_lists; *list != NULL; list++) {
        FOR_EACH_ITEM (assertion, field(test->value, *list)) {
            check_assertion(c, test, assertion);
            assertions++;
        }
    }

    FOR_EACH_ITEM (order, field(test->value, "orders")) {
        check_free_name(c, field(order, "area"), &area_kind);
    }

    FOR_EACH_ITEM (unit, field(end, "units")) {
        check_free_name(c, field(unit, "in"), &area_kind);
        assertions += count_of(unit);
    }

    if (assertions == 0) {
        add_hint(c, report(c, CODE_EMPTY_TEST, test->at, "test '%s' asserts nothing", test->id->text),
                 "give it expect, forbid, count, always, end or rates");
    }
}

void check_tests(compiler *c)
{
    FOR_EACH_DEFINITION (test, c, &test_kind) {
        if (!test->broken && !test->orphaned) {
            check_test(c, test);
        }
    }
}
