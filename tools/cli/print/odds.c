#include "cli/print/odds.h"

#include "analysis/chance.h"
#include "cli/io/bar.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct table_line {
    const char *id;
    ric_id number;
    ric_chance chance;
} table_line;

static int compare_lines(const void *left_line, const void *right_line)
{
    const table_line *left = left_line;
    const table_line *right = right_line;

    return left->chance != right->chance ? (left->chance < right->chance ? 1 : -1) : left->number - right->number;
}

static void print_setting(const char *label, const definition *one)
{
    if (one != NULL) {
        (void)printf(", %s %s", label, one->id->text);
    }
}

static void print_settings(const odds_query *query)
{
    (void)printf("%s in %s%s", query->body->id->text, query->stance->id->text,
                 query->defender.left_handed ? ", left-handed" : "");
    print_setting("defense", query->defense);
    print_setting("footwork", query->footwork);
    print_setting("grip", query->grip);
    print_setting("attack", query->attack_technique);

    if (query->attack.angle != RIC_ANGLE_NONE) {
        (void)printf(", angle %s", ric_word(ric_angle_words, query->attack.angle));
    }

    (void)puts("\n");
}

void print_percent(double share)
{
    if (share > 0 && share < 0.00005) {
        (void)printf("  %7s", "<0.01%");
    } else {
        (void)printf("  %6.2f%%", share * 100);
    }
}

static void print_parts(const odds_query *query, const table_line *lines, int width)
{
    int unreachable = 0;

    (void)printf("%-*s    exact%s\n", width, "Of blows that land", query->draws > 0 ? "    drawn" : "");

    for (const table_line *line = lines; line < lines + query->part_count; line++) {
        if (line->chance == 0) {
            (void)printf("%s%s", unreachable++ == 0 ? "\nNever hit: " : ", ", line->id);
            continue;
        }

        (void)printf("  %-*s", width - 2, line->id);
        print_percent(ric_probability(line->chance));

        if (query->draws > 0) {
            print_percent(query->landed > 0 ? (double)query->counts[line->number] / (double)query->landed : 0);
        }

        print_bar((double)line->chance / lines[0].chance);
    }

    (void)fputs(unreachable > 0 ? "\n" : "", stdout);
}

static void print_totals(const odds_query *query, int width)
{
    (void)puts("\nBy height");

    for (int band = RIC_HEIGHT_HIGH; band >= RIC_HEIGHT_LOW; band--) {
        (void)printf("  %-*s", width - 2, ric_word(ric_height_words, (uint32_t)band));
        print_percent(ric_probability(query->odds.heights[band]));
        (void)printf("%*s", query->draws > 0 && query->odds.heights[band] > 0 ? 9 : 0, "");
        print_bar(ric_probability(query->odds.heights[band]));
    }

    (void)printf("\n%-*s", width, "Blocked");
    print_percent(ric_probability(query->odds.blocked));

    if (query->draws > 0) {
        print_percent((double)query->blocked / (double)query->draws);
        (void)printf("  of %" PRIu64 " draws", query->draws);
    }

    (void)putchar('\n');
}

void print_odds_table(const odds_query *query)
{
    table_line lines[RIC_MAX_PARTS];
    int width = (int)strlen("Of blows that land");

    print_settings(query);

    if (!query->odds.has_target) {
        (void)puts("No target: this attack can reach no part.");
        return;
    }

    for (ric_id i = 1; i <= query->part_count; i++) {
        lines[i - 1] = (table_line){ric_queried_part(query, i), i, query->chances[i]};

        int needed = (int)strlen(lines[i - 1].id) + 2;

        width = needed > width ? needed : width;
    }

    qsort(lines, query->part_count, sizeof *lines, compare_lines);
    print_parts(query, lines, width);
    print_totals(query, width);
}
