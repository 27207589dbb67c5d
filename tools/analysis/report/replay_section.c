/* A replay from each scene, which goes on to any next one, as `run` does.

   A scene that was asked for by name is always whole. Of the others, none may take more than a third of the room that
   is left while others wait for it: its replay stops early instead. */
#include "analysis/report/recorder.h"
#include "analysis/report/sections.h"
#include "keys/keys.h"

typedef struct replay_section {
    report_scope *scope;
    json_writer *json;
    recorder tape;
    playback played;
} replay_section;

static void write_result(replay_section *section)
{
    const playback *played = &section->played;
    compiler *c = section->scope->c;
    const char *result = played->timed_out ? "timeout" : "over";

    if (section->tape.is_cut) {
        result = "cut";
    } else if (played->error.type == EVENT_ERROR) {
        result = "error";
    } else if (played->outcome != 0) {
        const definition *outcome = ric_definitions_of(c, &ric_outcome_kind)->concrete.items[played->outcome - 1];

        result = ric_word_of(FIELD(outcome->value, outcome, result));
        ric_buffer_clear(&c->scratch);
        ric_add_display_name(&c->scratch, &c->pack, RIC_KIND_OUTCOME, played->outcome);
        ric_json_text(section->json, "outcome", ric_buffer_text(&c->scratch));
    }

    ric_json_text(section->json, "result", result);
    ric_json_integer(section->json, "lastBeat", played->beat);
}

static void write_scene(replay_section *section, const definition *scene, size_t room)
{
    report_scope *scope = section->scope;
    play_plan plan = {
        .pack = &scope->c->pack,
        .scene = (ric_id)scene->number,
        .seed = scope->seed,
        .beats = (uint32_t)scope->beats,
        .journey = true,
    };

    ric_json_object(section->json, NULL);
    ric_write_identity(section->json, scope->c, scene);
    ric_record_journey(&section->tape, &section->played, &plan, room);
    write_result(section);
    ric_json_end_object(section->json);
}

static void write_scenes(replay_section *section)
{
    const report_topic *scenes = &section->scope->topics[TOPIC_SCENE];

    ric_json_array(section->json, "scenes");

    for (size_t i = 0; i < scenes->wanted.count; i++) {
        size_t used = ric_recorded_size(&section->tape);
        size_t sharers = scenes->wanted.count - i < 3 ? scenes->wanted.count - i : 3;
        size_t room = used < PAGE_BYTES ? (PAGE_BYTES - used) / sharers : 0;

        write_scene(section, scenes->wanted.items[i], scenes->is_named ? SIZE_MAX : room);

        if (section->tape.is_cut) {
            ric_leave_out(section->scope, TOPIC_SCENE, scenes->wanted.items[i]);
        }
    }

    ric_json_end_array(section->json);
}

void ric_write_replay_section(json_writer *json, report_scope *scope)
{
    compiler *c = scope->c;
    const buffer empty = {.memory = c->memory};
    replay_section section = {
        .scope = scope,
        .json = json,
        .played = {.memory = c->memory},
        .tape = {.c = c, .json = json, .teller = {.sentence = empty}, .units = empty, .row = empty},
    };

    section.tape.setting = (setting_writer){.c = c, .json = json};
    section.tape.setting.terrain_is_used = NEW_ARRAY(c->memory, bool, ric_count(&c->pack, RIC_KIND_TERRAIN) + 1u);

    /* A seed may have more digits than JavaScript's numbers do. */
    ric_json_text(json, "seed", ric_arena_format(c->memory, "%llu", (unsigned long long)scope->seed));
    ric_json_integer(json, "beats", (int64_t)scope->beats);
    write_scenes(&section);
    ric_write_terrain(&section.tape.setting);
    ric_json_array(json, "phrases");

    for (size_t i = 0; i < section.tape.phrases.all.count; i++) {
        ric_json_text(json, NULL, section.tape.phrases.all.items[i]->text);
    }

    ric_json_end_array(json);
}
