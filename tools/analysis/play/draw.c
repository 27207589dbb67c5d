#include "analysis/play/draw.h"

#include "analysis/play/narrate.h"
#include "base/escape.h"
#include "keys/keys.h"

enum {
    STATUSES_SHOWN = 32
};

static const char *glyph_or(const ric_pack *pack, ric_kind of, ric_id id, const char *otherwise)
{
    const char *glyph = ric_glyph(pack, of, id);

    return *glyph != '\0' ? glyph : otherwise;
}

static const char *glyph_of_unit(const ric_world *world, ric_unit unit)
{
    const char *glyph = ric_unit_glyph(world, unit);

    return *glyph != '\0' ? glyph : "@";
}

static const char *glyph_at(const ric_world *world, const ric_world_info *info, ric_square square)
{
    if (ric_grid_is_free(&info->grid, square)) {
        return glyph_or(info->pack, RIC_KIND_TERRAIN, ric_world_terrain(world, square), ".");
    }

    ric_unit unit = ric_world_unit_at(world, square);

    return unit != 0 ? glyph_of_unit(world, unit)
                     : glyph_or(info->pack, RIC_KIND_TERRAIN, ric_world_terrain(world, square), "#");
}

static void describe_unit(buffer *line, ric_world *world, ric_unit unit)
{
    const ric_pack *pack = ric_world_describe(world).pack;
    const ric_fighter *fighter = ric_unit_fighter(world, unit);
    ric_unit_info info = ric_unit_describe(world, unit);
    ric_status_info statuses[STATUSES_SHOWN];
    uint32_t status_count = ric_unit_statuses(world, unit, statuses, STATUSES_SHOWN);

    ric_buffer_format(line, "    %s  ", glyph_of_unit(world, unit));
    ric_add_unit_name(line, world, unit);
    ric_buffer_format(line, " at (%d, %d)", info.at.x, info.at.y);

    if (info.facing != RIC_DIRECTION_NONE) {
        ric_buffer_format(line, ", facing %s", ric_word(ric_compass_words, info.facing));
    }

    if (fighter->max_health > 0) {
        ric_buffer_format(line, ", health %d/%d", (int)fighter->health, (int)fighter->max_health);
    }

    if (info.state != 0) {
        ric_buffer_add(line, ", ");
        ric_add_display_name(line, pack, RIC_KIND_STATE, info.state);
    }

    for (uint32_t i = 0; i < status_count && i < STATUSES_SHOWN; i++) {
        ric_buffer_add(line, ", ");
        ric_add_display_name(line, pack, RIC_KIND_STATUS, statuses[i].status);

        if (statuses[i].stacks > 1) {
            ric_buffer_format(line, " x%d", statuses[i].stacks);
        }
    }
}

void ric_draw_world(buffer *out, ric_world *world)
{
    ric_world_info info = ric_world_describe(world);
    buffer line = {.memory = out->memory};
    ric_square square;

    for (square.y = 0; square.y < info.grid.height; square.y++) {
        ric_buffer_add(out, "    ");

        for (square.x = 0; square.x < info.grid.width; square.x++) {
            ric_buffer_visible(out, glyph_at(world, &info, square));
        }

        ric_buffer_add(out, "\n");
    }

    for (ric_unit unit = 1; unit <= info.last_unit; unit++) {
        if (ric_unit_describe(world, unit).on_stage) {
            ric_buffer_clear(&line);
            describe_unit(&line, world, unit);
            ric_buffer_visible(out, ric_buffer_text(&line));
            ric_buffer_add(out, "\n");
        }
    }

    ric_arena_resize(out->memory, line.items, 0);
}
