#include "analysis/report/setting.h"

#include "analysis/play/captions.h"
#include "keys/keys.h"

enum {
    BYTES_PER_SCENE = 400,
    BYTES_PER_RUN = 10,
    BYTES_PER_NAME = 300 /* of an area, or a unit's first frame */
};

static const ric_world *lay_out(setting_writer *setting, const definition *scene)
{
    compiler *c = setting->c;
    ric_world_desc desc = {.scene = (ric_id)scene->number};
    size_t size = ric_world_size(&c->pack, &desc);
    ric_world *world = (ric_world *)RESERVE(setting->json->out->memory, &setting->opening, size);

    return ric_world_init(&c->pack, world, size, &desc) == RIC_OK ? world : NULL;
}

static void find_runs(setting_writer *setting, const ric_world *world)
{
    ric_grid grid = ric_world_describe(world).grid;

    setting->runs.count = 0;

    for (int y = 0; y < grid.height; y++) {
        for (int x = 0; x < grid.width; x++) {
            ric_id terrain = ric_world_terrain(world, (ric_square){(int16_t)x, (int16_t)y});

            if (setting->runs.count == 0 || setting->runs.items[setting->runs.count - 2] != terrain) {
                PUSH(setting->json->out->memory, &setting->runs, terrain);
                PUSH(setting->json->out->memory, &setting->runs, 0);
            }

            setting->runs.items[setting->runs.count - 1]++;
        }
    }
}

static void write_map(setting_writer *setting, const ric_world *world)
{
    ric_json_integer(setting->json, "width", ric_world_describe(world).grid.width);
    ric_json_integer(setting->json, "height", ric_world_describe(world).grid.height);
    ric_json_array(setting->json, "runs");

    for (size_t i = 0; i < setting->runs.count; i += 2) {
        setting->terrain_is_used[setting->runs.items[i]] = true;
        ric_json_integer(setting->json, NULL, setting->runs.items[i]);
        ric_json_integer(setting->json, NULL, setting->runs.items[i + 1]);
    }

    ric_json_end_array(setting->json);
}

static void write_areas(setting_writer *setting, const definition *scene, const ric_world *world)
{
    json_writer *json = setting->json;

    ric_json_array(json, "areas");

    FOR_EACH_ITEM (area, FIELD(scene->value, scene, areas)) {
        ric_rect squares;

        if (FIELD(area, area, from) != NULL && ric_world_area(world, (ric_id)area->index->target->number, &squares)) {
            ric_json_object(json, NULL);
            ric_json_text(json, "id", label_of(area)->text);
            ric_json_integer(json, "x", squares.from.x);
            ric_json_integer(json, "y", squares.from.y);
            ric_json_integer(json, "width", squares.to.x - squares.from.x + 1);
            ric_json_integer(json, "height", squares.to.y - squares.from.y + 1);
            ric_json_end_object(json);
        }
    }

    ric_json_end_array(json);
}

bool ric_start_setting(setting_writer *setting, const definition *scene, size_t room)
{
    const ric_world *world = lay_out(setting, scene);

    if (world == NULL) {
        return false;
    }

    find_runs(setting, world);

    size_t names = count_of(FIELD(scene->value, scene, areas)) + (size_t)ric_world_describe(world).last_unit;

    if (BYTES_PER_SCENE + setting->runs.count / 2 * BYTES_PER_RUN + names * BYTES_PER_NAME > room) {
        return false;
    }

    ric_json_object(setting->json, NULL);
    ric_write_identity(setting->json, setting->c, scene);
    write_map(setting, world);
    write_areas(setting, scene, world);
    return true;
}

void ric_write_terrain(const setting_writer *setting)
{
    compiler *c = setting->c;
    json_writer *json = setting->json;

    ric_json_object(json, "terrain");

    FOR_EACH_DEFINITION (terrain, c, &ric_terrain_kind) {
        if (setting->terrain_is_used[terrain->number]) {
            ric_json_object(json, ric_arena_format(c->memory, "%u", (unsigned)terrain->number));
            ric_write_identity(json, c, terrain);
            ric_json_text(json, "glyph", ric_glyph(&c->pack, RIC_KIND_TERRAIN, (ric_id)terrain->number));
            ric_json_integer(json, "solid", integer_of(FIELD(terrain->value, terrain, solid)));

            ric_buffer_clear(&c->scratch);
            ric_caption_terrain(&c->scratch, &c->pack, (ric_id)terrain->number);
            ric_json_text(json, "traits", ric_buffer_text(&c->scratch));
            ric_json_end_object(json);
        }
    }

    ric_json_end_object(json);
}
