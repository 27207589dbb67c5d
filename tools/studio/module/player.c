#include "player.h"

#include "analysis/names.h"
#include "base/ascii.h"
#include "keys/event_facts.h"

#include <stdlib.h>
#include <string.h>

#define BY_BEHAVIOR "*"

const char *spell_unit(arena *memory, const ric_world *world, ric_unit unit)
{
    return ric_unit_describe(world, unit).name != 0 ? ric_unit_id_text(world, unit)
                                                    : ric_arena_format(memory, "%u", (unsigned)unit);
}

ric_unit read_unit(const ric_world *world, const char *text)
{
    ric_world_info info = ric_world_describe(world);
    unsigned long number = strtoul(text, NULL, 10);

    if (is_digit(text[0])) {
        return number <= info.last_unit ? (ric_unit)number : 0;
    }

    return ric_world_find_unit(world, ric_find(info.pack, RIC_KIND_UNIT_NAME, text));
}

const char *spell_order(arena *memory, const ric_world *world, ric_unit unit, const ric_order *order)
{
    const char *technique = ric_id_text(ric_world_describe(world).pack, RIC_KIND_TECHNIQUE, order->technique);
    const char *aim = order->target != 0 ? spell_unit(memory, world, order->target) : "";

    if (order->at_square) {
        aim = ric_arena_format(memory, "%d,%d", order->square.x, order->square.y);
    }

    char *text =
        JOIN(memory, ':', spell_unit(memory, world, unit), technique, aim, ric_word(ric_compass_words, order->facing));

    for (size_t length = strlen(text); text[length - 1] == ':'; length--) {
        text[length - 1] = '\0';
    }

    return text;
}

static const char *take_field(arena *memory, const char **rest)
{
    size_t length = strcspn(*rest, ":");
    const char *field = ric_arena_format(memory, "%.*s", (int)length, *rest);

    *rest += length + ((*rest)[length] == ':');
    return field;
}

static int16_t read_coordinate(const char *text)
{
    unsigned long number = strtoul(text, NULL, 10);

    return (int16_t)(number < RIC_MAX_MAP_SIDE ? number : RIC_MAX_MAP_SIDE);
}

static ric_error read_aim(const ric_world *world, const char *text, ric_order *order)
{
    const char *comma = strchr(text, ',');

    if (comma != NULL) {
        order->square = (ric_square){read_coordinate(text), read_coordinate(comma + 1)};
        order->at_square = true;
        return RIC_OK;
    }

    order->target = read_unit(world, text);
    return order->target != 0 || *text == '\0' ? RIC_OK : RIC_ERROR_BAD_UNIT;
}

ric_error read_order(arena *memory, const ric_world *world, const char *text, ric_unit *unit, ric_order *order)
{
    *unit = read_unit(world, take_field(memory, &text));

    const char *technique = take_field(memory, &text);
    const char *aim = take_field(memory, &text);

    *order = (ric_order){.technique = ric_find(ric_world_describe(world).pack, RIC_KIND_TECHNIQUE, technique)};
    order->facing = (uint8_t)ric_meaning_of_word(ric_compass_words, text);

    if (*unit == 0) {
        return RIC_ERROR_BAD_UNIT;
    }

    if (order->technique == 0 && *technique != '\0' && strcmp(technique, BY_BEHAVIOR) != 0) {
        return RIC_ERROR_BAD_ID;
    }

    return read_aim(world, aim, order);
}

/* Returns null, or why the order was not given. */
static const char *give_order(const player *self, ric_world *world, const char *text)
{
    ric_unit unit = 0;
    ric_order order;
    ric_error error = read_order(self->memory, world, text, &unit, &order);

    if (error == RIC_OK && !ric_unit_is_awaited(world, unit)) {
        return "that unit is not the one to act";
    }

    if (error == RIC_OK) {
        bool is_released = strstr(text, ":" BY_BEHAVIOR) != NULL;

        error = is_released ? ric_unit_set_controlled(world, unit, false) : ric_unit_order(world, unit, &order);
    }

    return error == RIC_OK ? NULL : ric_error_text(error);
}

/* This takes in those who have joined the team, and takes back those who were left to their behaviors. */
static void take_control(const player *self, ric_world *world)
{
    for (ric_unit unit = 1; unit <= ric_world_describe(world).last_unit; unit++) {
        (void)ric_unit_set_controlled(world, unit, ric_unit_describe(world, unit).team == self->team);
    }
}

bool steer_by_orders(void *context, ric_world *world, const ric_step *step)
{
    player *self = context;
    const char *next = self->orders[self->given];

    if (step->status != RIC_STEP_ORDER) {
        take_control(self, world);
        return true;
    }

    self->refusal = next != NULL ? give_order(self, world, next) : NULL;

    if (next == NULL || self->refusal != NULL) {
        self->asked = step->unit;
        return false;
    }

    self->given++;
    return true;
}
