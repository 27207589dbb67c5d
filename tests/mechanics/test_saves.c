/* Each file here, and each of the manual's recipes, is played twice. The second time, the world is saved, wiped and
   loaded at every chance, and that must change no event. */
#include "analysis/judge/plan.h"
#include "analysis/play/facts.h"
#include "analysis/play/narrate.h"
#include "cli/io/inputs.h"
#include "keys/keys.h"
#include "ricasso/save.h"
#include "support/chance.h"
#include "support/content.h"
#include "support/suite.h"

#include <ctype.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BASE "tests/mechanics/base.yaml"
#define RECIPES "docs/recipes.md"
#define RECIPE_HEADING "\n### "
#define YAML_FENCE "```yaml\n"

enum {
    SEEDS = 5,
    MOST_BEATS = 30,
    STEPS_AFTER_EDIT = 8,
    MOST_OPTIONS = 32
};

typedef struct history {
    arena *memory;
    bool reloads;
    const ric_pack *edited;     /* if it is not null, each save must load and play on in this too */
    ARRAY(const char *) events; /* each as JSON, and then in words */
} history;

static void play_on_after_edit(const ric_pack *edited, const ric_save *save)
{
    ric_load_report report;

    ck_assert_int_eq(ric_world_load(edited, NULL, 0, save, &report), RIC_ERROR_NO_ROOM);

    ric_world *world = malloc(report.size);

    ck_assert_int_eq(ric_world_load(edited, world, report.size, save, NULL), RIC_OK);

    for (int i = 0; i < STEPS_AFTER_EDIT; i++) {
        ric_step step = ric_world_step(world);

        ck_assert_int_ne(step.status, RIC_STEP_FAILED);

        if (step.status == RIC_STEP_ORDER) {
            ric_unit_order(world, step.unit, &(ric_order){0});
        }
    }

    free(world);
}

static void reload(const history *run, ric_world *world)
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

    if (run->edited != NULL) {
        play_on_after_edit(run->edited, &(ric_save){.bytes = bytes, .length = length});
    }

    free(bytes);
}

static void keep_event(void *context, ric_world *world, const ric_event *event)
{
    history *run = context;
    buffer text = {.memory = run->memory};

    ric_write_event_json(&(json_writer){.out = &text}, world, event);
    ric_describe_event(&text, world, event);
    PUSH(run->memory, &run->events, ric_buffer_text(&text));
}

static void end_beat(void *context, ric_world *world, uint32_t beat)
{
    const history *run = context;

    (void)beat;

    if (run->reloads) {
        reload(run, world);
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
            const char *expected = steady.events.items[i];

            ck_assert_msg(i < reloaded.events.count && strcmp(expected, reloaded.events.items[i]) == 0,
                          "%s '%s', seed %d, differs at %s", subject->kind->singular, subject->id->text, (int)plan.seed,
                          expected);
        }

        ck_assert_uint_eq(reloaded.events.count, steady.events.count);
    }
}

static void play_sources(compiler *c, const char *path)
{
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
}

static void play_file(const char *path)
{
    arena memory = {0};
    compiler *c = ric_compiler_new(&memory);

    ric_add_inputs(c, (const char *[]){BASE, path}, 2);
    play_sources(c, path);
    ric_arena_free(&memory);
}

static buffer read_whole(arena *memory, const char *path)
{
    buffer bytes = {.memory = memory};

    ck_assert_msg(ric_read_file(path, &bytes, SIZE_MAX) == 0, "%s cannot be read", path);

    return bytes;
}

static void add_file(compiler *c, const char *path, uint32_t input)
{
    buffer bytes = read_whole(c->memory, path);
    const char *text = ric_buffer_text(&bytes);

    ric_add_source(c, path, text, strlen(text), input);
}

static void add_next_yaml(compiler *c, const char *markdown, uint32_t input)
{
    const char *fence = strstr(markdown, YAML_FENCE);

    ck_assert_ptr_nonnull(fence);

    const char *start = fence + strlen(YAML_FENCE);
    const char *end = strstr(start, "```");

    ck_assert_ptr_nonnull(end);
    ric_add_source(c, RECIPES, start, (size_t)(end - start), input);
}

