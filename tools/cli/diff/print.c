/* Prints a comparison for people: as text, or as Markdown for a pull request. What may break a player's save is first.
 */
#include "base/escape.h"
#include "cli/diff/diff.h"
#include "cli/odds/query.h"

#include <string.h>

enum {
    SHOWN_CHANCES = 4,

    /* GitHub refuses a comment of over 65,536 characters, so Markdown stops short. The other formats have it all. */
    MARKDOWN_FINDINGS = 20,
    MARKDOWN_EDITS = 5,
    MARKDOWN_CHARACTERS = 80
};

/* Nothing inside a code span is markup, a link or a mention, as long as its fence is longer than any run within. */
static void print_code_span(const char *text)
{
    int fence = 1;
    const char *end = text;

    for (int count = 0, run = 0; *end != '\0' && count < MARKDOWN_CHARACTERS; count++) {
        run = ric_next_character(&end) == '`' ? run + 1 : 0;
        fence = run >= fence ? run + 1 : fence;
    }

    const char *padding = fence > 1 || *text == '\0' ? " " : "";

    for (int i = 0; i < fence; i++) {
        (void)putchar('`');
    }

    (void)fputs(padding, stdout);

    while (text < end) {
        ric_print_character(stdout, ric_next_character(&text));
    }

    (void)printf("%s%s", *end != '\0' ? "..." : "", padding);

    for (int i = 0; i < fence; i++) {
        (void)putchar('`');
    }
}

static void print_quoted(bool markdown, const char *before, const char *text)
{
    (void)fputs(before, stdout);

    if (markdown) {
        print_code_span(text);
    } else {
        ric_print_text(stdout, text);
    }
}

static void print_heading(bool markdown, const char *heading)
{
    (void)printf(markdown ? "\n### %s\n\n" : "\n%s\n", heading);
}

static void start_item(bool markdown, int depth)
{
    (void)printf("%*s%s", 2 * depth + (markdown ? 0 : 2), "", markdown ? "- " : "");
}

/* Whether to stop before this item, in which case it says how many are left. */
static bool stops_at(bool markdown, int depth, size_t index, size_t count)
{
    if (!markdown || index < (depth == 0 ? MARKDOWN_FINDINGS : MARKDOWN_EDITS)) {
        return false;
    }

    start_item(markdown, depth);
    (void)printf("and %zu more\n", count - index);
    return true;
}

static void print_edit(bool markdown, const edit *one)
{
    start_item(markdown, 1);
    print_quoted(markdown, "", one->path);

    if (one->spelled[OLDER] == NULL) {
        print_quoted(markdown, ": added ", one->spelled[NEWER]);
    } else if (one->spelled[NEWER] == NULL) {
        print_quoted(markdown, ": removed ", one->spelled[OLDER]);
    } else {
        print_quoted(markdown, ": ", one->spelled[OLDER]);
        print_quoted(markdown, " -> ", one->spelled[NEWER]);
    }

    (void)putchar('\n');
}

static void print_finding(bool markdown, const finding *one)
{
    start_item(markdown, 0);
    (void)fputs(one->noun, stdout);

    if (one->old_id != NULL) {
        print_quoted(markdown, " ", one->old_id);
    }

    print_quoted(markdown, one->old_id != NULL ? " -> " : " ", one->id);
    (void)putchar('\n');

    for (size_t i = 0; i < one->edits.count && !stops_at(markdown, 1, i, one->edits.count); i++) {
        print_edit(markdown, &one->edits.items[i]);
    }
}

/* Prints the `count` findings that do, or do not, break saves. */
static void print_section(bool markdown, const char *heading, const finding *next, size_t count, bool breaking)
{
    if (count > 0) {
        print_heading(markdown, heading);
    }

    for (size_t i = 0; i < count && !stops_at(markdown, 0, i, count); i++) {
        while (next->breaks_saves != breaking) {
            next++;
        }

        print_finding(markdown, next++);
    }
}

/* As the options that make `ricasso odds` show the same. */
static const char *spell_situation(arena *memory, const situation *asked)
{
    const definition *const settings[] = {asked->stance, asked->body, asked->attack, asked->defense, asked->grip};
    static const char *const names[] = {"stance", "body", "attack", "defense", "grip"};
    const definition *implied_body = FIELD(asked->stance->value, stance, body)->target;
    buffer out = {.memory = memory};

    for (size_t i = 0; i < LENGTH_OF(settings); i++) {
        if (settings[i] != NULL && settings[i] != implied_body) {
            ric_buffer_format(&out, "%s--%s %s", i > 0 ? " " : "", names[i], settings[i]->id->text);
        }
    }

    if (asked->angle != RIC_ANGLE_NONE) {
        ric_buffer_format(&out, " --angle %s", ric_word(ric_angle_words, asked->angle));
    }

    ric_buffer_add(&out, asked->left_handed ? " --left-handed" : "");
    return ric_buffer_text(&out);
}

