/* Asks the world what the acting unit can do, to whom and where. */
#include "view.h"

static uint32_t distance_to(const view *shown, ric_square from, ric_unit unit)
{
    return ric_distance_squared(from, ric_unit_describe(shown->play->world, unit).at);
}

static void sort_targets(view *shown, ric_square from)
{
    ric_unit *units = shown->targets.items;

    for (size_t i = 1; i < shown->targets.count; i++) {
        ric_unit unit = units[i];
        uint32_t distance = distance_to(shown, from, unit);
        size_t place = i;

        for (; place > 0 && distance_to(shown, from, units[place - 1]) > distance; place--) {
            units[place] = units[place - 1];
        }

        units[place] = unit;
    }
}

/* Something that can be aimed anywhere is most often meant for the nearest enemy. */
static ric_square first_aim(const view *shown, ric_aim aim, ric_square from)
{
    for (size_t i = 0; i < shown->targets.count; i++) {
        ric_unit_info target = ric_unit_describe(shown->play->world, shown->targets.items[i]);

        if (aim == RIC_AIM_UNIT || target.alliance != shown->play->alliance) {
            return target.at;
        }
    }

    return from;
}

void choose_option(view *shown, size_t index)
{
    game *play = shown->play;
    ric_unit unit = acting_unit(play);
    ric_square from = ric_unit_describe(play->world, unit).at;

    shown->chosen = index;
    shown->cursor = from;
    shown->targets.count = 0;
    shown->destinations.count = 0;

    if (index >= shown->options.count || shown->options.items[index].refusal != RIC_OK) {
        return;
    }

    const ric_option *picked = &shown->options.items[index];
    uint32_t targets = ric_world_describe(play->world).last_unit;
    uint32_t squares = ric_unit_destinations(play->world, unit, picked->technique, NULL, 0);

    if (picked->aim == RIC_AIM_NOTHING) {
        return;
    }

    RESERVE(play->memory, &shown->targets, targets);
    RESERVE(play->memory, &shown->destinations, squares);
    shown->targets.count = ric_unit_targets(play->world, unit, picked->technique, shown->targets.items, targets);
    shown->destinations.count =
        ric_unit_destinations(play->world, unit, picked->technique, shown->destinations.items, squares);
    sort_targets(shown, from);
    shown->cursor = first_aim(shown, picked->aim, from);
}

void list_options(view *shown)
{
    game *play = shown->play;
    ric_id last_chosen = shown->chosen < shown->options.count ? shown->options.items[shown->chosen].technique : 0;
    uint32_t count = ric_unit_options(play->world, acting_unit(play), NULL, 0);
    ric_option *known = ric_arena_resize(play->memory, NULL, (count + 1) * sizeof *known);
    size_t chosen = 0;

    ric_unit_options(play->world, acting_unit(play), known, count);
    shown->options.count = 0;

    for (uint32_t i = 0; i < count; i++) {
        if (known[i].refusal == RIC_OK) {
            chosen = known[i].technique == last_chosen ? shown->options.count : chosen;
            PUSH(play->memory, &shown->options, known[i]);
        }
    }

    for (uint32_t i = 0; i < count; i++) {
        if (known[i].refusal != RIC_OK) {
            PUSH(play->memory, &shown->options, known[i]);
        }
    }

    ric_arena_resize(play->memory, known, 0);
    shown->mode = MODE_MENU;
    choose_option(shown, chosen);
}

void start_looking(view *shown)
{
    const ric_world *world = shown->play->world;

    shown->mode = MODE_LOOK;
    shown->targets.count = 0;
    shown->destinations.count = 0;

    for (ric_unit unit = 1; unit <= ric_world_describe(world).last_unit; unit++) {
        if (ric_unit_describe(world, unit).on_stage) {
            PUSH(shown->play->memory, &shown->targets, unit);
        }
    }
}

void cycle_target(view *shown, bool forward)
{
    ric_unit current = ric_world_unit_at(shown->play->world, shown->cursor);
    size_t count = shown->targets.count;
    size_t next = 0;

    for (size_t i = 0; i < count; i++) {
        if (shown->targets.items[i] == current) {
            next = (i + (forward ? 1 : count - 1)) % count;
        }
    }

    if (count > 0) {
        shown->cursor = ric_unit_describe(shown->play->world, shown->targets.items[next]).at;
    }
}

ric_order order_at_cursor(const view *shown)
{
    const ric_option *picked = &shown->options.items[shown->chosen];
    ric_order order = {.technique = picked->technique};

    if (picked->aim != RIC_AIM_NOTHING) {
        order.target = ric_world_unit_at(shown->play->world, shown->cursor);
        order.square = shown->cursor;
        order.at_square = order.target == 0;
    }

    /* Someone who is no fit target may still stand where the player wants to go. */
    if (picked->aim == RIC_AIM_ANYWHERE &&
        ric_unit_check(shown->play->world, acting_unit(shown->play), &order) == RIC_ERROR_WRONG_TARGET) {
        order.target = 0;
        order.at_square = true;
    }

    return order;
}