/* The inputs are those of tests/recipes/test_page.py. */
static void play_recipe(const char *page, const char *heading)
{
    arena memory = {0};
    compiler *c = ric_compiler_new(&memory);
    buffer path = {.memory = &memory};

    ric_buffer_add(&path, "tests/recipes/");

    for (const char *letter = heading; *letter != '\n'; letter++) {
        ric_buffer_format(&path, "%c", *letter == ' ' ? '_' : tolower((unsigned char)*letter));
    }

    ric_buffer_add(&path, ".yaml");

    add_next_yaml(c, page, 0);
    add_next_yaml(c, heading, 1);
    add_file(c, "tests/recipes/yard.yaml", 2);
    add_file(c, ric_buffer_text(&path), 3);
    play_sources(c, ric_buffer_text(&path));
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

START_TEST(nor_does_it_in_any_recipe)
{
    arena memory = {0};
    buffer bytes = read_whole(&memory, RECIPES);
    const char *page = ric_buffer_text(&bytes);
    const char *heading = strstr(page, RECIPE_HEADING);

    ck_assert_ptr_nonnull(heading);

    for (; heading != NULL; heading = strstr(heading + 1, RECIPE_HEADING)) {
        play_recipe(page, heading + strlen(RECIPE_HEADING));
    }

    ric_arena_free(&memory);
}
END_TEST

/* `diff` says that none of these breaks saves. */
static const struct {
    const char *file;
    const char *old_text;
    const char *new_text;
} edits[] = {
    {"resources", "cooldown: 2", "cooldown: 0"},
    {"resources", "max: user.wit * 2", "max: 3"},
    {"statuses", "stacks: 3", "stacks: 2"},
    {"statuses", "on_tick: 2", "on_tick: 3"},
    {"equipment", "durability: 10", "durability: 2"},
    {"equipment", ", durability: 10", ""},
    {"equipment", ", grants: [keen]", ""},
    {"equipment", "{become: bear, who: user}", "{say: Grr}"},
    {"equipment", "health: 50, ", ""},
    {"summons", "{summon: imp, count: 3}", "{say: Alas}"},
    {"summons", "circle: {", "circle: {spare_units: 1, "},
    {"summons", "imp: {", "imp: {size: 2, "},
    {"turns", "turns: units", "turns: together"},
    {"turns", "turns: teams\n    turn_order: [blue, red]", "turns: units"},
    {"turns", "actions: 2", "actions: 1"},
    {"ground", "size: 2", "size: 1"},
    {"ground", "cost: 2", "solid: true"},
    {"reactions", "on_depart: reach", "on_step: true"},
    {"minds", "{best: [high_cut, mid_cut, low_cut]}", "swing"},
};

/* The file without its tests, and with its first `old_text` replaced. */
static const ric_pack *compile_edited(const char *name, const char *old_text, const char *new_text)
{
    char path[100];
    char text[4000];
    char edited[sizeof text + 100];

    (void)snprintf(path, sizeof path, "tests/mechanics/%s.yaml", name);

    FILE *file = fopen(path, "rb");

    ck_assert_ptr_nonnull(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    (void)fclose(file);

    char *tests = strstr(text, "\ntests:");
    const char *found = strstr(text, old_text);

    ck_assert(tests != NULL && found != NULL && found < tests);
    *tests = '\0';
    (void)snprintf(edited, sizeof edited, "%.*s%s%s\n", (int)(found - text), text, new_text, found + strlen(old_text));
    return compile_pack(BASE, edited);
}

START_TEST(a_save_outlives_an_edit)
{
    arena memory = {0};
    play_plan plan = {.pack = compile_edited(edits[_i].file, "", ""), .beats = MOST_BEATS};
    history run = {.memory = &memory,
                   .reloads = true,
                   .edited = compile_edited(edits[_i].file, edits[_i].old_text, edits[_i].new_text)};

    for (plan.scene = 1; plan.scene <= ric_count(plan.pack, RIC_KIND_SCENE); plan.scene++) {
        for (plan.seed = 1; plan.seed <= SEEDS; plan.seed++) {
            play_at_random(&run, &plan);
        }
    }

    ric_arena_free(&memory);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, saving_and_loading_changes_no_event);
    tcase_add_test(tests, nor_does_it_in_any_recipe);
    tcase_add_loop_test(tests, a_save_outlives_an_edit, 0, LENGTH_OF(edits));
}
