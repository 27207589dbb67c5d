#include "analysis/report/recorder.h"

#include "analysis/play/captions.h"
#include "analysis/play/facts.h"
#include "keys/keys.h"

#include <string.h>

enum {
    BYTES_PER_MARK = 48,
    BYTES_PER_LINE = 12,
    BYTES_PER_FRAME = 100
};

size_t ric_recorded_size(const recorder *tape)
{
    return tape->json->out->count + tape->phrases.bytes;
}

static uint32_t phrase_of(recorder *tape, const symbol *text)
{
    hash_slot *known = ric_map_slot(tape->memory, &tape->phrases.places, ADDRESS_KEY(text));

    if (known->number == 0) {
        PUSH(tape->memory, &tape->phrases.all, text);
        known->number = tape->phrases.all.count;
        tape->phrases.bytes += text->length + strlen("\"\",\n    ");
    }

    return (uint32_t)known->number - 1;
}

static void write_phrase(recorder *tape, json_writer *json, const char *text)
{
    ric_json_integer(json, NULL, phrase_of(tape, ric_symbol_from(tape->c, text)));
}

static void write_name(recorder *tape, json_writer *json, ric_kind of, ric_id id)
{
    compiler *c = tape->c;

    ric_buffer_clear(&c->scratch);
    ric_add_display_name(&c->scratch, &c->pack, of, id);
    write_phrase(tape, json, ric_buffer_text(&c->scratch));
}

typedef void unit_captioner(buffer *out, const ric_world *world, ric_unit unit);

static void write_caption(recorder *tape, json_writer *json, unit_captioner *caption, ric_unit unit)
{
    ric_buffer_clear(&tape->c->scratch);
    caption(&tape->c->scratch, tape->world, unit);
    write_phrase(tape, json, ric_buffer_text(&tape->c->scratch));
}

static void write_numbers(json_writer *json, const int64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        ric_json_integer(json, NULL, numbers[i]);
    }
}

static void write_condition(recorder *tape, json_writer *row, ric_unit unit)
{
    const ric_world *world = tape->world;
    ric_unit_info info = ric_unit_describe(world, unit);
    const ric_fighter *fighter = ric_unit_read_fighter(world, unit);
    const int64_t numbers[] = {
        info.at.x,       info.at.y,           info.facing, info.on_stage, info.can_act, ric_has_fallen(world, unit),
        fighter->health, fighter->max_health, info.size,   info.team,
    };
    bool has_changed_shape = info.creature != tape->records.items[unit].creature;

    write_numbers(row, numbers, LENGTH_OF(numbers));
    write_phrase(tape, row, ric_unit_id_text(world, unit));
    write_caption(tape, row, ric_add_unit_name, unit);
    write_phrase(tape, row, ric_unit_glyph(world, unit));
    write_name(tape, row, RIC_KIND_CREATURE, has_changed_shape ? info.creature : 0);
    write_name(tape, row, RIC_KIND_TEAM, info.team);
    write_name(tape, row, RIC_KIND_STATE, info.state);
    write_name(tape, row, RIC_KIND_TECHNIQUE, info.technique);
    write_caption(tape, row, ric_caption_statuses, unit);
    write_caption(tape, row, ric_caption_attributes, unit);
    write_caption(tape, row, ric_caption_equipment, unit);
}

static void describe_unit(recorder *tape, ric_unit unit)
{
    unit_record *known = &tape->records.items[unit];
    ric_id creature = ric_unit_describe(tape->world, unit).creature;
    ric_handle handle = ric_unit_handle(tape->world, unit);
    json_writer row = {.out = &tape->row};

    if (known->creature == 0 || (handle != 0 && handle != known->handle)) {
        known->handle = handle;
        known->creature = creature;
    }

    ric_buffer_clear(&tape->row);
    ric_json_array(&row, NULL);
    ric_json_integer(&row, NULL, unit);

    if (creature != 0) {
        write_condition(tape, &row, unit);
    }

    ric_json_end_array(&row);
}

/* Returns how many there are. */
static size_t find_changed_units(recorder *tape, ric_world *world)
{
    ric_unit last = ric_world_describe(world).last_unit;
    json_writer units = {.out = &tape->units};
    size_t count = 0;

    while (tape->records.count <= last) {
        PUSH(tape->memory, &tape->records, (unit_record){0});
    }

    ric_buffer_clear(&tape->units);
    ric_json_array(&units, NULL);

    for (size_t unit = 1; unit < tape->records.count; unit++) {
        describe_unit(tape, (ric_unit)unit);

        uint64_t hash = ric_hash_bytes(tape->row.items, tape->row.count, 0);

        if (hash != tape->records.items[unit].hash) {
            tape->records.items[unit].hash = hash;
            ric_json_literal(&units, NULL, ric_buffer_text(&tape->row));
            count++;
        }
    }

    ric_json_end_array(&units);
    return count;
}

static void write_lines(recorder *tape, const char *name)
{
    ric_json_array(tape->json, name);

    for (size_t i = 0; i < tape->lines.count; i++) {
        ric_json_integer(tape->json, NULL, phrase_of(tape, tape->lines.items[i]));
    }

    ric_json_end_array(tape->json);
}

static void write_turn(recorder *tape)
{
    ric_json_array(tape->json, "turn");
    ric_json_integer(tape->json, NULL, tape->turn.unit);

    if (tape->turn.unit != 0) {
        write_caption(tape, tape->json, ric_add_unit_name, tape->turn.unit);
    } else {
        write_name(tape, tape->json, RIC_KIND_TEAM, tape->turn.id);
    }

    ric_json_end_array(tape->json);
}

static void write_frame(recorder *tape, uint32_t beat)
{
    ric_json_object(tape->json, NULL);
    ric_json_integer(tape->json, "beat", beat);

    if (tape->turn.type != 0) {
        write_turn(tape);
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

    size_t changed = find_changed_units(tape, world);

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
