/* Asks the world what the acting unit can do, to whom and where. */
#include "analysis/play/aiming.h"
#include "view.h"

static int16_t held_to(int value, int least, int most)
{
    return (int16_t)(value < least ? least : value > most ? most : value);
}

ric_square nearest_square(const ric_world *world, ric_unit unit, ric_square to)
{
    ric_unit_info info = ric_unit_describe(world, unit);

    return (ric_square){held_to(to.x, info.at.x, info.at.x + info.size - 1),
                        held_to(to.y, info.at.y, info.at.y + info.size - 1)};
}

/* It goes after those that are as near. */
static void add_target(view *shown, ric_square from, ric_square target)
{
    PUSH(shown->play->memory, &shown->targets, target);

    ric_square *squares = shown->targets.items;
    size_t place = shown->targets.count - 1;

    for (; place > 0 && ric_distance_squared(from, squares[place - 1]) > ric_distance_squared(from, target); place--) {
        squares[place] = squares[place - 1];
    }

    squares[place] = target;
}

static void find_target_units(view *shown, ric_id technique, ric_square from)
{
    game *play = shown->play;
    uint32_t room = ric_world_describe(play->world).last_unit;
    ric_unit *units = ric_arena_resize(play->memory, NULL, room * sizeof *units);
    uint32_t count = ric_unit_targets(play->world, acting_unit(play), technique, units, room);

    for (uint32_t i = 0; i < count; i++) {
        add_target(shown, from, nearest_square(play->world, units[i], from));
    }

    ric_arena_resize(play->memory, units, 0);
}

static void find_target_squares(view *shown, ric_id technique, ric_square from)
{
    game *play = shown->play;

    for (int y = from.y - TERRAIN_RADIUS; y <= from.y + TERRAIN_RADIUS; y++) {
        for (int x = from.x - TERRAIN_RADIUS; x <= from.x + TERRAIN_RADIUS; x++) {
            ric_order order = {.technique = technique, .square = {(int16_t)x, (int16_t)y}, .at_square = true};

            if (ric_unit_check(play->world, acting_unit(play), &order) == RIC_OK) {
                add_target(shown, from, order.square);
            }
        }
    }
}

/* Something that can be aimed anywhere is most often meant for the nearest enemy. */
static ric_square first_aim(const view *shown, ric_aim aim, ric_square from)
{
    const ric_world *world = shown->play->world;

    for (size_t i = 0; i < shown->targets.count; i++) {
        ric_unit_info target = ric_unit_describe(world, ric_world_unit_at(world, shown->targets.items[i]));
        bool is_enemy = target.alliance != shown->play->alliance && !target.neutral;

        if (aim == RIC_AIM_UNIT || shown->aims_at_terrain || is_enemy) {
            return shown->targets.items[i];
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
    shown->aims_at_terrain = false;
    shown->has_forecast = false;

    if (index >= shown->options.count || shown->options.items[index].refusal != RIC_OK ||
        shown->options.items[index].aim == RIC_AIM_NOTHING) {
        return;
    }

    const ric_option *picked = &shown->options.items[index];
    uint32_t squares = ric_unit_destinations(play->world, unit, picked->technique, NULL, 0);

    RESERVE(play->memory, &shown->destinations, squares);
    shown->destinations.count =
        ric_unit_destinations(play->world, unit, picked->technique, shown->destinations.items, squares);
    shown->aims_at_terrain = ric_aims_at_terrain(play->pack, picked->technique);

    if (shown->aims_at_terrain) {
        find_target_squares(shown, picked->technique, from);
    } else {
        find_target_units(shown, picked->technique, from);
    }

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
    shown->aims_at_terrain = false;
    shown->targets.count = 0;
    shown->destinations.count = 0;

    for (ric_unit unit = 1; unit <= ric_world_describe(world).last_unit; unit++) {
        if (ric_unit_describe(world, unit).on_stage) {
            PUSH(shown->play->memory, &shown->targets, ric_unit_describe(world, unit).at);
        }
    }
}

static bool is_under_cursor(const view *shown, ric_square target)
{
    ric_unit unit = shown->aims_at_terrain ? 0 : ric_world_unit_at(shown->play->world, shown->cursor);

    return unit != 0 ? unit == ric_world_unit_at(shown->play->world, target)
                     : ric_distance_squared(target, shown->cursor) == 0;
}

void cycle_target(view *shown, bool forward)
{
    size_t count = shown->targets.count;
    size_t next = 0;

    for (size_t i = 0; i < count; i++) {
        if (is_under_cursor(shown, shown->targets.items[i])) {
            next = (i + (forward ? 1 : count - 1)) % count;
        }
    }

    if (count > 0) {
        shown->cursor = shown->targets.items[next];
    }
}

ric_order order_at_cursor(const view *shown)
{
    ric_id technique = shown->options.items[shown->chosen].technique;

    return ric_aim_at(shown->play->world, acting_unit(shown->play), technique, shown->cursor);
}

const ric_forecast *forecast_at_cursor(view *shown)
{
    if (!shown->has_forecast) {
        ric_order order = order_at_cursor(shown);

        shown->refusal =
            ric_unit_forecast_order(shown->play->world, acting_unit(shown->play), &order, 0, &shown->forecast);
        shown->has_forecast = true;
    }

    return shown->refusal == RIC_OK ? &shown->forecast : NULL;
}
