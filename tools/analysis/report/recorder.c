#include "analysis/report/recorder.h"

#include "analysis/report/cast.h"
#include "keys/keys.h"

enum {
    BYTES_PER_MARK = 48,
    BYTES_PER_LINE = 12,
    BYTES_PER_FRAME = 100
};

size_t ric_recorded_size(const recorder *tape)
{
    return tape->json->out->count + tape->phrases.bytes;
}

static void write_lines(recorder *tape, const char *name)
{
    ric_json_array(tape->json, name);

    for (size_t i = 0; i < tape->lines.count; i++) {
        ric_json_integer(tape->json, NULL, ric_phrase_of(tape, tape->lines.items[i]));
    }

    ric_json_end_array(tape->json);
}

static void write_frame(recorder *tape, uint32_t beat)
{
    ric_json_object(tape->json, NULL);
    ric_json_integer(tape->json, "beat", beat);

    if (tape->turn.type != 0) {
        ric_write_turn(tape);
    }

    ric_json_literal(tape->json, "units", ric_buffer_text(&tape->units));
    ric_write_marks(&tape->log, tape->json);
    write_lines(tape, "lines");
    ric_json_end_object(tape->json);
}

static size_t room_left(const recorder *tape)
{
    size_t used = ric_recorded_size(tape) - tape->start;

    return used < tape->room ? tape->room - used : 0;
}

static bool frame_fits(const recorder *tape)
{
    size_t size = BYTES_PER_FRAME + tape->units.count + tape->log.marks.count * BYTES_PER_MARK;

    for (size_t i = 0; i < tape->lines.count; i++) {
        size += BYTES_PER_LINE + tape->lines.items[i]->length;
    }

    return size <= room_left(tape);
}

/* A large scene can take minutes to play out, and no one would see it. */
static void cut(recorder *tape)
{
    tape->is_cut = true;
    tape->plan.beats = 0;
    tape->plan.journey = false;
}

static void end_leg(recorder *tape)
{
    if (tape->world != NULL) {
        ric_json_end_array(tape->json);
        ric_json_end_object(tape->json);
        tape->world = NULL;
    }
}

/* Each scene of a journey is played in another block of memory than the last. Returns whether to go on recording. */
static bool follow_world(recorder *tape, const ric_world *world)
{
    if (tape->is_cut || world == NULL || world == tape->world) {
        return !tape->is_cut;
    }

    const definition_list *scenes = &ric_definitions_of(tape->c, &ric_scene_kind)->concrete;

    end_leg(tape);

    if (!ric_start_setting(&tape->setting, scenes->items[ric_world_describe(world).scene - 1], room_left(tape))) {
        cut(tape);
        return false;
    }

    ric_json_array(tape->json, "frames");
    tape->world = world;
    tape->records.count = 0;
    tape->log.sightings.count = 0;
    return true;
}

static void keep_line(void *context, uint32_t beat, const char *sentence)
{
    recorder *tape = context;

    (void)beat;
    PUSH(tape->memory, &tape->lines, ric_symbol_from(tape->c, sentence));
}

static void end_frame(void *context, ric_world *world, uint32_t beat)
{
    recorder *tape = context;

    if (!follow_world(tape, world)) {
        return;
    }

    bool is_first = tape->records.count == 0;

    ric_narrate_pause(&tape->teller, world);
    ric_mark_fallen(&tape->log, world);

    size_t changed = ric_find_changed_units(tape, world);

    if (!frame_fits(tape)) {
        cut(tape);
    } else if (is_first || changed + tape->log.marks.count + tape->lines.count > 0) {
        write_frame(tape, beat);
    }

    tape->log.marks.count = 0;
    tape->lines.count = 0;
    tape->turn = (ric_event){0};
}

static void hear_event(void *context, ric_world *world, const ric_event *event)
{
    recorder *tape = context;

    /* A step returns as a turn begins, so the world is still as the last turn left it. */
    if (event->type == RIC_EVENT_UNIT_TURN || event->type == RIC_EVENT_TEAM_TURN) {
        end_frame(tape, world, event->beat);
        tape->turn = *event;
    }

    if (!follow_world(tape, world)) {
        return;
    }

    ric_narrate(&tape->teller, world, event);

    if (world != NULL) {
        ric_mark_event(&tape->log, world, event);
    }

    if (event->type == RIC_EVENT_TERRAIN) {
        tape->setting.terrain_is_used[event->id] = true;
    }
}

void ric_start_recorder(recorder *tape, compiler *c, json_writer *json)
{
    arena *memory = json->out->memory;
    const buffer empty = {.memory = memory};

    *tape = (recorder){
        .c = c,
        .memory = memory,
        .json = json,
        .setting = {.c = c, .json = json},
        .played = {.memory = memory},
        .teller = {.sentence = empty, .tell = keep_line, .context = tape},
        .log = {.memory = memory},
        .units = empty,
        .row = empty,
    };
    tape->setting.terrain_is_used = NEW_ARRAY(memory, bool, ric_count(&c->pack, RIC_KIND_TERRAIN) + 1u);
}

static listener begin_replay(recorder *tape, size_t room)
{
    tape->room = room;
    tape->start = ric_recorded_size(tape);
    tape->is_cut = false;
    tape->turn = (ric_event){0};
    ric_json_array(tape->json, "legs");
    return (listener){hear_event, end_frame, tape};
}

/* `result` is for a replay with no outcome. */
static void end_replay(recorder *tape, const ric_world *world, ric_id outcome, const char *result, uint32_t beat)
{
    compiler *c = tape->c;

    end_leg(tape);
    ric_json_end_array(tape->json);
    ric_narrate_pause(&tape->teller, world);
    write_lines(tape, "ending");
    tape->lines.count = 0;

    if (outcome != 0 && !tape->is_cut) {
        const definition *reached = ric_definitions_of(c, &ric_outcome_kind)->concrete.items[outcome - 1];

        result = ric_word_of(FIELD(reached->value, outcome, result));
        ric_buffer_clear(&c->scratch);
        ric_add_display_name(&c->scratch, &c->pack, RIC_KIND_OUTCOME, outcome);
        ric_json_text(tape->json, "outcome", ric_buffer_text(&c->scratch));
    }

    ric_json_text(tape->json, "result", tape->is_cut ? "cut" : result);
    ric_json_integer(tape->json, "lastBeat", beat);
}

void ric_record_journey(recorder *tape, const play_plan *plan, size_t room)
{
    playback *played = &tape->played;
    listener audience = begin_replay(tape, room);

    tape->plan = *plan;

    if (!ric_play_scene(played, &tape->plan, &audience)) {
        end_replay(tape, played->world, 0, "error", played->beat);
    } else if (played->is_paused) {
        end_replay(tape, played->world, 0, "paused", played->beat);
    } else {
        end_replay(tape, played->world, played->outcome, played->timed_out ? "timeout" : "over", played->beat);
    }
}

const char *ric_record_witness(recorder *tape, const witness *proof, size_t room)
{
    listener audience = begin_replay(tape, room);
    const char *fault = ric_replay_witness(tape->memory, &tape->c->pack, proof, &audience);

    end_replay(tape, tape->world, proof->outcome, "stuck", proof->beat);
    return fault;
}

void ric_write_glossary(const recorder *tape)
{
    ric_write_terrain(&tape->setting);
    ric_json_array(tape->json, "phrases");

    for (size_t i = 0; i < tape->phrases.all.count; i++) {
        ric_json_text(tape->json, NULL, tape->phrases.all.items[i]->text);
    }

    ric_json_end_array(tape->json);
}
