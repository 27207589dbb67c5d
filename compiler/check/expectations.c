/* A forbidden event that is misspelled would pass for ever, so every name in a test must be one that could occur. */
#include "check/check.h"
#include "keys/event_facts.h"
#include "resolve/pattern.h"

static void report_no_fact(compiler *c, place at, unsigned type, const char *name)
{
    size_t count = 0;

    while (ric_fact_name(type, count) != NULL) {
        count++;
    }

    diagnostic *error =
        ric_report(c, CODE_NEVER_MATCHES, at, "the event '%s' has no '%s'", ric_word(ric_event_type_words, type), name);

    ric_buffer_clear(&c->scratch);

    for (size_t i = 0; i < count; i++) {
        ric_buffer_list_item(&c->scratch, ric_fact_name(type, i), i, count, "and");
    }

    ric_add_hint(c, error, "it has %s", ric_buffer_text(&c->scratch));
}

static void check_result(compiler *c, const value *result, unsigned type)
{
    bool is_verdict = integer_of(result) > VERDICT_RESULT;

    if (is_verdict != (type == RIC_EVENT_OUTCOME)) {
        ric_add_hint(c,
                     ric_report(c, CODE_NEVER_MATCHES, ric_place_of(result), "the event '%s' never has the result '%s'",
                                ric_word(ric_event_type_words, type), ric_word_of(result)),
                     "it takes %s", is_verdict ? "hit, blocked, no_target or missed" : "victory, defeat or draw");
    }
}

/* A trigger that a creature or a status carries can fire in any scene. */
static void check_owned(compiler *c, const definition *test, const value *name, const kind *of)
{
    const definition *scene = FIELD(test->value, test, scene)->target;
    bool is_journey = integer_of(FIELD(test->value, test, journey)) != 0;
    guess wanted = ric_guess_start(symbol_of(name)->text);

    if (scene->broken || ric_find_owned(c, scene, of, symbol_of(name)) != NULL) {
        return;
    }

    FOR_EACH_DEFINITION (one, c, of) {
        if (is_journey || one->owner == scene || one->owner->kind != &ric_scene_kind) {
            if (label_of(one->value) == symbol_of(name)) {
                return;
            }

            ric_guess_offer(&wanted, label_of(one->value)->text);
        }
    }

    ric_add_guess(c,
                  ric_report(c, CODE_NEVER_MATCHES, ric_place_of(name), "scene '%s' has no %s '%s'", scene->id->text,
                             of->singular, symbol_of(name)->text),
                  &wanted);
}

static void check_free_name(compiler *c, const value *name, const kind *of)
{
    if (name != NULL && ric_find_definition(symbol_of(name), of) == NULL) {
        ric_report_unknown_id(c, of, name->at);
    }
}

/* verify/test_names.c sees to it that such a creature is one that gets summoned. */
static void check_unit_names(compiler *c, const value *names)
{
    FOR_EACH_ITEM (name, names) {
        if (ric_find_definition(symbol_of(name), &ric_creature_kind) == NULL) {
            check_free_name(c, name, &ric_unit_name_kind);
        }
    }
}

static void check_facts(compiler *c, const definition *test, const value *facts, unsigned type)
{
    FOR_EACH_ITEM (written, facts) {
        if (ric_is_fact(written) && ric_find_fact(type, written->key) == SIZE_MAX) {
            report_no_fact(c, written->label->at, type, written->key->name);
            return;
        }

        if (ric_fact_names_units(written->key)) {
            check_unit_names(c, written);
        }
    }

    FOR_EACH_ITEM (name, FIELD(facts, facts, area)) {
        check_free_name(c, name, &ric_area_kind);
    }

    FOR_EACH_ITEM (result, FIELD(facts, facts, result)) {
        check_result(c, result, type);
    }

    FOR_EACH_ITEM (name, FIELD(facts, facts, trigger)) {
        check_owned(c, test, name, &ric_trigger_kind);
    }

    FOR_EACH_ITEM (name, FIELD(facts, facts, outcome)) {
        check_owned(c, test, name, &ric_outcome_kind);
    }

    FOR_EACH_ITEM (name, FIELD(facts, facts, signal)) {
        check_free_name(c, name, &ric_signal_kind);
    }
}

static void check_assertion(compiler *c, const definition *test, const value *assertion)
{
    const value *pattern = ric_pattern_of(assertion);
    const value *mean = FORM_FIELD(assertion, mean, mean);
    const value *facts = ric_facts_wanted_by(assertion);
    unsigned type = ric_type_of_pattern(pattern);

    check_facts(c, test, pattern, type);
    check_facts(c, test, facts, type);

    if (facts != NULL && count_of(facts) == 0) {
        ric_report(c, CODE_EMPTY_TEST, ric_place_of(facts), "'is' needs a fact");
    }

    if (mean != NULL && ric_find_fact(type, ric_fact_of_mean(mean)) == SIZE_MAX) {
        report_no_fact(c, ric_place_of(mean), type, ric_word_of(mean));
    }
}

static void check_test(compiler *c, const definition *test)
{
    const value *end = FIELD(test->value, test, end);
    size_t assertions =
        HAS_FIELD(end, end, beat) + count_of(FIELD(end, end, counters)) + count_of(FIELD(end, end, creatures));

    for (const key *const *list = ric_assertion_lists; *list != NULL; list++) {
        FOR_EACH_ITEM (assertion, ric_field_of(test->value, *list)) {
            check_assertion(c, test, assertion);
            assertions++;
        }
    }

    FOR_EACH_ITEM (order, FIELD(test->value, test, orders)) {
        check_free_name(c, FIELD(order, order, area), &ric_area_kind);
    }

    FOR_EACH_ITEM (unit, FIELD(end, end, units)) {
        check_free_name(c, FIELD(unit, final_unit, in), &ric_area_kind);
        assertions += count_of(unit);
    }

    if (assertions == 0) {
        ric_add_hint(c, ric_report(c, CODE_EMPTY_TEST, test->at, "test '%s' asserts nothing", test->id->text),
                     "give it expect, forbid, count, always, end or rates");
    }
}

void ric_check_tests(compiler *c)
{
    FOR_EACH_DEFINITION (test, c, &ric_test_kind) {
        if (!test->broken && !test->orphaned) {
            check_test(c, test);
        }
    }
}
