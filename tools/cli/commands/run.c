#include "analysis/judge/plan.h"
#include "analysis/solve/witness.h"
#include "cli/command.h"
#include "keys/keys.h"

#define LARGEST_WITNESS ((size_t)1 << 28)

static story_form form_of_story(const invocation *call)
{
    story_form form = option_text(call, "map") != NULL ? STORY_WITH_MAPS : STORY_SENTENCES;

    return option_is(call, "format", "json") ? STORY_JSON : form;
}

static int replay(invocation *call, const char *path, const definition *scene)
{
    const ric_pack *pack = &call->compiled->pack;
    buffer file = {.memory = call->memory};
    buffer text = {.memory = call->memory};
    witness proof = {0};
    int problem = ric_read_file(path, &file, LARGEST_WITNESS);
    const char *fault = problem != 0 ? ric_describe_error(call->memory, problem)
                                     : ric_read_witness(call->memory, pack, ric_buffer_text(&file), &proof);

    if (fault != NULL) {
        return usage_error(call, "cannot read '%s': %s", path, fault);
    }

    if (scene != NULL && scene->number != proof.scene) {
        return usage_error(call, "'%s' is of the scene '%s'", path, ric_id_text(pack, RIC_KIND_SCENE, proof.scene));
    }

    listener audience = ric_start_story(&text, form_of_story(call), ric_print_buffer);

    fault = ric_replay_witness(call->memory, pack, &proof, &audience);

    if (fault == NULL && proof.outcome == 0 && form_of_story(call) != STORY_JSON) {
        ric_buffer_add(&text, "\nThe witness ends here, where solve found that no outcome can ever follow.\n");
    }

    ric_print_buffer(&text);
    return fault == NULL
               ? STATUS_OK
               : check_failed(call, ric_arena_format(call->memory, "'%s' does not fit this content: %s", path, fault));
}

static int play(invocation *call, const play_plan *plan)
{
    buffer text = {.memory = call->memory};
    const char *fault = ric_tell_story(&text, plan, form_of_story(call), ric_print_buffer);

    ric_print_buffer(&text);
    return fault != NULL ? check_failed(call, fault) : STATUS_OK;
}

static int check_usage(const invocation *call)
{
    bool has_test = option_text(call, "test") != NULL;

    if (option_text(call, "witness") != NULL) {
        if (has_test || option_text(call, "seed") != NULL || option_text(call, "beats") != NULL) {
            return usage_error(call, "a witness has its own orders, rolls and length, so it cannot go with --test, "
                                     "--seed or --beats");
        }
    } else if ((option_text(call, "scene") != NULL) == has_test) {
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

    if (option_text(call, "witness") != NULL) {
        return replay(call, option_text(call, "witness"), scene);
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
    {"witness", "FILE", .help = "Instead, replay the orders and rolls that 'solve --witness' wrote."},
    {"seed", "N", .help = "The same seed plays the same way. The default is 1."},
    {"beats", "N", .help = "Stop after this beat. The default is 1000."},
    {"one-scene", .help = "Do not go on to the next scene."},
    {"map", .help = "Draw the map after each beat in which something happens."},
    FORMAT_OPTION,
    COMPILE_OPTIONS,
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
