#include "analysis/odds/gaps.h"

#include "expand/body.h"
#include "hit/fighter_state.h"

#include <stdlib.h>
#include <string.h>

ric_preview ric_preview_from(const odds_query *query, ric_angle angle)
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

    return ric_obstacle_at(pack, query->wearer, number, surface, 0, 0).covered;
}

void ric_find_open_parts(const odds_query *query, ric_angle angle, ric_chance chances[RIC_MAX_PARTS + 1])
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

void ric_list_openings(const odds_query *query, ric_angle angle, opening_list *list)
{
    const anatomy *shape = ric_anatomy_of(query->body);
    ric_chance chances[RIC_MAX_PARTS + 1];

    ric_find_open_parts(query, angle, chances);
    list->count = 0;

    for (uint32_t i = 0; i < shape->plan_count; i++) {
        add_openings(query, &shape->plans[i], chances, list);
    }

    qsort(list->items, list->count, sizeof *list->items, compare_openings);
}

uint32_t ric_pieces_in_the_way(const ric_pack *pack, const ric_fighter *wearer, ric_id part, ric_angle angle)
{
    ric_result probe = {.part = part, .surface = (uint8_t)ric_surface_struck(pack, wearer->body, part, angle)};
    uint32_t pieces = 0;

    (void)ric_pierce_armor(pack, wearer, 0, 0, &probe);

    for (uint32_t i = 0; i < probe.layer_count; i++) {
        pieces |= (uint32_t)(probe.layers[i].cover == RIC_COVER_MET) << i;
    }

    return pieces;
}
