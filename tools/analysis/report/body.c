#include "analysis/report/body.h"

#include "expand/body.h"

/* The runtime's weights have more bits than a drawing needs. */
#define DROPPED_BITS 12

static void write_part(json_writer *json, const ric_pack *pack, const definition *body, ric_id number)
{
    const part_plan *plan = ric_anatomy_of(body)->parts[number].plan;
    ric_part_info part = ric_part(pack, (ric_id)body->number, number);

    ric_json_object(json, NULL);
    ric_json_text(json, "id", part.id_text);
    ric_json_text(json, "name", FIELD(plan->written, details, name) != NULL ? part.name : "");
    ric_json_text(json, "tag", plan->tag->text);
    ric_json_integer(json, "parent", part.parent);
    ric_json_text(json, "side", ric_word(ric_side_words, part.side));
    ric_json_text(json, "limb", ric_word(ric_limb_words, part.limb));
    ric_json_text(json, "facing", ric_word(ric_facing_words, plan->faces));
    ric_json_integer(json, "vital", part.vital);
    ric_json_integer(json, "organ", plan->is_organ);
    ric_json_end_object(json);
}

void ric_write_parts(json_writer *json, const ric_pack *pack, const definition *body)
{
    ric_json_array(json, "parts");

    for (ric_id number = 1; number <= ric_anatomy_of(body)->part_count; number++) {
        write_part(json, pack, body, number);
    }

    ric_json_end_array(json);
}

void ric_write_pose(json_writer *json, compiler *c, const definition *body, const definition *stance)
{
    const anatomy *shape = ric_anatomy_of(body);
    const exposure *exposed = ric_expand_exposure(c, stance, shape);
    const value *all_heights = FIELD(stance->value, stance, all_heights);

    ric_json_array(json, "weights");

    for (uint32_t part = 1; part <= shape->part_count; part++) {
        ric_json_integer(json, NULL, exposed->weights[part] >> DROPPED_BITS);
    }

    ric_json_end_array(json);
    ric_json_array(json, "heights");

    for (uint32_t part = 1; part <= shape->part_count; part++) {
        ric_json_integer(json, NULL, all_heights != NULL ? integer_of(all_heights) : exposed->heights[part]);
    }

    ric_json_end_array(json);
}
