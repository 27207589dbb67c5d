/* The runtime lists the events and the errors. These tests fail when the tools' tables fall behind it. */
#include "analysis/play/facts.h"
#include "analysis/play/narrate.h"
#include "cli/io/inputs.h"
#include "compiler.h"
#include "keys/keys.h"
#include "support/suite.h"

#include <strings.h>

START_TEST(a_test_can_ask_about_every_fact_of_every_event)
{
    unsigned type = (unsigned)_i;

    ck_assert_str_eq(ric_fact_name(type, 0), "beat");

    for (size_t i = 0; ric_fact_name(type, i) != NULL; i++) {
        ck_assert_msg(ric_find_key(&ric_facts_record, ric_fact_name(type, i)) != NULL, "%s", ric_fact_name(type, i));
    }
}
END_TEST

START_TEST(every_event_has_a_sentence)
{
    arena memory = {0};
    compiler *c = ric_compiler_new(&memory);
    playback played = {.memory = &memory};
    buffer sentence = {.memory = &memory};

    ric_add_inputs(c, (const char *const[]){"tests/play/yard.yaml"}, 1);
    ck_assert(ric_run_stages(c));

    play_plan plan = {.pack = &c->pack, .scene = ric_find(&c->pack, RIC_KIND_SCENE, "yard")};

    ck_assert(ric_play_scene(&played, &plan, &(listener){0}));
    ric_describe_event(&sentence, played.world, &(ric_event){.type = (uint8_t)_i, .unit = 1, .other = 2});
    ck_assert_uint_gt(sentence.count, 0);
    ric_arena_free(&memory);
}
END_TEST

START_TEST(reasons_are_the_names_of_the_errors)
{
#define ERROR_NAME(name, word, text) #name,
    static const char *const names[] = {RIC_ERRORS(ERROR_NAME)};

    for (int error = 1; error <= RIC_ERROR_CANNOT_MOVE; error++) {
        ck_assert_msg(strcasecmp(names[error] + sizeof "RIC_ERROR", ric_word(ric_error_words, error)) == 0, "%s",
                      names[error]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_test_can_ask_about_every_fact_of_every_event, 1, EVENT_TYPE_COUNT);
    tcase_add_loop_test(tests, every_event_has_a_sentence, 1, EVENT_TYPE_COUNT);
    tcase_add_test(tests, reasons_are_the_names_of_the_errors);
}
