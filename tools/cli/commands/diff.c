#include "cli/command.h"
#include "cli/print/comparison.h"

#include <string.h>

enum {
    FEWEST_RUNS = 10, /* with fewer, hardly any move is beyond chance */
    MOST_RUNS = 1000000
};

/* It needs its percent sign, since a bare 0.5 could be half a point or fifty. */
static bool read_threshold(const invocation *call, ric_chance *threshold)
{
    const char *given = option_text(call, "threshold");
    const char *text = given != NULL ? given : "0.01%";
    decimal share;

    if (strchr(text, '%') == NULL || !ric_decimal_read(text, &share) || share.digits < 0 ||
        ric_decimal_compare(share, ric_decimal_of(1, 0)) > 0) {
        usage_error(call, "--threshold takes a percentage from 0%% to 100%%, such as 0.5%%, not '%s'", text);
        return false;
    }

    *threshold = share.digits != 0 ? ric_decimal_binary(share, 31) : 1;
    return true;
}

/* Warnings are left to `check`: here each would be said twice. */
static int compile_version(invocation *call, int version, compiler **compiled)
{
    input_set inputs = {.memory = call->memory};

    for (const char **shared = option_items(call, "with", ","); *shared != NULL; shared++) {
        ric_find_input(&inputs, *shared);
    }

    ric_find_input(&inputs, call->operands[version]);
    *compiled = compile_found(call, &inputs, version == NEWER ? option_arguments(call, "set") : (path_list){0});

    if (status_of(*compiled) != STATUS_OK) {
        ric_print_diagnostics(*compiled);
    }

    return status_of(*compiled);
}

static int judge(const invocation *call, const comparison *found)
{
    const char *reason = NULL;

    if (option_lists(call, "fail-on", "saves") && found->breaking_count > 0) {
        reason = "a removal would break saves (--fail-on saves)";
    } else if (option_lists(call, "fail-on", "odds") && found->odds.count + found->moved_count > 0) {
        reason = "odds moved (--fail-on odds)";
    } else if (option_lists(call, "fail-on", "any") && (ric_has_differences(found) || !found->same_pack)) {
        reason = "the game changed (--fail-on any)";
    } else {
        return STATUS_OK;
    }

    return check_failed(call, reason);
}

static int run_diff(invocation *call)
{
    comparison found = {.memory = call->memory};
    uint64_t runs = 0;

    if (!read_threshold(call, &found.threshold) || !option_number(call, "simulate", FEWEST_RUNS, MOST_RUNS, &runs)) {
        return STATUS_USAGE;
    }

    for (int version = OLDER; version <= NEWER; version++) {
        int status = compile_version(call, version, &found.versions[version]);

        if (status != STATUS_OK) {
            return status;
        }
    }

    buffer text = {.memory = call->memory};

    found.seeds = (uint32_t)runs;
    ric_compare(&found);

    if (option_is(call, "format", "json")) {
        ric_write_comparison_json(&text, &found);
    } else {
        write_comparison(&text, &found, option_is(call, "format", "markdown"));
    }

    ric_print_buffer(&text);
    return judge(call, &found);
}

static const option options[] = {
    {"with", "INPUT,...", "Inputs that both versions build on. They are read first.", .is_list = true},
    {"fail-on", "WHAT,...", "Exit with 1 if a removal breaks `saves`, if `odds` moved, or on `any` difference.",
     CHOICES("saves", "odds", "any"), .is_list = true},
    {"simulate", "N", .help = "Also play each scene for N seeds, and show how each outcome moved."},
    {"threshold", "PERCENT", .help = "The least move of a chance that counts. The default is 0.01%."},
    {"format", "FORMAT", "How to print the result.", CHOICES("text", "markdown", "json")},
    SET_OPTION("Change a key of NEW as a patch would: creatures.orc.health=30."),
    STRICT_OPTION,
    {0},
};

const command diff_command = {
    .name = "diff",
    .operands = "OLD NEW",
    .summary = "Show what a change does to the game",
    .description = "Compiles two versions of the content, each a file or a folder. Lists the chances that shifted, "
                   "the definitions that came, went or changed, and anything gone that a save may need.",
    .example = "released/content content --fail-on saves",
    .options = options,
    .run = run_diff,
};
