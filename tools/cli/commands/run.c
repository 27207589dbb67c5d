#include "analysis/judge/trial.h"
#include "analysis/play/draw.h"
#include "analysis/play/facts.h"
#include "analysis/play/narrate.h"
#include "base/escape.h"
#include "cli/command.h"
#include "keys/keys.h"

typedef struct story {
    narrator teller;
    arena *memory;
    bool draws_map;
    bool has_news; /* since the map was last drawn */
    int64_t beat;  /* of the last sentence */
} story;

static void print_sentence(void *context, uint32_t beat, const char *sentence)
{
    story *told = context;

    if (beat != told->beat) {
        (void)printf("%4u  ", (unsigned)beat);
    } else {
        (void)fputs("      ", stdout);
    }

    ric_print_text(stdout, sentence);
    (void)putchar('\n');
    told->beat = beat;
}

static void tell_event(void *context, ric_world *world, const ric_event *event)
{
    story *told = context;

    ric_narrate(&told->teller, world, event);
    told->has_news = true;
}

static void end_beat(void *context, ric_world *world, uint32_t beat)
{
    story *told = context;

    (void)beat;
    ric_narrate_pause(&told->teller, world);

    if (told->draws_map && told->has_news) {
        (void)putchar('\n');
        ric_draw_world(stdout, told->memory, world);
        (void)putchar('\n');
    }

    told->has_news = false;
}

static void print_json_line(void *context, ric_world *world, const ric_event *event)
{
    (void)context;
    ric_print_event_json(stdout, world, event);
    (void)putchar('\n');
}

static int play(invocation *call, const play_plan *plan)
{
    playback played = {.memory = call->memory};
    story told = {.teller = {.sentence = {.memory = call->memory}, .tell = print_sentence, .context = &told},
                  .memory = call->memory,
                  .draws_map = option_text(call, "map") != NULL,
                  .beat = -1};
    listener audience = {tell_event, end_beat, &told};

    if (option_is(call, "format", "json")) {
        audience = (listener){.hear = print_json_line};
    }

    if (ric_play_scene(&played, plan, &audience)) {
        return STATUS_OK;
    }

    buffer message = {.memory = call->memory};

    ric_describe_event(&message, played.world, &played.error);
    (void)fflush(stdout);
    (void)fprintf(stderr, "ricasso: error: beat %u: %s\n", (unsigned)played.error.beat, ric_buffer_text(&message));
    return STATUS_FAILED;
}

static int check_usage(const invocation *call)
{
    if ((option_text(call, "scene") == NULL) == (option_text(call, "test") == NULL)) {
        return usage_error(call, "give either --scene or --test");
    }

    if (option_text(call, "map") != NULL && option_is(call, "format", "json")) {
        return usage_error(call, "--map draws text, so it cannot go with --format json");
    }

    return STATUS_OK;
}

static int run_run(invocation *call)
{
    const definition *scene = NULL;
    const definition *test = NULL;
    uint64_t seed = DEFAULT_SEED;
    uint64_t beats = DEFAULT_BEATS;

    if (check_usage(call) != STATUS_OK || !option_number(call, "seed", 0, UINT64_MAX, &seed) ||
        !option_number(call, "beats", 0, MAX_BEATS, &beats)) {
        return STATUS_USAGE;
    }

    int status = compile_inputs(call);

    if (status != STATUS_OK) {
        return status;
    }

    if (!option_definition(call, "scene", &ric_scene_kind, &scene) ||
        !option_definition(call, "test", &ric_test_kind, &test)) {
        return STATUS_USAGE;
    }

    play_plan plan = {.pack = &call->compiled->pack, .journey = true};

    if (test != NULL) {
        plan = ric_plan_of_test(call->compiled, test);
    } else {
        plan.scene = (ric_id)scene->number;
    }

    plan.seed = seed;
    plan.beats = test == NULL || option_text(call, "beats") != NULL ? (uint32_t)beats : plan.beats;
    plan.journey = plan.journey && option_text(call, "one-scene") == NULL;
    return play(call, &plan);
}

static const option options[] = {
    {"scene", "SCENE", .help = "The scene to play."},
    {"test", "TEST", .help = "Instead, play a test's scene with its orders and its beats."},
    {"seed", "N", .help = "The same seed plays the same way. The default is 1."},
    {"beats", "N", .help = "Stop after this beat. The default is 1000."},
    {"one-scene", .help = "Do not go on to the next scene."},
    {"map", .help = "Draw the map after each beat in which something happens."},
    FORMAT_OPTION,
    STRICT_OPTION,
    WATCH_OPTION,
    {0},
};

const command run_command = {
    .name = "run",
    .operands = "INPUT...",
    .summary = "Play a scene and tell what happens",
    .description = "Plays a scene, and any that follow it, with every unit on its behavior. As JSON, each event is one "
                   "line. It exits 0 whatever the outcome, and 1 if the scene stops with an error.",
    .example = "content --scene old_man_willow --seed 7 --map",
    .options = options,
    .run = run_run,
};
