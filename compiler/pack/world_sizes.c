/* Sizes for a game that keeps its world in static memory. They are measured from the runtime, whose size grows evenly
   with units, squares and triggers, and are rounded up to cover its padding on any platform. */
#include "pack/pack.h"
#include "ricasso/world.h"

enum {
    PADDING = 16,
    ROUNDING = 256
};

/* The smallest world, with so much added. */
static size_t size_with(const compiler *c, uint16_t units, uint16_t squares, uint32_t queue)
{
    ric_world_desc desc = {.width = (uint16_t)(1 + squares), .height = 1, .extra_units = units, .max_queued = queue};

    return ric_world_size(&c->pack, &desc);
}

static size_t round_up(size_t size, size_t multiple)
{
    return (size + multiple - 1) / multiple * multiple;
}

static void add_size(compiler *c, const char *name, size_t size)
{
    ric_add_constant(c, "the memory of a world", ric_arena_format(c->memory, "%s", name), (uint32_t)size, (place){0});
}

void ric_add_world_sizes(compiler *c)
{
    if (ric_count(&c->pack, RIC_KIND_CREATURE) == 0 && ric_count(&c->pack, RIC_KIND_SCENE) == 0) {
        return;
    }

    size_t base = size_with(c, 0, 0, 0);
    size_t per_unit = round_up((size_with(c, 2, 0, 0) - base) / 2, PADDING) + PADDING;
    size_t per_square = (size_with(c, 0, 4, 0) - base) / 4;
    size_t per_trigger = size_with(c, 0, 0, 2) - size_with(c, 0, 0, 1) + 1;
    size_t largest = 0;

    FOR_EACH_DEFINITION (one, c, &ric_scene_kind) {
        const ric_scene_row *scene = &RIC_ROWS(&c->pack, scenes)[one->number];
        size_t size = scene->placements.count * per_unit + scene->triggers.count * per_trigger +
                      (size_t)scene->width * scene->height * per_square;
        largest = size > largest ? size : largest;
    }

    add_size(c, "WORLD_SIZE", round_up(base + largest, ROUNDING) + ROUNDING);
    add_size(c, "WORLD_SIZE_PER_UNIT", per_unit);
    add_size(c, "WORLD_SIZE_PER_SQUARE", per_square);
}
