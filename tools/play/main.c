/* ricasso-play: compiles content in memory, and plays one of its scenes in the terminal. */
#include "cli/io/inputs.h"
#include "cli/io/terminal.h"
#include "reload.h"
#include "terminal.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>

enum {
    EXIT_BAD_CONTENT = 1,
    EXIT_USAGE = 2,
    KEEP_GOING = -1,
    DEFAULT_PACE = 150,
    SLOWEST_PACE = 10000,
    SCENES_LISTED = 30
};

static const char usage[] = "Usage: ricasso-play INPUT... [OPTION...]\n"
                            "\n"
                            "Plays a scene in the terminal. The bottom line of the screen lists the keys.\n"
                            "\n"
                            "  --scene SCENE  The scene to play, if the content has more than one.\n"
                            "  --seed N       The default is 1.\n"
                            "  --team TEAM    Control this team. The default is that of the scene's first unit.\n"
                            "  --unit UNIT    Control only this unit.\n"
                            "  --spectate     Control no one.\n"
                            "  --pace MS      How long each beat is shown. The default is 150.\n"
                            "  --save FILE    Where S saves and L loads. The default is ricasso.save.\n"
                            "  --load         Start from that file.\n"
                            "  --help, --version\n";

typedef struct settings {
    const char *scene;
    const char *team;
    const char *unit;
    uint64_t pace;
    bool loads;
} settings;

static int fail(const game *play)
{
    (void)fputs("ricasso-play: error: ", stderr);
    ric_print_text(play->memory, stderr, ric_buffer_text(&play->notice));
    (void)fputc('\n', stderr);
    return EXIT_USAGE;
}

static int read_number(game *play, const char *name, uint64_t most, uint64_t *number)
{
    char *end = NULL;

    errno = 0;
    *number = strtoull(optarg, &end, 10);

    if (*optarg < '0' || *optarg > '9' || *end != '\0' || errno != 0 || *number > most) {
        notify(play, "--%s takes a whole number up to %" PRIu64 ", not '%s'", name, most, optarg);
        return fail(play);
    }

    return KEEP_GOING;
}

static int read_option(game *play, settings *wanted, int letter)
{
    switch (letter) {
    case 's':
        wanted->scene = optarg;
        return KEEP_GOING;
    case 't':
        wanted->team = optarg;
        return KEEP_GOING;
    case 'u':
        wanted->unit = optarg;
        return KEEP_GOING;
    case 'w':
        play->cast.nobody = true;
        return KEEP_GOING;
    case 'f':
        play->save_path = optarg;
        return KEEP_GOING;
    case 'l':
        wanted->loads = true;
        return KEEP_GOING;
    case 'r':
        return read_number(play, "seed", UINT64_MAX, &play->seed);
    case 'p':
        return read_number(play, "pace", SLOWEST_PACE, &wanted->pace);
    case 'h':
        return fputs(usage, stdout) < 0 ? EXIT_USAGE : EXIT_SUCCESS;
    case 'v':
        return puts("ricasso-play " RICASSO_VERSION) < 0 ? EXIT_USAGE : EXIT_SUCCESS;
    default:
        (void)fputs("See 'ricasso-play --help'.\n", stderr);
        return EXIT_USAGE;
    }
}

static int read_options(game *play, settings *wanted, int count, char **arguments)
{
    static const struct option options[] = {
        {"scene", required_argument, NULL, 's'},
        {"seed", required_argument, NULL, 'r'},
        {"team", required_argument, NULL, 't'},
        {"unit", required_argument, NULL, 'u'},
        {"spectate", no_argument, NULL, 'w'},
        {"pace", required_argument, NULL, 'p'},
        {"save", required_argument, NULL, 'f'},
        {"load", no_argument, NULL, 'l'},
        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},
        {0},
    };

    for (int letter; (letter = getopt_long(count, arguments, "h", options, NULL)) != -1;) {
        int status = read_option(play, wanted, letter);

        if (status != KEEP_GOING) {
            return status;
        }
    }

    int casts = (wanted->team != NULL) + (wanted->unit != NULL) + play->cast.nobody;

    if (optind == count) {
        notify(play, "name the content to play; see 'ricasso-play --help'");
    } else if (casts > 1) {
        notify(play, "give only one of --team, --unit and --spectate");
    } else if (wanted->loads && (casts > 0 || wanted->scene != NULL)) {
        notify(play, "with --load, the save says which scene it is and whom you control");
    }

    return play->notice.count > 0 ? fail(play) : KEEP_GOING;
}

