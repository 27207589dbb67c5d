/* Writes a comparison for people: as text, or as Markdown for a pull request. What may break a player's save is first.
 */
#include "cli/print/comparison.h"

#include "analysis/chance.h"
#include "base/escape.h"

#include <string.h>

enum {
    SHOWN_CHANCES = 4,

    /* GitHub refuses a comment of over 65,536 characters, so Markdown stops short. The other formats have it all. */
    MARKDOWN_FINDINGS = 20,
    MARKDOWN_EDITS = 5,
    MARKDOWN_CHARACTERS = 80
};

/* Nothing inside a code span is markup, a link or a mention, as long as its fence is longer than any run within. */
static void write_code_span(buffer *out, const char *text)
{
    int fence = 1;
    const char *end = text;

    for (int count = 0, run = 0; *end != '\0' && count < MARKDOWN_CHARACTERS; count++) {
        run = ric_next_character(&end) == '`' ? run + 1 : 0;
        fence = run >= fence ? run + 1 : fence;
    }

    const char *padding = fence > 1 || *text == '\0' ? " " : "";

    for (int i = 0; i < fence; i++) {
        ric_buffer_add(out, "`");
    }

    ric_buffer_add(out, padding);

    while (text < end) {
        ric_buffer_character(out, ric_next_character(&text));
    }

    ric_buffer_format(out, "%s%s", *end != '\0' ? "..." : "", padding);

    for (int i = 0; i < fence; i++) {
        ric_buffer_add(out, "`");
    }
}

static void write_quoted(buffer *out, bool markdown, const char *before, const char *text)
{
    ric_buffer_add(out, before);

    if (markdown) {
        write_code_span(out, text);
    } else {
        ric_buffer_visible(out, text);
    }
}

static void write_heading(buffer *out, bool markdown, const char *heading)
{
    ric_buffer_format(out, markdown ? "\n### %s\n\n" : "\n%s\n", heading);
}

static void start_item(buffer *out, bool markdown, int depth)
{
    ric_buffer_format(out, "%*s%s", 2 * depth + (markdown ? 0 : 2), "", markdown ? "- " : "");
}

/* Whether to stop before this item, in which case it says how many are left. */
static bool stops_at(buffer *out, bool markdown, int depth, size_t index, size_t count)
{
    if (!markdown || index < (depth == 0 ? MARKDOWN_FINDINGS : MARKDOWN_EDITS)) {
        return false;
    }

    start_item(out, markdown, depth);
    ric_buffer_format(out, "and %zu more\n", count - index);
    return true;
}

static void write_edit(buffer *out, bool markdown, const edit *one)
{
    start_item(out, markdown, 1);
    write_quoted(out, markdown, "", one->path);

    if (one->spelled[OLDER] == NULL) {
        write_quoted(out, markdown, ": added ", one->spelled[NEWER]);
    } else if (one->spelled[NEWER] == NULL) {
        write_quoted(out, markdown, ": removed ", one->spelled[OLDER]);
    } else {
        write_quoted(out, markdown, ": ", one->spelled[OLDER]);
        write_quoted(out, markdown, " -> ", one->spelled[NEWER]);
    }

    ric_buffer_add(out, "\n");
}

static void write_finding(buffer *out, bool markdown, const finding *one)
{
    start_item(out, markdown, 0);
    ric_buffer_add(out, one->noun);

    if (one->old_id != NULL) {
        write_quoted(out, markdown, " ", one->old_id);
    }

    write_quoted(out, markdown, one->old_id != NULL ? " -> " : " ", one->id);
    ric_buffer_add(out, "\n");

    for (size_t i = 0; i < one->edits.count && !stops_at(out, markdown, 1, i, one->edits.count); i++) {
        write_edit(out, markdown, &one->edits.items[i]);
    }
}

/* Writes the `count` findings that do, or do not, break saves. */
static void write_section(buffer *out, bool markdown, const char *heading, const finding *next, size_t count,
                          bool breaking)
{
    if (count > 0) {
        write_heading(out, markdown, heading);
    }

    for (size_t i = 0; i < count && !stops_at(out, markdown, 0, i, count); i++) {
        while (next->breaks_saves != breaking) {
            next++;
        }

        write_finding(out, markdown, next++);
    }
}

/* As the options that make `ricasso odds` show the same. */
static const char *spell_situation(arena *memory, const situation *asked)
{
    const definition *const settings[] = {asked->stance, asked->body, asked->attack, asked->defense, asked->grip};
    static const char *const names[] = {"stance", "body", "attack", "defense", "grip"};
    const definition *implied_body = FIELD(asked->stance->value, stance, body)->target;
    buffer words = {.memory = memory};

    for (size_t i = 0; i < LENGTH_OF(settings); i++) {
        if (settings[i] != NULL && settings[i] != implied_body) {
            ric_buffer_format(&words, "%s--%s %s", i > 0 ? " " : "", names[i], settings[i]->id->text);
        }
    }

    if (asked->angle != RIC_ANGLE_NONE) {
        ric_buffer_format(&words, " --angle %s", ric_word(ric_angle_words, asked->angle));
    }

    ric_buffer_add(&words, asked->left_handed ? " --left-handed" : "");
    return ric_buffer_text(&words);
}

