/* What --weapon and --armor add: the runtime's preview of the blow, and the gaps in the armor from each angle. */
#include "analysis/chance.h"
#include "analysis/odds/gaps.h"
#include "cli/print/odds.h"

#include <string.h>

enum {
    LINE_WIDTH = 100,
    LIST_INDENT = 27
};

static void print_openings(const odds_query *query, ric_angle angle)
{
    opening_list list;
    size_t column = LIST_INDENT;

    ric_list_openings(query, angle, &list);

    for (size_t i = 0; i < list.count; i++) {
        size_t width = strlen(list.items[i].name) + 2;

        if (i > 0 && column + width > LINE_WIDTH) {
            (void)printf("\n%*s", LIST_INDENT + 1, "");
            column = LIST_INDENT;
        }

        (void)printf("%s%s%s", i == 0 ? "  " : " ", list.items[i].name, i + 1 < list.count ? "," : "");
        column += width;
    }

    (void)putchar('\n');
}

static void print_chance(const char *label, ric_chance chance)
{
    (void)printf("  %-16s", label);
    print_percent(ric_probability(chance));
}

static void print_chance_line(const char *label, ric_chance chance)
{
    print_chance(label, chance);
    (void)putchar('\n');
}

static void print_preview(const odds_query *query)
{
    ric_preview preview = ric_preview_from(query, query->attack.angle);

    (void)printf("\nOf all blows with %s\n", ric_id_text(&query->c->pack, RIC_KIND_WEAPON, query->weapon));
    print_chance_line("missed", preview.missed);
    print_chance_line("blocked", preview.blocked);

    if (preview.no_target != 0) {
        print_chance_line("no target", preview.no_target);
    }

    print_chance_line("hit", preview.hit);
    print_chance_line("  and wounds", preview.wounds);
    print_chance_line("  and disables", preview.disables);
    (void)printf("  %-16s  %6.2f\n", "mean damage", (double)preview.damage / RIC_ONE);
}

void print_exchange(const odds_query *query)
{
    if (query->weapon != 0) {
        print_preview(query);
    }

    if (query->wearer->armor_count == 0) {
        return;
    }

    (void)printf("\n%-18s", "Meets no armor");
    print_percent(ric_probability(ric_preview_from(query, query->attack.angle).gap));
    (void)printf("  of blows that land%s\n", query->blow.hook != 0 ? ", hooks included" : "");
    (void)printf("\n%-18s  %7s  %s\n", "From each angle", "gap", "left open, likeliest first");

    for (int angle = RIC_ANGLE_FRONTAL; angle < RIC_ANGLE_COUNT; angle++) {
        print_chance(ric_word(ric_angle_words, (uint32_t)angle), ric_preview_from(query, (ric_angle)angle).gap);
        print_openings(query, (ric_angle)angle);
    }
}
