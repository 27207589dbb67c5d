/* What the page needs to rewrite a scene's map: where the scene is written, its rows, and a glyph for each terrain. */
#include "analysis/play/captions.h"
#include "analysis/report/scope.h"
#include "call.h"
#include "expand/world.h"

static void write_brush(studio_call *call, const definition *terrain, const char *glyph)
{
    buffer traits = {.memory = call->memory};

    ric_caption_terrain(&traits, &call->c->pack, (ric_id)terrain->number);
    ric_json_object(&call->json, NULL);
    ric_write_identity(&call->json, call->c, terrain);
    ric_json_text(&call->json, "glyph", glyph);
    ric_json_bool(&call->json, "solid", integer_of(FIELD(terrain->value, terrain, solid)) != 0);
    ric_json_bool(&call->json, "isPlain", traits.count == 0 && !HAS_FIELD(terrain->value, terrain, effects));
    ric_json_end_object(&call->json);
}

/* The last word on a scene is its last patch's. */
static place place_of_last_draft(const definition *scene)
{
    const draft *last = scene->drafts;

    while (last->next != NULL) {
        last = last->next;
    }

    return last->label->at;
}

STUDIO_CALL(layout)
{
    const definition *scene = NULL;
    const char *fault = request_definition(call, "scene", &ric_scene_kind, &scene);

    if (fault != NULL) {
        return fault;
    }

    map_spelling spelled = ric_spell_map(call->c, scene);

    ric_json_object(&call->json, NULL);
    write_place(&call->json, "at", place_of_last_draft(scene));
    ric_json_array(&call->json, "rows");

    for (size_t y = 0; y < spelled.rows.count; y++) {
        ric_json_text(&call->json, NULL, spelled.rows.items[y]);
    }

    ric_json_end_array(&call->json);
    ric_json_bool(&call->json, "hasSize", HAS_FIELD(scene->value, scene, size));
    ric_json_array(&call->json, "brushes");

    FOR_EACH_DEFINITION (terrain, call->c, &ric_terrain_kind) {
        if (spelled.glyphs[terrain->number] != NULL) {
            write_brush(call, terrain, spelled.glyphs[terrain->number]);
        }
    }

    ric_json_end_array(&call->json);
    ric_json_end_object(&call->json);
    return NULL;
}