static void write_chance(buffer *out, bool markdown, const moved_chance *moved)
{
    double before = 100 * ric_probability(moved->chance[OLDER]);
    double after = 100 * ric_probability(moved->chance[NEWER]);
    const char *label = moved->part != NULL ? moved->part : "(blocked)";

    start_item(out, markdown, 2);

    if (markdown) {
        write_code_span(out, label);
        ric_buffer_format(out, " %.2f%% -> %.2f%% (**%+.2f**)\n", before, after, after - before);
    } else {
        ric_buffer_format(out, "%-18s %6.2f%% -> %6.2f%%  %+6.2f\n", label, before, after, after - before);
    }
}

static void write_movement(buffer *out, bool markdown, const char *label, const movement *moved)
{
    size_t shown = markdown ? SHOWN_CHANCES / 2 : SHOWN_CHANCES;

    start_item(out, markdown, 1);
    ric_buffer_format(out, markdown ? "%s `%s`" : "%s %s", label, spell_situation(out->memory, &moved->asked));

    if (moved->chances.count > shown) {
        ric_buffer_format(out, " (%zu of %zu chances)", shown, moved->chances.count);
    }

    ric_buffer_add(out, "\n");

    for (size_t i = 0; i < moved->chances.count && i < shown; i++) {
        write_chance(out, markdown, &moved->chances.items[i]);
    }
}

static void write_odds(buffer *out, const comparison *found, bool markdown)
{
    if (found->odds.count > 0) {
        write_heading(out, markdown, "Hit odds that moved");
    }

    for (size_t i = 0; i < found->odds.count && !stops_at(out, markdown, 0, i, found->odds.count); i++) {
        const odds_finding *one = &found->odds.items[i];

        start_item(out, markdown, 0);
        ric_buffer_add(out, one->subject->kind->singular);
        write_quoted(out, markdown, " ", one->subject->id->text);
        ric_buffer_format(out, ", by up to %.2f points\n", 100 * ric_probability(one->largest.size));

        if (one->plain.size > 0) {
            write_movement(out, markdown, "with", &one->plain);
        }

        if (one->largest.size > one->plain.size) {
            write_movement(out, markdown, "most with", &one->largest);
        }
    }

    if (found->sampled) {
        ric_buffer_add(
            out, "\nSo much changed that each was tried against only some of the rest. Larger moves may exist.\n");
    }
}

/* Those that moved by more than chance would come first. */
static void write_outcomes(buffer *out, const comparison *found, bool markdown, bool moved)
{
    size_t count = moved ? found->moved_count : found->outcomes.count - found->moved_count;
    size_t written = 0;

    if (count > 0) {
        write_heading(out, markdown,
                      ric_arena_format(found->memory, "Outcomes %s, over %u seeds",
                                       moved ? "that moved" : "that moved no more than chance might", found->seeds));
    }

    for (size_t i = 0; i < found->outcomes.count; i++) {
        const outcome_finding *one = &found->outcomes.items[i];

        if (one->has_moved != moved) {
            continue;
        }
        if (markdown && stops_at(out, markdown, 0, written++, count)) {
            return;
        }

        start_item(out, markdown, 0);
        write_quoted(out, markdown, "scene ", one->scene->id->text);
        write_quoted(out, markdown, ", ", one->ending);
        ric_buffer_format(out, ": %.1f%% -> %.1f%%, %+.1f points (%+.1f to %+.1f)\n",
                          100.0 * one->runs[OLDER] / found->seeds, 100.0 * one->runs[NEWER] / found->seeds,
                          100 * one->change, 100 * one->low, 100 * one->high);
    }
}

void write_comparison(buffer *out, const comparison *found, bool markdown)
{
    if (!ric_has_differences(found)) {
        ric_buffer_add(out, found->same_pack
                                ? "The game is unchanged.\n"
                                : "Only the order of entries or a `was` changed. A seed may play differently.\n");
        write_outcomes(out, found, markdown, false);
        return;
    }

    ric_buffer_format(
        out, "%zu added, %zu changed, %zu renamed, %zu removed (%zu breaking saves); hit odds moved for %zu.\n",
        found->added.count, found->changed.count, found->renamed.count, found->removed.count, found->breaking_count,
        found->odds.count);
    write_section(out, markdown, "Removed: a save that holds one of these will not load", found->removed.items,
                  found->breaking_count, true);

    if (found->breaking_count > 0) {
        ric_buffer_add(out, "\nIf one was renamed or replaced, list its old id under `was` on its successor.\n");
    }

    write_outcomes(out, found, markdown, true);
    write_outcomes(out, found, markdown, false);
    write_odds(out, found, markdown);
    write_section(out, markdown, "Added", found->added.items, found->added.count, false);
    write_section(out, markdown, "Renamed", found->renamed.items, found->renamed.count, false);
    write_section(out, markdown, "Removed, with no harm to saves", found->removed.items,
                  found->removed.count - found->breaking_count, false);
    write_section(out, markdown, "Changed", found->changed.items, found->changed.count, false);
}
