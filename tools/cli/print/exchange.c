/* What --weapon and --armor add: the runtime's preview of the blow, and the gaps in the armor from each angle. A
   forecast shows its blows in the same way. */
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

static void print_preview(ric_preview preview)
{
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
        (void)printf("\nOf all blows with %s\n", ric_id_text(&query->c->pack, RIC_KIND_WEAPON, query->weapon));
        print_preview(ric_preview_from(query, query->attack.angle));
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

static void print_blow(const scene_forecast *answer, const ric_blow_forecast *blow)
{
    const ric_pack *pack = ric_world_describe(answer->world).pack;

    (void)printf("\n%s strikes at %s%s%s", ric_forecast_unit(answer, blow->attacker),
                 ric_forecast_unit(answer, blow->target), blow->technique != 0 ? " with " : "",
                 ric_id_text(pack, RIC_KIND_TECHNIQUE, blow->technique));

    if (blow->dealt != RIC_CERTAIN) {
        (void)printf(", %.2f%% of the time", 100 * ric_probability(blow->dealt));
    }

    (void)putchar('\n');
    print_preview(blow->odds);
}

void print_forecast(const scene_forecast *answer)
{
    const ric_forecast *odds = &answer->odds;
    ric_world_info info = ric_world_describe(answer->world);

    (void)printf("%s uses %s as %s starts; %s%s\n", ric_forecast_unit(answer, answer->unit),
                 ric_id_text(info.pack, RIC_KIND_TECHNIQUE, answer->order.technique),
                 ric_id_text(info.pack, RIC_KIND_SCENE, info.scene), odds->exact ? "exact" : "from a sample",
                 odds->cut_short ? ", with more blows or units than are listed" : "");

    for (uint32_t i = 0; i < odds->blow_count; i++) {
        print_blow(answer, &odds->blows[i]);
    }

    if (odds->unit_count == 0) {
        (void)puts("\nNo one's health changes.");
        return;
    }

    (void)printf("\n%-18s  %7s  %11s  %9s\n", "In all", "felled", "mean health", "most lost");

    for (const ric_unit_forecast *unit = odds->units; unit < odds->units + odds->unit_count; unit++) {
        print_chance(ric_forecast_unit(answer, unit->unit), unit->felled);
        (void)printf("  %+11.2f  %9d\n", (double)unit->health / RIC_ONE, (int)unit->most_lost);
    }
}
