#include "analysis/play/playback.h"
#include "cli/document.h"
#include "cli/page.h"
#include "cli/replay.h"

static bool read_scope(const invocation *call, report_scope *scope)
{
    scope->c = call->compiled;
    scope->inputs = input_arguments(call);

    for (topic_index which = 0; which < TOPIC_COUNT; which++) {
        scope->topics[which].names = option_list(call, ric_topic_word(which));
    }

    return has_no_fault(call, ric_choose_scope(scope, option_text(call, "weapon")));
}

static void print_omissions(const report_scope *scope)
{
    for (topic_index which = 0; which < TOPIC_COUNT; which++) {
        const char *sentence = ric_describe_omission(scope, which);

        if (sentence != NULL) {
            (void)fprintf(stderr, "ricasso: note: the page has %s\n", sentence);
        }
    }
}

static int run_report(invocation *call)
{
    report_scope scope = {.seed = DEFAULT_SEED, .beats = DEFAULT_BEATS};
    buffer page = {.memory = call->memory};

    if (!option_number(call, "seed", 0, UINT64_MAX, &scope.seed) ||
        !option_number(call, "beats", 1, MAX_BEATS, &scope.beats) || claim_document(call) != STATUS_OK) {
        return STATUS_USAGE;
    }

    int status = compile_inputs(call);

    if (status != STATUS_OK || !read_scope(call, &scope)) {
        return status != STATUS_OK ? status : STATUS_USAGE;
    }

    write_report_page(&page, &scope);
    print_omissions(&scope);
    return deliver_document(call, &page);
}

static const option options[] = {
    {"output", "FILE", "The page to write.", .letter = 'o', .required = true},
    {"body", "BODY,...", "Only these bodies.", .is_list = true},
    {"stance", "STANCE,...", "Only these stances.", .is_list = true},
    {"attack", "TECHNIQUE,...", "Only these attacks.", .is_list = true},
    {"defense", "TECHNIQUE,...", "Only these guards, or other techniques of the defender's.", .is_list = true},
    {"armor", "ARMOR,...", "Only these pieces, alone and together.", .is_list = true},
    {"grip", "GRIP,...", "Add a control for these grips.", .is_list = true},
    {"weapon", "WEAPON", .help = "The attacker's weapon, which may hook past armor."},
    {"scene", "SCENE,...", "Only these scenes, whole, however large the page gets.", .is_list = true},
    {"seed", "N", .help = "The seed for each scene. The default is 1."},
    {"beats", "N", .help = "Stop each scene after this many beats. The default is 1000."},
    COMPILE_OPTIONS,
    WATCH_OPTION,
    {0},
};

const command report_command = {
    .name = "report",
    .operands = "INPUT...",
    .summary = "Draw the odds and replay the scenes, in a web page",
    .description = "Writes one page that works offline: each body shaded by its chances of being hit, and a replay of "
                   "each scene. The runtime computes every figure. If the page would pass 5 MB, it says what it left "
                   "out.",
    .example = "content -o report.html",
    .options = options,
    .run = run_report,
};
