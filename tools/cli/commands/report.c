#include "analysis/play/playback.h"
#include "cli/document.h"
#include "cli/report/page.h"

static int run_report(invocation *call)
{
    report_scope scope = {.seed = DEFAULT_SEED, .beats = DEFAULT_BEATS};
    document page;

    if (!option_number(call, "seed", 0, UINT64_MAX, &scope.seed) ||
        !option_number(call, "beats", 1, MAX_BEATS, &scope.beats)) {
        return STATUS_USAGE;
    }

    int status = compile_inputs(call);

    if (status != STATUS_OK || !read_report_scope(call, &scope)) {
        return status != STATUS_OK ? status : STATUS_USAGE;
    }

    open_document(call, &page);
    write_report_page(page.out, &scope);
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
    STRICT_OPTION,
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
