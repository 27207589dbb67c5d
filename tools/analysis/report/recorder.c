#include "analysis/report/recorder.h"

#include "analysis/play/captions.h"
#include "analysis/play/facts.h"
#include "keys/keys.h"

#include <string.h>

enum {
    BYTES_PER_MARK = 32,
    BYTES_PER_LINE = 12,
    BYTES_PER_FRAME = 100
};

size_t ric_recorded_size(const recorder *tape)
{
    return tape->json->out->count + tape->phrases.bytes;
}

static uint32_t phrase_of(recorder *tape, const symbol *text)
{
    hash_slot *known = ric_map_slot(tape->c->memory, &tape->phrases.places, ADDRESS_KEY(text));

    if (known->number == 0) {
        PUSH(tape->c->memory, &tape->phrases.all, text);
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
    const int64_t numbers[] = {info.at.x,    info.at.y,       info.facing,         info.on_stage,
                               info.can_act, fighter->health, fighter->max_health, info.size};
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
        PUSH(tape->c->memory, &tape->records, (unit_record){0});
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

/* The list that an event is drawn from, or null for one that is only told. */
static const char *list_for(const ric_event *event)
{
    if (event->type == RIC_EVENT_MOVE || event->type == RIC_EVENT_TELEPORT) {
        return "steps";
    }

    if (event->type == RIC_EVENT_STRIKE) {
        return "strikes";
    }

    return event->type == RIC_EVENT_TERRAIN ? "terrain" : NULL;
}

static void write_mark(recorder *tape, const ric_event *event)
{
    const int64_t strike[] = {event->unit, event->other, event->result.end, event->result.damage};
    const int64_t terrain[] = {event->at.x, event->at.y, event->id};
    const int64_t step[] = {event->unit, event->from.x, event->from.y, event->at.x, event->at.y};

    ric_json_array(tape->json, NULL);

    if (event->type == RIC_EVENT_STRIKE) {
        write_numbers(tape->json, strike, LENGTH_OF(strike));
    } else if (event->type == RIC_EVENT_TERRAIN) {
        write_numbers(tape->json, terrain, LENGTH_OF(terrain));
        tape->setting.terrain_is_used[event->id] = true;
    } else {
        write_numbers(tape->json, step, LENGTH_OF(step));
    }

    ric_json_end_array(tape->json);
}

static void write_marks(recorder *tape, const char *list)
{
    bool is_open = false;

    for (size_t i = 0; i < tape->marks.count; i++) {
        if (strcmp(list_for(&tape->marks.items[i]), list) != 0) {
            continue;
        }

        if (!is_open) {
            ric_json_array(tape->json, list);
            is_open = true;
        }

        write_mark(tape, &tape->marks.items[i]);
    }

    if (is_open) {
        ric_json_end_array(tape->json);
    }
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
    write_marks(tape, "steps");
    write_marks(tape, "strikes");
    write_marks(tape, "terrain");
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
    size_t size = BYTES_PER_FRAME + tape->units.count + tape->marks.count * BYTES_PER_MARK;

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
    return true;
}

static void keep_line(void *context, uint32_t beat, const char *sentence)
{
    recorder *tape = context;

    (void)beat;
    PUSH(tape->c->memory, &tape->lines, ric_symbol_from(tape->c, sentence));
}

static void end_frame(void *context, ric_world *world, uint32_t beat)
{
    recorder *tape = context;

    if (!follow_world(tape, world)) {
        return;
    }

    bool is_first = tape->records.count == 0;

    ric_narrate_pause(&tape->teller, world);

    size_t changed = find_changed_units(tape, world);

    if (!frame_fits(tape)) {
        cut(tape);
    } else if (is_first || changed + tape->marks.count + tape->lines.count > 0) {
        write_frame(tape, beat);
    }

    tape->marks.count = 0;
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

    if (list_for(event) != NULL) {
        PUSH(tape->c->memory, &tape->marks, *event);
    }
}

void ric_record_journey(recorder *tape, playback *played, const play_plan *plan, size_t room)
{
    tape->plan = *plan;
    tape->room = room;
    tape->start = ric_recorded_size(tape);
    tape->is_cut = false;
    tape->turn = (ric_event){0};
    tape->teller.tell = keep_line;
    tape->teller.context = tape;

    ric_json_array(tape->json, "legs");
    ric_play_scene(played, &tape->plan, &(listener){hear_event, end_frame, tape});
    end_leg(tape);
    ric_json_end_array(tape->json);

    ric_narrate_pause(&tape->teller, played->world);
    write_lines(tape, "ending");
    tape->lines.count = 0;
}