static void print_chance(bool markdown, const moved_chance *moved)
{
    double before = 100 * probability(moved->chance[OLDER]);
    double after = 100 * probability(moved->chance[NEWER]);
    const char *label = moved->part != NULL ? moved->part : "(blocked)";

    start_item(markdown, 2);

    if (markdown) {
        print_code_span(label);
        (void)printf(" %.2f%% -> %.2f%% (**%+.2f**)\n", before, after, after - before);
    } else {
        (void)printf("%-18s %6.2f%% -> %6.2f%%  %+6.2f\n", label, before, after, after - before);
    }
}

static void print_movement(arena *memory, bool markdown, const char *label, const movement *moved)
{
    size_t shown = markdown ? SHOWN_CHANCES / 2 : SHOWN_CHANCES;

    start_item(markdown, 1);
    (void)printf(markdown ? "%s `%s`" : "%s %s", label, spell_situation(memory, &moved->asked));

    if (moved->chances.count > shown) {
        (void)printf(" (%zu of %zu chances)", shown, moved->chances.count);
    }

    (void)putchar('\n');

    for (size_t i = 0; i < moved->chances.count && i < shown; i++) {
        print_chance(markdown, &moved->chances.items[i]);
    }
}

static void print_odds(const comparison *found, bool markdown)
{
    if (found->odds.count > 0) {
        print_heading(markdown, "Hit odds that moved");
    }

    for (size_t i = 0; i < found->odds.count && !stops_at(markdown, 0, i, found->odds.count); i++) {
        const odds_finding *one = &found->odds.items[i];

        start_item(markdown, 0);
        (void)fputs(one->subject->kind->singular, stdout);
        print_quoted(markdown, " ", one->subject->id->text);
        (void)printf(", by up to %.2f points\n", 100 * probability(one->largest.size));

        if (one->plain.size > 0) {
            print_movement(found->memory, markdown, "with", &one->plain);
        }

        if (one->largest.size > one->plain.size) {
            print_movement(found->memory, markdown, "most with", &one->largest);
        }
    }

    if (found->sampled) {
        (void)puts("\nSo much changed that each was tried against only some of the rest. Larger moves may exist.");
    }
}

static void print_outcomes(const comparison *found, bool markdown)
{
    if (found->outcomes.count > 0) {
        print_heading(markdown, ric_arena_format(found->memory, "Outcomes that moved, over %u seeds", found->seeds));
    }

    for (size_t i = 0; i < found->outcomes.count && !stops_at(markdown, 0, i, found->outcomes.count); i++) {
        const outcome_finding *one = &found->outcomes.items[i];

        start_item(markdown, 0);
        print_quoted(markdown, "scene ", one->scene->id->text);
        print_quoted(markdown, ", ", one->ending);
        (void)printf(": %.1f%% -> %.1f%%\n", 100.0 * one->runs[OLDER] / found->seeds,
                     100.0 * one->runs[NEWER] / found->seeds);
    }
}

void print_comparison(const comparison *found, bool markdown)
{
    if (!has_differences(found)) {
        (void)puts(found->same_pack ? "The game is unchanged."
                                    : "Only the order of entries or a `was` changed. A seed may play differently.");
        return;
    }

    (void)printf("%zu added, %zu changed, %zu renamed, %zu removed (%zu breaking saves); hit odds moved for %zu.\n",
                 found->added.count, found->changed.count, found->renamed.count, found->removed.count,
                 found->breaking_count, found->odds.count);
    print_section(markdown, "Removed: a save that holds one of these will not load", found->removed.items,
                  found->breaking_count, true);

    if (found->breaking_count > 0) {
        (void)puts("\nIf one was renamed or replaced, list its old id under `was` on its successor.");
    }

    print_outcomes(found, markdown);
    print_odds(found, markdown);
    print_section(markdown, "Added", found->added.items, found->added.count, false);
    print_section(markdown, "Renamed", found->renamed.items, found->renamed.count, false);
    print_section(markdown, "Removed, with no harm to saves", found->removed.items,
                  found->removed.count - found->breaking_count, false);
    print_section(markdown, "Changed", found->changed.items, found->changed.count, false);
}
