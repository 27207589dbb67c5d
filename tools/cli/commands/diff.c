#include "cli/diff/diff.h"

#include "cli/command.h"
#include "diagnostics/render.h"

#include <string.h>
#include <strings.h>

enum {
    FEWEST_RUNS = 10, /* with fewer, hardly any move is beyond chance */
    MOST_RUNS = 1000000
};

typedef struct gates {
    bool saves;
    bool odds;
    bool any;
} gates;

static bool read_gates(const invocation *call, gates *wanted)
{
    for (const char **item = option_list(call, "fail-on"); *item != NULL; item++) {
        if (strcasecmp(*item, "saves") == 0) {
            wanted->saves = true;
        } else if (strcasecmp(*item, "odds") == 0) {
            wanted->odds = true;
        } else if (strcasecmp(*item, "any") == 0) {
            wanted->any = true;
        } else {
            usage_error(call, "--fail-on takes saves, odds or any, not '%s'", *item);
            return false;
        }
    }

    /* An unset variable in a script must not turn the check off. */
    if (option_text(call, "fail-on") != NULL && !wanted->saves && !wanted->odds && !wanted->any) {
        usage_error(call, "--fail-on needs a value: saves, odds or any");
        return false;
    }

    return true;
}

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
static int compile_version(invocation *call, const char *path, compiler **compiled)
{
    const char *shared = option_text(call, "with");
    ARRAY(const char *) paths = {0};
    char *rest = NULL;

    for (char *item = strtok_r(ric_arena_format(call->memory, "%s", shared != NULL ? shared : ""), ",", &rest);
         item != NULL; item = strtok_r(NULL, ",", &rest)) {
        PUSH(call->memory, &paths, item);
    }

    PUSH(call->memory, &paths, path);
    *compiled = compile_paths(call, paths.items, paths.count);

    if (status_of(*compiled) != STATUS_OK) {
        print_diagnostics(*compiled);
    }

    return status_of(*compiled);
}

static int judge(const invocation *call, const comparison *found, gates wanted)
{
    const char *reason = NULL;

    if (wanted.saves && found->breaking_count > 0) {
        reason = "a removal would break saves (--fail-on saves)";
    } else if (wanted.odds && found->odds.count + found->outcomes.count > 0) {
        reason = "odds moved (--fail-on odds)";
    } else if (wanted.any && (has_differences(found) || !found->same_pack)) {
        reason = "the game changed (--fail-on any)";
    } else {
        return STATUS_OK;
    }

    (void)fflush(stdout);
    usage_error(call, "%s", reason);
    return STATUS_FAILED;
}

static int run_diff(invocation *call)
{
    comparison found = {.memory = call->memory};
    gates wanted = {0};
    uint64_t runs = 0;

    if (!read_gates(call, &wanted) || !read_threshold(call, &found.threshold) ||
        !option_number(call, "simulate", FEWEST_RUNS, MOST_RUNS, &runs)) {
        return STATUS_USAGE;
    }

    for (int version = OLDER; version <= NEWER; version++) {
        int status = compile_version(call, call->operands[version], &found.versions[version]);

        if (status != STATUS_OK) {
            return status;
        }
    }

    found.same_pack = found.versions[OLDER]->pack.fingerprint == found.versions[NEWER]->pack.fingerprint;
    found.seeds = (uint32_t)runs;
    compare_definitions(&found);
    compare_odds(&found);
    compare_outcomes(&found);

    if (option_is(call, "format", "json")) {
        print_comparison_json(&found);
    } else {
        print_comparison(&found, option_is(call, "format", "markdown"));
    }

    return judge(call, &found, wanted);
}

static const option options[] = {
    {"with", "INPUT,...", "Inputs that both versions build on. They are read first.", .is_list = true},
    {"fail-on", "WHAT,...", "Exit with 1 if a removal breaks `saves`, if `odds` moved, or on `any` difference.",
     .is_list = true},
    {"simulate", "N", .help = "Also play each scene for N seeds, and show the outcomes whose rates moved."},
    {"threshold", "PERCENT", .help = "The least move of a chance that counts. The default is 0.01%."},
    {"format", "FORMAT", "How to print the result.", CHOICES("text", "markdown", "json")},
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
