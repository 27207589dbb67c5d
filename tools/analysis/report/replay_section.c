/* A replay from each scene, which goes on to any next one, as `run` does.

   A scene that was asked for by name is always whole. Of the others, none may take more than a third of the room that
   is left while others wait for it: its replay stops early instead. */
#include "analysis/report/recorder.h"
#include "analysis/report/sections.h"

static void write_scene(recorder *tape, const report_scope *scope, const definition *scene, size_t room)
{
    play_plan plan = {
        .pack = &scope->c->pack,
        .scene = (ric_id)scene->number,
        .seed = scope->seed,
        .beats = (uint32_t)scope->beats,
        .journey = true,
    };

    ric_json_object(tape->json, NULL);
    ric_write_identity(tape->json, scope->c, scene);
    ric_record_journey(tape, &plan, room);
    ric_json_end_object(tape->json);
}

static void write_scenes(recorder *tape, report_scope *scope)
{
    const report_topic *scenes = &scope->topics[TOPIC_SCENE];

    ric_json_array(tape->json, "scenes");

    for (size_t i = 0; i < scenes->wanted.count; i++) {
        size_t used = ric_recorded_size(tape);
        size_t sharers = scenes->wanted.count - i < 3 ? scenes->wanted.count - i : 3;
        size_t room = used < PAGE_BYTES ? (PAGE_BYTES - used) / sharers : 0;

        write_scene(tape, scope, scenes->wanted.items[i], scenes->is_named ? SIZE_MAX : room);

        if (tape->is_cut) {
            ric_leave_out(scope, TOPIC_SCENE, scenes->wanted.items[i]);
        }
    }

    ric_json_end_array(tape->json);
}

void ric_write_replay_section(json_writer *json, report_scope *scope)
{
    recorder tape;

    ric_start_recorder(&tape, scope->c, json);

    /* A seed may have more digits than JavaScript's numbers do. */
    ric_json_text(json, "seed", ric_arena_format(scope->c->memory, "%llu", (unsigned long long)scope->seed));
    ric_json_integer(json, "beats", (int64_t)scope->beats);
    write_scenes(&tape, scope);
    ric_write_glossary(&tape);
}
