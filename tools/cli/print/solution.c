#include "cli/print/solution.h"

#include "analysis/play/facts.h"
#include "cli/replay.h"
#include "keys/keys.h"

#include <string.h>

enum {
    FIRST_LINES = 4,
    LAST_LINES = 12,
    NARROWEST_NAME = 20
};

const witness *witness_to_show(const solution *found)
{
    if (found->stuck == PROVED_TRUE) {
        return &found->lock_up;
    }

    return found->is_winnable ? &found->victory : NULL;
}

/* Neither 0% nor 100% is said of what is not. */
static const char *percent(arena *memory, double chance)
{
    if (chance > 0 && chance < 0.00005) {
        return "<0.01%";
    }

    return chance > 0.99995 && chance < 1 - 1e-12 ? ">99.99%" : ric_arena_format(memory, "%.2f%%", 100 * chance);
}

static void print_victory(arena *memory, const solution *found)
{
    const char *play = found->player != 0 ? "With best play" : "As scripted";

    if (found->complete || found->win == found->win_at_most) {
        (void)printf("%s, the chance of a victory is %s.\n", play, percent(memory, found->win));
    } else {
        (void)printf("%s, the chance of a victory is between %s and %s.\n", play, percent(memory, found->win),
                     percent(memory, found->win_at_most));
    }

    if (found->is_winnable) {
        (void)printf("The quickest %s in beat %u.\n", found->is_quickest ? "comes" : "that was found comes",
                     (unsigned)found->victory.beat);
    } else if (!found->complete) {
        (void)puts("None was found.");
    }
}

static void print_outcomes(arena *memory, const solution *found)
{
    static const char *const answers[] = {[UNPROVED] = "unknown", [PROVED_TRUE] = "yes", [PROVED_FALSE] = "no"};
    int width = NARROWEST_NAME;

    for (size_t i = 0; i < found->outcomes.count; i++) {
        int length = (int)strlen(ric_own_id_text(found->pack, RIC_KIND_OUTCOME, found->outcomes.items[i].id));

        width = length > width ? length : width;
    }

    (void)printf("\n%-*s  result    reachable  %8s\n", width + 2, "Outcomes", found->complete ? "chance" : "at least");

    for (size_t i = 0; i < found->outcomes.count; i++) {
        const outcome_odds *odds = &found->outcomes.items[i];

        (void)printf("  %-*s  %-8s  %-9s  %8s\n", width, ric_own_id_text(found->pack, RIC_KIND_OUTCOME, odds->id),
                     ric_word(ric_verdict_words, odds->verdict), answers[odds->reachable],
                     percent(memory, odds->chance));
    }
}

/* Its beginning and its end, which is where things are decided. */
static void print_briefly(const char *story)
{
    size_t count = 0;

    for (const char *end = strchr(story, '\n'); end != NULL; end = strchr(end + 1, '\n')) {
        count++;
    }

    for (size_t line = 0; line < count; line++) {
        size_t size = strcspn(story, "\n") + 1;

        if (line < FIRST_LINES || line + LAST_LINES >= count || count == FIRST_LINES + LAST_LINES + 1) {
            (void)fwrite(story, 1, size, stdout);
        } else if (line == FIRST_LINES) {
            (void)printf("      (%u more lines)\n", (unsigned)(count - FIRST_LINES - LAST_LINES));
        }

        story += size;
    }
}

static void print_story(const invocation *call, const solution *found, const witness *shown)
{
    buffer story = {.memory = call->memory};
    listener audience = ric_start_story(&story, STORY_SENTENCES, NULL);
    const char *path = option_text(call, "witness");

    ric_replay_witness(call->memory, found->pack, shown, &audience);
    (void)printf("\n%s:\n", shown->outcome != 0 ? "That victory" : "After this, no outcome can ever follow");
    print_briefly(ric_buffer_text(&story));

    if (path != NULL) {
        (void)fputs("\nTo watch it: ", stdout);
        ric_print_text(call->memory, stdout, run_command_line(call));
        (void)fputs(" --witness", stdout);
        ric_print_text(call->memory, stdout, as_argument(call->memory, path));
        (void)putchar('\n');
    }
}

void print_solution(const invocation *call, const solution *found)
{
    static const char *const lock_ups[] = {[UNPROVED] = "No lock-up was found, but none was ruled out.",
                                           [PROVED_TRUE] = "The scene can lock up.",
                                           [PROVED_FALSE] = "The scene cannot lock up."};

    (void)printf("%s, within %u beats: %u states, %s\n\n", ric_id_text(found->pack, RIC_KIND_SCENE, found->scene),
                 (unsigned)found->beats, (unsigned)found->states,
                 found->complete ? "which is all of them" : "and there are more than that");
    print_victory(call->memory, found);
    (void)puts(lock_ups[found->stuck]);
    print_outcomes(call->memory, found);

    if (witness_to_show(found) != NULL) {
        print_story(call, found, witness_to_show(found));
    } else if (option_text(call, "witness") != NULL) {
        (void)puts("\nThere is no witness to write.");
    }
}
