#include "cli/print/odds.h"
#include "analysis/names.h"
#include "analysis/odds/json.h"

#include <string.h>

#define MAX_DRAWS UINT64_C(1000000000)

static void print_for_people(const odds_query *query)
{
    print_odds_table(query);

    if (query->wearer != NULL) {
        print_exchange(query);
    }

    for (ric_id i = 1; i <= query->part_count; i++) {
        if (ric_part_set_has(query->explained, i)) {
            print_explanation(query, i);
        }
    }
}

static int answer(const invocation *call, const odds_question *asked)
{
    odds_query *query = NEW(call->memory, odds_query);
    const char *fault = ric_ask_odds(call->compiled, asked, query);
    buffer json = {.memory = call->memory};

    for (size_t i = 0; i < query->notes.count; i++) {
        (void)fprintf(stderr, "ricasso: note: %s\n", query->notes.items[i]);
    }

    if (!has_no_fault(call, fault)) {
        return STATUS_USAGE;
    }

    if (option_is(call, "format", "json")) {
        ric_write_odds_json(&json, query);
        ric_print_buffer(&json);
    } else {
        print_for_people(query);
    }

    return STATUS_OK;
}

static int run_in_scene(invocation *call)
{
    forecast_question asked = {option_text(call, "scene"), option_text(call, "unit"), option_text(call, "attack"),
                               option_text(call, "target")};

    if (asked.unit == NULL || asked.technique == NULL) {
        return usage_error(call, "--scene needs --unit and --attack");
    }

    int status = compile_inputs(call);

    if (status != STATUS_OK) {
        return status;
    }

    scene_forecast *found = NEW(call->memory, scene_forecast);
    buffer json = {.memory = call->memory};

    if (!has_no_fault(call, ric_ask_forecast(call->compiled, &asked, found))) {
        return STATUS_USAGE;
    }

    if (option_is(call, "format", "json")) {
        ric_write_forecast_json(&json, found);
        ric_print_buffer(&json);
    } else {
        print_forecast(found);
    }

    return STATUS_OK;
}

static int run_posed(invocation *call)
{
    odds_question asked = {
        .stance = option_text(call, "stance"),
        .body = option_text(call, "body"),
        .attack = option_text(call, "attack"),
        .defense = option_text(call, "defense"),
        .footwork = option_text(call, "footwork"),
        .grip = option_text(call, "grip"),
        .weapon = option_text(call, "weapon"),
        .attack_grip = option_text(call, "attack-grip"),
        .armor = option_list(call, "armor"),
        .missing = option_list(call, "missing"),
        .explain = option_list(call, "explain"),
        .angle = (ric_angle)ric_meaning_of_word(ric_angle_words, option_text(call, "angle")),
        .left_handed = option_text(call, "left-handed") != NULL,
        .seed = 1,
    };

    if (!option_number(call, "sample", 1, MAX_DRAWS, &asked.draws) ||
        !option_number(call, "seed", 0, UINT64_MAX, &asked.seed)) {
        return STATUS_USAGE;
    }

    int status = compile_inputs(call);

    return status == STATUS_OK ? answer(call, &asked) : status;
}

static bool is_among(const char *name, const char *const *names)
{
    while (*names != NULL && strcmp(*names, name) != 0) {
        names++;
    }

    return *names != NULL;
}

/* A scene says how its units stand and what they bear, so an option that poses one would be ignored. */
static int run_odds(invocation *call)
{
    static const char *const for_scenes[] = {"scene", "unit", "target", NULL};
    static const char *const for_both[] = {"attack", "format", "set", "strict", "watch", NULL};
    bool has_scene = option_text(call, "scene") != NULL;

    for (size_t i = 0; call->command->options[i].name != NULL; i++) {
        const char *name = call->command->options[i].name;

        if (call->given[i] != NULL && !is_among(name, for_both) && is_among(name, for_scenes) != has_scene) {
            return usage_error(call, "--%s %s --scene", name, has_scene ? "cannot go with" : "needs");
        }
    }

    if (!has_scene && option_text(call, "stance") == NULL) {
        return usage_error(call, "'odds' needs --stance STANCE, or --scene SCENE; see 'ricasso odds --help'");
    }

    return has_scene ? run_in_scene(call) : run_posed(call);
}

static const option options[] = {
    {"stance", "STANCE", .help = "The defender's stance, whatever its technique implies. Give this or --scene."},
    {"attack", "TECHNIQUE", .help = "The attack. Without one, every height is alike."},
    {"angle", "ANGLE", "Where the attacker stands.",
     CHOICES("none", "frontal", "inside", "outside", "inside_flank", "outside_flank", "rear")},
    {"defense", "TECHNIQUE", .help = "What the defender is performing."},
    {"footwork", "TECHNIQUE", .help = "The defender's footwork, in place of the defense's own."},
    {"grip", "GRIP", .help = "The defender's grip."},
    {"body", "BODY", .help = "The defender's body, if it is one that extends the stance's."},
    {"left-handed", .help = "The defender is left-handed."},
    {"missing", "PART,...", "Parts that the defender has lost.", .is_list = true},
    {"weapon", "WEAPON", .help = "The attacker's weapon. Also show how the blow ends, and its damage."},
    {"attack-grip", "GRIP", .help = "The attacker's grip, in place of the weapon's own."},
    {"armor", "ARMOR,...", "What the defender wears. Also show the gaps that it leaves from each angle.",
     .is_list = true},
    {"explain", "PART", "Show each factor of a part's chance, and the line that it comes from.", .is_list = true},
    {"sample", "N", .help = "Also make N real picks, and show how they fell."},
    {"seed", "N", .help = "The seed for those picks. The default is 1."},
    {"scene", "SCENE", .help = "Instead, forecast --attack as this scene starts, with its modifiers, arcs and cover."},
    {"unit", "UNIT", .help = "The unit of that scene who uses it."},
    {"target", "UNIT", .help = "Whom it is aimed at. By default, the nearest who fits."},
    FORMAT_OPTION,
    COMPILE_OPTIONS,
    WATCH_OPTION,
    {0},
};

const command odds_command = {
    .name = "odds",
    .operands = "INPUT...",
    .summary = "Show where blows land",
    .description =
        "Prints the exact chance that a blow is blocked, and the chance that one that lands strikes each part, as the "
        "runtime computes them. It refuses what play would, such as a forbidden pairing.",
    .example = "content --stance standing_frontwise --attack thrust --explain head",
    .options = options,
    .run = run_odds,
};
