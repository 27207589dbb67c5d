#include "analysis/play/captions.h"

#include "analysis/play/narrate.h"
#include "keys/keys.h"
#include "ricasso/definition.h"

static buffer *next_item(buffer *out)
{
    ric_buffer_add(out, out->count > 0 ? ", " : "");
    return out;
}

void ric_caption_name(buffer *out, const ric_pack *pack, ric_kind of, ric_id id)
{
    if (id != 0) {
        ric_add_display_name(next_item(out), pack, of, id);
    }
}

void ric_caption_statuses(buffer *out, const ric_world *world, ric_unit unit)
{
    uint32_t count = ric_unit_statuses(world, unit, NULL, 0);
    ric_status_info *held = ric_arena_resize(out->memory, NULL, (count + 1) * sizeof *held);

    ric_unit_statuses(world, unit, held, count);

    for (uint32_t i = 0; i < count; i++) {
        ric_caption_name(out, ric_world_describe(world).pack, RIC_KIND_STATUS, held[i].status);

        if (held[i].stacks > 1) {
            ric_buffer_format(out, " x%u", (unsigned)held[i].stacks);
        }
    }

    ric_arena_resize(out->memory, held, 0);
}

void ric_add_attribute_value(buffer *out, const ric_world *world, ric_unit unit, ric_id attribute)
{
    int32_t most = ric_unit_attribute_bounds(world, unit, attribute).most;

    ric_buffer_format(out, "%d", (int)ric_unit_attribute(world, unit, attribute));

    if (most != INT32_MAX) {
        ric_buffer_format(out, "/%d", (int)most);
    }
}

static void add_attribute(buffer *out, const ric_world *world, ric_unit unit, ric_id attribute)
{
    ric_caption_name(out, ric_world_describe(world).pack, RIC_KIND_ATTRIBUTE, attribute);
    ric_buffer_add(out, " ");
    ric_add_attribute_value(out, world, unit, attribute);
}

void ric_caption_attributes(buffer *out, const ric_world *world, ric_unit unit)
{
    const ric_pack *pack = ric_world_describe(world).pack;
    ric_id creature = ric_unit_describe(world, unit).creature;
    uint32_t count = ric_count(pack, RIC_KIND_ATTRIBUTE);
    ric_id *own = ric_arena_resize(out->memory, NULL, (count + 1) * sizeof *own);
    uint32_t own_count = ric_definition_ids(pack, RIC_KIND_CREATURE, creature, RIC_KIND_ATTRIBUTE, own, count);

    for (uint32_t i = 0; i < own_count; i++) {
        add_attribute(out, world, unit, own[i]);
    }

    for (uint32_t attribute = 1; attribute <= count; attribute++) {
        bool is_news = ric_unit_attribute(world, unit, (ric_id)attribute) != 0;

        for (uint32_t i = 0; is_news && i < own_count; i++) {
            is_news = own[i] != attribute;
        }

        if (is_news) {
            add_attribute(out, world, unit, (ric_id)attribute);
        }
    }

    ric_arena_resize(out->memory, own, 0);
}

void ric_caption_equipment(buffer *out, const ric_world *world, ric_unit unit)
{
    const ric_pack *pack = ric_world_describe(world).pack;
    const ric_fighter *fighter = ric_unit_read_fighter(world, unit);

    ric_caption_name(out, pack, RIC_KIND_WEAPON, fighter->weapon);

    for (const ric_worn *worn = fighter->armor; worn < fighter->armor + fighter->armor_count; worn++) {
        uint32_t durability = ric_armor_describe(pack, worn->armor).durability;
        uint32_t left = worn->spent < durability ? durability - worn->spent : 0;

        ric_caption_name(out, pack, RIC_KIND_ARMOR, worn->armor);

        if (durability > 0) {
            ric_buffer_format(out, " %u/%u", (unsigned)left, (unsigned)durability);
        }
    }
}

void ric_caption_cover(buffer *out, const ric_factor *shares)
{
    const char *label = "cover hides ";

    for (int height = 0; height < RIC_HEIGHT_COUNT; height++) {
        if (shares[height] > 0) {
            ric_buffer_format(next_item(out), "%s%s %g%%", label, ric_word(ric_height_words, (uint32_t)height),
                              100.0 * shares[height] / RIC_ONE);
            label = "";
        }
    }
}

void ric_caption_terrain(buffer *out, const ric_pack *pack, ric_id terrain)
{
    ric_terrain_info info = ric_terrain_describe(pack, terrain);

    if (info.solid) {
        ric_buffer_add(next_item(out), "solid");
    }

    if (info.opaque != info.solid) {
        ric_buffer_add(next_item(out), info.opaque ? "blocks sight" : "see-through");
    }

    if (info.cost > 1) {
        ric_buffer_format(next_item(out), "cost %u", (unsigned)info.cost);
    }

    if (info.avoid > 0) {
        ric_buffer_format(next_item(out), "avoid %u", (unsigned)info.avoid);
    }

    if (info.elevation != 0) {
        ric_buffer_format(next_item(out), "elevation %d", (int)info.elevation);
    }

    ric_caption_cover(out, info.cover);
}