/* Text that was not given is 0. */
static bool find_id(game *play, ric_kind of, const char *noun, const char *text, ric_id *id)
{
    *id = text != NULL ? ric_find(play->pack, of, text) : 0;

    if (text == NULL || *id != 0) {
        return true;
    }

    guess meant = ric_guess_start(text);

    for (uint32_t other = 1; other <= ric_count(play->pack, of); other++) {
        ric_guess_offer(&meant, ric_id_text(play->pack, of, (ric_id)other));
    }

    notify(play, "there is no %s '%s'", noun, text);

    if (meant.best != NULL) {
        ric_buffer_format(&play->notice, "; did you mean '%s'?", meant.best);
    }

    return false;
}

static void ask_for_scene(game *play)
{
    ric_id count = ric_count(play->pack, RIC_KIND_SCENE);

    notify(play, "%s", count == 0 ? "the content has no scene to play" : "choose a scene with --scene: ");

    for (ric_id scene = 1; scene <= count && scene <= SCENES_LISTED; scene++) {
        ric_buffer_list_item(&play->notice, ric_id_text(play->pack, RIC_KIND_SCENE, scene), scene - 1u, count, "or");
    }

    ric_buffer_add(&play->notice, count > SCENES_LISTED ? ", ..." : "");
}

static bool has_cast(game *play, const settings *wanted)
{
    for (ric_unit unit = 1; unit <= ric_world_describe(play->world).last_unit; unit++) {
        if (ric_unit_describe(play->world, unit).controlled) {
            return true;
        }
    }

    if (wanted->unit == NULL && wanted->team == NULL) {
        return true;
    }

    notify(play, "'%s' is not in this scene", wanted->unit != NULL ? wanted->unit : wanted->team);
    return false;
}

static bool begin(game *play, const settings *wanted)
{
    ric_id scene = 0;

    if (wanted->loads) {
        return load_game(play);
    }

    if (!find_id(play, RIC_KIND_SCENE, "scene", wanted->scene, &scene) ||
        !find_id(play, RIC_KIND_TEAM, "team", wanted->team, &play->cast.team) ||
        !find_id(play, RIC_KIND_UNIT_NAME, "unit", wanted->unit, &play->cast.unit_name)) {
        return false;
    }

    if (scene == 0 && ric_count(play->pack, RIC_KIND_SCENE) != 1) {
        ask_for_scene(play);
        return false;
    }

    return start_scene(play, scene != 0 ? scene : 1) && has_cast(play, wanted);
}

/* The screen is gone by now, so the result is said again where it will stay. */
static int report_ending(game *play)
{
    if (is_over(play)) {
        ric_buffer_clear(&play->notice);
        describe_ending(&play->notice, play);
        ric_print_text(play->memory, stdout, ric_buffer_text(&play->notice));
        (void)printf(", in beat %u.\n", (unsigned)ric_world_describe(play->world).beat);
    }

    return play->step.status == RIC_STEP_FAILED ? EXIT_BAD_CONTENT : EXIT_SUCCESS;
}

static int run(arena *memory, reloader *watcher, int count, char **arguments)
{
    game *play = NEW(memory, game);
    settings wanted = {.pace = DEFAULT_PACE};

    play->memory = memory;
    play->notice.memory = memory;
    play->seed = DEFAULT_SEED;
    play->save_path = "ricasso.save";

    int status = read_options(play, &wanted, count, arguments);

    if (status != KEEP_GOING) {
        return status;
    }

    compiler *c = ric_compiler_new(memory);
    input_set inputs = {.memory = memory};

    for (int i = optind; i < count; i++) {
        ric_find_input(&inputs, arguments[i]);
    }

    play->inputs = &inputs;
    ric_read_inputs(&inputs, c);

    bool is_sound = ric_run_stages(c);

    ric_print_diagnostics(c);

    if (!is_sound) {
        return c->diagnostics.unreadable ? EXIT_USAGE : EXIT_BAD_CONTENT;
    }

    *watcher = (reloader){.paths = &arguments[optind], .path_count = count - optind, .compiled_stamp = inputs.stamp};
    play->watcher = watcher;
    play->pack = &c->pack;
    return begin(play, &wanted) && play_in_terminal(play, (int)wanted.pace) ? report_ending(play) : fail(play);
}

typedef struct program {
    arena memory;
    reloader watcher;
    int count;
    char **arguments;
    int status;
} program;

static void run_program(void *context)
{
    program *self = context;

    self->status = run(&self->memory, &self->watcher, self->count, self->arguments);
}

int main(int count, char **arguments)
{
    program self = {.count = count, .arguments = arguments, .status = EXIT_USAGE};

    if (!ric_arena_try(&self.memory, run_program, &self)) {
        restore_terminal();
        (void)fputs("ricasso-play: error: out of memory\n", stderr);
    }

    free_editions(&self.watcher);
    ric_arena_free(&self.memory);
    return self.status;
}
