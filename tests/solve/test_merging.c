/* Every scene of the tests of mechanics is solved twice, with and without merging, as scripted and for each team. The
   answers must agree, and each witness must replay. */
#include "analysis/solve/solve.h"
#include "support/content.h"
#include "support/suite.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

#define BASE "tests/mechanics/base.yaml"

enum {
    BEATS = 3,
    STATES = 300,
    MOST_REPORTS = 12
};

static bool has_patience(void *context, uint64_t states)
{
    (void)states;
    return ++*(int *)context < MOST_REPORTS;
}

static void replay(arena *memory, const solution *found, const witness *shown)
{
    buffer text = {.memory = memory};
    witness read;

    ric_write_witness(&text, found->pack, shown);
    ck_assert_pstr_eq(ric_read_witness(memory, found->pack, ric_buffer_text(&text), &read), NULL);

    const char *fault = ric_replay_witness(memory, found->pack, &read, NULL);

    ck_assert_msg(fault == NULL, "%s\n%s", fault, ric_buffer_text(&text));
}

static bool solve(arena *memory, solution *asked)
{
    int reports = 0;

    asked->keep_going = has_patience;
    asked->context = &reports;

    if (ric_solve(memory, asked) != NULL) {
        return false;
    }

    if (asked->is_winnable) {
        replay(memory, asked, &asked->victory);
    }

    if (asked->stuck == PROVED_TRUE) {
        replay(memory, asked, &asked->lock_up);
    }

    return asked->complete;
}

/* Returns whether both were complete. */
static bool compare(const ric_pack *pack, ric_id scene, ric_id team)
{
    arena memory = {0};
    solution merged = {pack, scene, team, BEATS, .most_states = STATES};
    solution plain = {pack, scene, team, BEATS, STATES, .merges_nothing = true};
    bool is_complete = solve(&memory, &merged) && solve(&memory, &plain);

    for (size_t i = 0; is_complete && i < merged.outcomes.count; i++) {
        ck_assert_int_eq(merged.outcomes.items[i].reachable, plain.outcomes.items[i].reachable);
        ck_assert_double_eq_tol(merged.win, plain.win, 1e-12);
        ck_assert_uint_eq(merged.victory.beat, plain.victory.beat);
    }

    ric_arena_free(&memory);
    return is_complete;
}

/* Few of the scenes have an outcome, so each is given one that much can lead to. */
static const ric_pack *compile_with_outcomes(const char *path)
{
    static char text[1 << 16];
    FILE *file = fopen(path, "rb");

    ck_assert_ptr_nonnull(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    (void)fclose(file);

    arena memory = {0};
    compiler *c = try_compiling(BASE, text);
    compiler *patched = ric_compiler_like(c->memory, c);

    for (uint32_t scene = 1; scene <= ric_count(&c->pack, RIC_KIND_SCENE); scene++) {
        ric_add_assignment(patched, "--set",
                           ric_arena_format(&memory,
                                            "scenes.%s.outcomes.hurt={result: victory, when: {and: [{beat: 2}, "
                                            "{any: {health: {at_most: 85%%}}}]}}",
                                            ric_id_text(&c->pack, RIC_KIND_SCENE, (ric_id)scene)));
    }

    ric_arena_free(&memory);
    ck_assert_msg(ric_run_stages(patched), "%s", path);
    return &patched->pack;
}

START_TEST(merging_changes_no_answer)
{
    size_t compared = 0;
    glob_t files;

    ck_assert_int_eq(glob("tests/mechanics/*.yaml", 0, NULL, &files), 0);

    for (size_t i = 0; i < files.gl_pathc; i++) {
        const ric_pack *pack = strcmp(files.gl_pathv[i], BASE) != 0 ? compile_with_outcomes(files.gl_pathv[i]) : NULL;

        for (ric_id scene = 1; pack != NULL && scene <= ric_count(pack, RIC_KIND_SCENE); scene++) {
            for (ric_id team = 0; team <= ric_count(pack, RIC_KIND_TEAM); team++) {
                compared += compare(pack, scene, team);
            }
        }
    }

    globfree(&files);
    ck_assert_uint_gt(compared, 80);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, merging_changes_no_answer);
}
