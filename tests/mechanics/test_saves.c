/* Each file here is played twice. The second time, the world is saved, wiped and loaded at every chance, and that must
   change no event. */
#include "analysis/judge/plan.h"
#include "cli/io/inputs.h"
#include "keys/keys.h"
#include "ricasso/save.h"
#include "support/chance.h"
#include "support/content.h"
#include "support/suite.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#define BASE "tests/mechanics/base.yaml"

enum {
    SEEDS = 5,
    MOST_BEATS = 30,
    MOST_OPTIONS = 32
};

typedef struct history {
    arena *memory;
    bool reloads;
    ARRAY(ric_event) events;
} history;

static void reload(ric_world *world)
{
    ric_world_info info = ric_world_describe(world);
    size_t size = ric_world_size(info.pack, &(ric_world_desc){.scene = info.scene});
    size_t length;

    ck_assert_int_eq(ric_world_save(world, NULL, 0, &length), RIC_ERROR_NO_ROOM);

    void *bytes = malloc(length);

    ck_assert_int_eq(ric_world_save(world, bytes, length, &length), RIC_OK);
    memset(world, 0xa5, size);
    ck_assert_int_eq(ric_world_load(info.pack, world, size, &(ric_save){.bytes = bytes, .length = length}, NULL),
                     RIC_OK);
    free(bytes);
}

static void keep_event(void *context, ric_world *world, const ric_event *event)
{
    history *run = context;

    (void)world;
    PUSH(run->memory, &run->events, *event);
}

static void end_beat(void *context, ric_world *world, uint32_t beat)
{
    const history *run = context;

    (void)beat;

    if (run->reloads) {
        reload(world);
    }
}

static void play_test(history *run, const play_plan *plan)
{
    playback played = {.memory = run->memory};

    ck_assert(ric_play_scene(&played, plan, &(listener){keep_event, end_beat, run}));
}

/* Any technique that it knows, at anyone or anywhere. If that is refused, it waits. */
static void give_any_order(ric_world *world, ric_unit unit, uint64_t *luck)
{
    ric_world_info info = ric_world_describe(world);
    ric_option options[MOST_OPTIONS] = {{0}};
    int count = (int)ric_unit_options(world, unit, options, MOST_OPTIONS);
    int last = (count < MOST_OPTIONS ? count : MOST_OPTIONS) - 1;
    ric_option chosen = options[last > 0 ? random_between(luck, 0, last) : 0];
    ric_order order = {.technique = chosen.technique, .at_square = chosen.aim == RIC_AIM_ANYWHERE};

    order.square.x = (int16_t)random_between(luck, 0, info.grid.width - 1);
    order.square.y = (int16_t)random_between(luck, 0, info.grid.height - 1);

    if (ric_unit_order(world, unit, &order) != RIC_OK) {
        ck_assert_int_eq(ric_unit_order(world, unit, &(ric_order){0}), RIC_OK);
    }
}

/* A game can also save as it is asked for an order, and as a turn begins. Most units get random orders. */
static void play_at_random(history *run, const play_plan *plan)
{
    ric_world_desc desc = {.scene = plan->scene, .seed = plan->seed};
    size_t size = ric_world_size(plan->pack, &desc);
    ric_world *world = malloc(size);
    uint64_t luck = plan->seed;
    ric_step step;

    ck_assert_int_eq(ric_world_init(plan->pack, world, size, &desc), RIC_OK);

    for (ric_unit unit = 1; unit <= ric_world_describe(world).last_unit; unit++) {
        ric_unit_set_controlled(world, unit, random_between(&luck, 0, 3) > 0);
    }

    do {
        step = ric_world_step(world);
        ck_assert_int_ne(step.status, RIC_STEP_FAILED);

        for (uint32_t i = 0; i < step.event_count; i++) {
            keep_event(run, world, &step.events[i]);
        }

        if (step.status != RIC_STEP_MORE) {
            end_beat(run, world, step.beat);
        }

        if (step.status == RIC_STEP_ORDER) {
            give_any_order(world, step.unit, &luck);
        }
    } while (step.status != RIC_STEP_ENDED && step.beat <= plan->beats);

    free(world);
}

static void compare_runs(const compiler *c, const definition *subject, play_plan plan,
                         void (*play)(history *, const play_plan *))
{
    for (plan.seed = 1; plan.seed <= SEEDS; plan.seed++) {
        history steady = {.memory = c->memory};
        history reloaded = {.memory = c->memory, .reloads = true};

        play(&steady, &plan);
        play(&reloaded, &plan);
        ck_assert_uint_gt(steady.events.count, 0);

        for (size_t i = 0; i < steady.events.count; i++) {
            const ric_event *expected = &steady.events.items[i];

            ck_assert_msg(
                i < reloaded.events.count && memcmp(expected, &reloaded.events.items[i], sizeof *expected) == 0,
                "%s '%s', seed %d: the '%s' event of beat %u differs", subject->kind->singular, subject->id->text,
                (int)plan.seed, ric_word(ric_event_type_words, expected->type), (unsigned)expected->beat);
        }

        ck_assert_uint_eq(reloaded.events.count, steady.events.count);
    }
}

static void play_file(const char *path)
{
    arena memory = {0};
    compiler *c = ric_compiler_new(&memory);

    ric_add_inputs(c, (const char *[]){BASE, path}, 2);
    ric_run_stages(c);
    ck_assert_msg(c->diagnostics.errors == 0, "%s does not compile", path);

    FOR_EACH_DEFINITION (test, c, &ric_test_kind) {
        play_plan plan = ric_plan_of_test(c, test);

        plan.beats = plan.beats < MOST_BEATS ? plan.beats : MOST_BEATS;
        compare_runs(c, test, plan, play_test);
    }

    FOR_EACH_DEFINITION (scene, c, &ric_scene_kind) {
        play_plan plan = {.pack = &c->pack, .scene = (ric_id)scene->number, .beats = MOST_BEATS};

        compare_runs(c, scene, plan, play_at_random);
    }

    ric_arena_free(&memory);
}

START_TEST(saving_and_loading_changes_no_event)
{
    glob_t files;

    ck_assert_int_eq(glob("tests/mechanics/*.yaml", 0, NULL, &files), 0);
    ck_assert_uint_gt(files.gl_pathc, 1);

    for (size_t i = 0; i < files.gl_pathc; i++) {
        if (strcmp(files.gl_pathv[i], BASE) != 0) {
            play_file(files.gl_pathv[i]);
        }
    }

    globfree(&files);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, saving_and_loading_changes_no_event);
}
