#include "forecast.h"

#include "analysis/chance.h"
#include "analysis/odds/json.h"
#include "analysis/play/captions.h"
#include "analysis/play/display_names.h"

void write_unit_name(studio_call *call, const char *name, const ric_world *world, ric_unit unit)
{
    buffer text = {.memory = call->memory};

    ric_add_unit_name(&text, world, unit);
    ric_json_text(&call->json, name, ric_buffer_text(&text));
}

void write_square(json_writer *json, const char *name, ric_square square)
{
    ric_json_object(json, name);
    ric_json_integer(json, "x", square.x);
    ric_json_integer(json, "y", square.y);
    ric_json_end_object(json);
}

static void write_parts(studio_call *call, const ric_blow *blow, const ric_fighter *target)
{
    const ric_pack *pack = &call->c->pack;
    ric_chance chances[RIC_MAX_PARTS + 1] = {0};
    buffer name = {.memory = call->memory};

    ric_preview_parts(pack, blow, target, chances, LENGTH_OF(chances));

    for (ric_id part = 1; part <= target->part_count; part++) {
        ric_buffer_clear(&name);
        ric_add_part_name(&name, pack, target->body, part);
        ric_json_object(&call->json, NULL);
        ric_json_text(&call->json, "name", ric_buffer_text(&name));
        ric_json_chance(&call->json, "chance", chances[part]);
        ric_json_end_object(&call->json);
    }
}

static void write_blow(studio_call *call, const ric_world *world, const ric_blow_forecast *blow)
{
    const ric_fighter *target = ric_unit_read_fighter(world, blow->target);
    buffer cover = {.memory = call->memory};

    ric_caption_cover(&cover, blow->blow.hidden);
    ric_json_object(&call->json, NULL);
    write_unit_name(call, "attacker", world, blow->attacker);
    write_unit_name(call, "target", world, blow->target);
    ric_json_text(&call->json, "arc", ric_word(ric_arc_words, blow->arc));
    ric_json_text(&call->json, "cover", ric_buffer_text(&cover));
    ric_json_array(&call->json, "parts");

    if (target != NULL) {
        write_parts(call, &blow->blow, target);
    }

    ric_json_end_array(&call->json);
    ric_json_end_object(&call->json);
}

void write_forecast(studio_call *call, const scene_forecast *found)
{
    const ric_forecast *odds = &found->odds;
    buffer text = {.memory = call->memory};

    ric_write_forecast_json(&text, found);
    ric_json_literal(&call->json, "odds", ric_buffer_text(&text));
    write_square(&call->json, "from", ric_unit_describe(found->world, found->unit).at);
    write_square(&call->json, "to", odds->at);
    ric_json_chance(&call->json, "endsThere", odds->ends_there);
    ric_json_array(&call->json, "blows");

    for (uint32_t i = 0; i < odds->blow_count; i++) {
        write_blow(call, found->world, &odds->blows[i]);
    }

    ric_json_end_array(&call->json);
    ric_json_array(&call->json, "names");

    for (uint32_t i = 0; i < odds->unit_count; i++) {
        write_unit_name(call, NULL, found->world, odds->units[i].unit);
    }

    ric_json_end_array(&call->json);
}

STUDIO_CALL(forecast_at_start)
{
    scene_forecast *found = NEW(call->memory, scene_forecast);
    forecast_question asked = {request_text(call, "scene"), request_text(call, "unit"), request_text(call, "attack"),
                               request_text(call, "target")};
    const char *fault = ric_ask_forecast(call->c, &asked, found);

    if (fault == NULL) {
        ric_json_object(&call->json, NULL);
        write_forecast(call, found);
        ric_json_end_object(&call->json);
    }

    return fault;
}
