/* Sizes for a game that keeps its world in static memory. They are measured from the runtime, and are rounded up to
   cover its padding on any platform. */
#include "pack/pack.h"
#include "world/rehearsal.h"

enum {
    PADDING = 16,
    ROUNDING = 256,
    ROOM_FOR_POINTERS = 1536
};

/* These two hold pointers. A fixed room stands for them, so that a compiler of 32 bits writes the same sizes. */
#define SIZE_WITH_POINTERS (sizeof(ric_world) + sizeof(ric_rehearsal))

_Static_assert(SIZE_WITH_POINTERS <= ROOM_FOR_POINTERS, "a world's head has outgrown its room");

static size_t size_with(const ric_pack *pack, ric_id scene, uint32_t units)
{
    ric_world_desc desc = {.scene = scene, .extra_units = (uint16_t)units, .width = scene == 0, .height = scene == 0};

    return ric_world_size(pack, &desc);
}

/* Each further unit costs more than the last, up to a crowd. */
static size_t most_for_a_unit(const ric_pack *pack, ric_id scene)
{
    uint32_t room = RIC_MAX_UNITS - RIC_ROWS(pack, scenes)[scene].placements.count;
    uint32_t crowd = room < RIC_CROWD ? room : RIC_CROWD;

    return crowd > 0 ? size_with(pack, scene, crowd) - size_with(pack, scene, crowd - 1) : 0;
}

static size_t most_for_a_square(const ric_pack *pack)
{
    ric_world_desc strip = {.width = RIC_MAX_MAP_SIDE, .height = 1};

    return (ric_world_size(pack, &strip) - size_with(pack, 0, 0)) / (RIC_MAX_MAP_SIDE - 1) + 1;
}

/* Every unit has room for the largest body, which the runtime would look for again at each scene. */
static ric_pack with_only_largest_body(ric_pack pack)
{
    const ric_body_row *bodies = RIC_ROWS(&pack, bodies);
    uint32_t largest = 1;

    for (uint32_t body = 2; body <= pack.counts[RIC_KIND_BODY]; body++) {
        largest = bodies[body].parts.count > bodies[largest].parts.count ? body : largest;
    }

    pack.tables[RIC_TABLE_bodies] = &bodies[largest - 1];
    pack.counts[RIC_KIND_BODY] = pack.counts[RIC_KIND_BODY] > 0;
    return pack;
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

    const ric_pack pack = with_only_largest_body(c->pack);
    size_t largest = 0;
    size_t per_unit = 0;

    for (uint32_t scene = 0; scene <= ric_count(&c->pack, RIC_KIND_SCENE); scene++) {
        size_t size = size_with(&pack, (ric_id)scene, 0) + RIC_ROWS(&c->pack, scenes)[scene].placements.count * PADDING;
        size_t for_a_unit = most_for_a_unit(&pack, (ric_id)scene);

        largest = size > largest ? size : largest;
        per_unit = for_a_unit > per_unit ? for_a_unit : per_unit;
    }

    add_size(c, "WORLD_SIZE", round_up(largest + (ROOM_FOR_POINTERS - SIZE_WITH_POINTERS), ROUNDING) + ROUNDING);
    add_size(c, "WORLD_SIZE_PER_UNIT", round_up(per_unit, PADDING) + 4 * PADDING);
    add_size(c, "WORLD_SIZE_PER_SQUARE", most_for_a_square(&pack));
}
