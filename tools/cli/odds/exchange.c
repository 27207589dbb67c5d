/* What --weapon and --armor add: the runtime's preview of the blow, and the gaps in the armor from each angle. */
#include "cli/odds/query.h"
#include "expand/body.h"
#include "hit/fighter_state.h"

#include <stdlib.h>
#include <string.h>

enum {
    LINE_WIDTH = 100,
    LIST_INDENT = 27
};

/* A part that the attack can reach and no armor covers, or all the copies of a tag if none of them is covered. */
typedef struct opening {
    const char *name;
    uint64_t chance;
} opening;

typedef struct opening_list {
    opening items[RIC_MAX_PARTS];
    size_t count;
} opening_list;

static ric_preview preview_from(const odds_query *query, ric_angle angle)
{
    ric_blow blow = query->blow;
    ric_preview preview = {0};

    blow.attack.angle = angle;
    (void)ric_preview_blow(&query->c->pack, &blow, query->wearer, &preview);
    return preview;
}

static bool is_covered(const odds_query *query, ric_id number, ric_angle angle)
{
    const ric_pack *pack = &query->c->pack;
    ric_surface surface = ric_surface_struck(pack, query->wearer->body, number, angle);

    return ric_obstacle_at(pack, query->wearer, number, surface, 0).covered;
}

/* The chance of each part that is open from the angle, without a hook; 0 for the rest. */
static void find_open_parts(const odds_query *query, ric_angle angle, ric_chance chances[RIC_MAX_PARTS + 1])
{
    ric_attack attack = {query->attack.technique, angle};

    (void)ric_hit_odds(&query->c->pack, &attack, &query->defender, chances, RIC_MAX_PARTS + 1);

    for (ric_id i = 1; i <= query->part_count; i++) {
        chances[i] = is_covered(query, i, angle) ? 0 : chances[i];
    }
}

static int compare_openings(const void *left_opening, const void *right_opening)
{
    const opening *left = left_opening;
    const opening *right = right_opening;

    if (left->chance != right->chance) {
        return left->chance < right->chance ? 1 : -1;
    }

    return strcmp(left->name, right->name);
}

static void add_openings(const odds_query *query, const part_plan *plan, const ric_chance *chances, opening_list *list)
{
    size_t first = list->count;
    uint64_t total = 0;

    for (uint32_t i = 0; i < plan->copy_count; i++) {
        ric_id copy = plan->copies[i];

        if (chances[copy] != 0) {
            list->items[list->count++] = (opening){ric_anatomy_of(query->body)->parts[copy].id->text, chances[copy]};
            total += chances[copy];
        }
    }

    if (list->count - first == plan->copy_count) {
        list->items[first] = (opening){plan->tag->text, total};
        list->count = first + 1;
    }
}

static void print_openings(const odds_query *query, ric_angle angle)
{
    const anatomy *shape = ric_anatomy_of(query->body);
    ric_chance chances[RIC_MAX_PARTS + 1];
    opening_list list = {0};
    size_t column = LIST_INDENT;

    find_open_parts(query, angle, chances);

    for (uint32_t i = 0; i < shape->plan_count; i++) {
        add_openings(query, &shape->plans[i], chances, &list);
    }

    qsort(list.items, list.count, sizeof *list.items, compare_openings);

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
    print_percent(probability(chance));
}

static void print_chance_line(const char *label, ric_chance chance)
{
    print_chance(label, chance);
    (void)putchar('\n');
}

static void print_preview(const odds_query *query)
{
    ric_preview preview = preview_from(query, query->attack.angle);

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
    print_percent(probability(preview_from(query, query->attack.angle).gap));
    (void)printf("  of blows that land%s\n", query->blow.hook != 0 ? ", hooks included" : "");
    (void)printf("\n%-18s  %7s  %s\n", "From each angle", "gap", "left open, likeliest first");

    for (int angle = RIC_ANGLE_FRONTAL; angle < RIC_ANGLE_COUNT; angle++) {
        print_chance(ric_word(ric_angle_words, (uint32_t)angle), preview_from(query, (ric_angle)angle).gap);
        print_openings(query, (ric_angle)angle);
    }
}

static void print_open_parts_as_json(const odds_query *query, ric_angle angle)
{
    ric_chance chances[RIC_MAX_PARTS + 1];
    int count = 0;

    find_open_parts(query, angle, chances);
    (void)printf("\"%s\": {\"gap\": %.17g, \"open\": [", ric_word(ric_angle_words, (uint32_t)angle),
                 probability(preview_from(query, angle).gap));

    for (ric_id i = 1; i <= query->part_count; i++) {
        if (chances[i] != 0) {
            (void)printf("%s\"%s\"", count++ > 0 ? ", " : "", ric_anatomy_of(query->body)->parts[i].id->text);
        }
    }

    (void)fputs("]}", stdout);
}

void print_exchange_as_json(const odds_query *query)
{
    ric_preview preview = preview_from(query, query->attack.angle);

    (void)printf(", \"gap\": %.17g, \"preview\": {", probability(preview.gap));
    (void)printf("\"missed\": %.17g, \"blocked\": %.17g, ", probability(preview.missed), probability(preview.blocked));
    (void)printf("\"no_target\": %.17g, \"hit\": %.17g, ", probability(preview.no_target), probability(preview.hit));
    (void)printf("\"wounds\": %.17g, \"disables\": %.17g, ", probability(preview.wounds),
                 probability(preview.disables));
    (void)printf("\"damage\": %.6f}, \"angles\": {", (double)preview.damage / RIC_ONE);

    for (int angle = RIC_ANGLE_FRONTAL; angle < RIC_ANGLE_COUNT; angle++) {
        (void)fputs(angle > RIC_ANGLE_FRONTAL ? ", " : "", stdout);
        print_open_parts_as_json(query, (ric_angle)angle);
    }

    (void)putchar('}');
}
