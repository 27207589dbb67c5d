/* Whole scenes from files: a rescue, and edge cases of moves and triggers. */
#include "world/trace.h"

#define CASES "tests/world/cases/"

static const struct {
    const char *file;
    const char *events;
    ric_step_status status;
    int16_t ends_at_x;
} cases[] = {
    {CASES "blocked-corridor.yaml", "", RIC_STEP_BEAT, 4},
    {CASES "dash-through-an-area.yaml", "1 trigger pat entered; 1 trigger pat left; 2 outcome arrived", RIC_STEP_ENDED,
     9},
    {CASES "one-shot-stays-spent.yaml", "4 trigger pat step; 4 trigger reveal; 6 trigger pat again; 8 outcome arrived",
     RIC_STEP_ENDED, 9},
    {CASES "pit.yaml", "1 trigger pat pit", RIC_STEP_BEAT, 3},
};

static ric_world *start_case(const char *file)
{
    return new_world(pack_of_files(CASES "base.yaml", file), (ric_world_desc){.scene = 1});
}

START_TEST(a_case_does_what_its_first_lines_say)
{
    ric_world *world = start_case(cases[_i].file);

    ck_assert_str_eq(play_to(world, 60, "trigger outcome"), cases[_i].events);
    ck_assert_int_eq(last_step().status, cases[_i].status);
    ck_assert_int_eq(ric_unit_describe(world, unit_in(world, "pat")).at.x, cases[_i].ends_at_x);
}
END_TEST

START_TEST(an_endless_chain_stops_the_world_and_names_a_trigger)
{
    ric_world *world = start_case(CASES "endless-chain.yaml");
    play_to(world, 60, "");

    ck_assert_int_eq(last_step().status, RIC_STEP_FAILED);
    ck_assert_int_eq(last_step().error, RIC_ERROR_ENDLESS_CHAIN);
    ck_assert_int_eq(last_step().trigger, id_in(world, RIC_KIND_TRIGGER, "case/ping"));
    ck_assert_int_eq(ric_world_step(world).status, RIC_STEP_FAILED);
}
END_TEST

START_TEST(the_hobbits_are_rescued)
{
    const ric_pack *pack = compile_pack(CASES "rescue.yaml", NULL);

    for (uint64_t seed = 0; seed < 20; seed++) {
        const char *events =
            play_to(new_world(pack, (ric_world_desc){.scene = 1, .seed = seed}), 100, "state spawn outcome");
        const char *const in_order[] = {"frodo stunned", "spawn tom", "frodo alert", "outcome rescued"};

        for (int i = 0; i < COUNT_OF(in_order); i++) {
            events = strstr(events, in_order[i]);
            ck_assert_msg(events != NULL, "no '%s' with seed %d", in_order[i], (int)seed);
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_case_does_what_its_first_lines_say, 0, COUNT_OF(cases));
    tcase_add_test(tests, an_endless_chain_stops_the_world_and_names_a_trigger);
    tcase_add_test(tests, the_hobbits_are_rescued);
}
