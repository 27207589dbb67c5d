#include "cli/report/recorder.h"

#include "keys/keys.h"

#include <string.h>

enum {
    BYTES_PER_MARK = 32,
    BYTES_PER_LINE = 12,
    BYTES_PER_FRAME = 80
};

size_t recorded_size(const recorder *tape)
{
    return (size_t)ftell(tape->json->out) + tape->phrases.bytes;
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

static void add_name(recorder *tape, ric_kind of, ric_id id)
{
    compiler *c = tape->c;

    ric_buffer_clear(&c->scratch);
    ric_add_display_name(&c->scratch, &c->pack, of, id);
    ric_buffer_add(&tape->row, ",");
    ric_buffer_number(&tape->row, phrase_of(tape, ric_symbol_from(c, ric_buffer_text(&c->scratch))));
}

static void describe_unit(recorder *tape, ric_world *world, ric_unit unit)
{
    ric_unit_info info = ric_unit_describe(world, unit);
    const ric_fighter *fighter = ric_unit_fighter(world, unit);
    uint32_t status_count = ric_unit_statuses(world, unit, NULL, 0);

    ric_buffer_clear(&tape->row);
    ric_buffer_format(&tape->row, "[%d,%d,%d,%d,%d,%d,%ld,%ld", unit, info.at.x, info.at.y, info.facing, info.on_stage,
                      info.can_act, (long)fighter->health, (long)fighter->max_health);
    add_name(tape, RIC_KIND_TEAM, info.team);
    add_name(tape, RIC_KIND_STATE, info.state);
    add_name(tape, RIC_KIND_TECHNIQUE, info.technique);

    RESERVE(tape->c->memory, &tape->statuses, status_count);
    ric_unit_statuses(world, unit, tape->statuses.items, status_count);

    for (uint32_t i = 0; i < status_count; i++) {
        add_name(tape, RIC_KIND_STATUS, tape->statuses.items[i].status);
    }

    ric_buffer_add(&tape->row, "]");
}

static void find_changed_units(recorder *tape, ric_world *world)
{
    ric_unit last = ric_world_describe(world).last_unit;

    ric_buffer_clear(&tape->units);

    while (tape->unit_hashes.count <= last) {
        PUSH(tape->c->memory, &tape->unit_hashes, 0);
    }

    for (ric_unit unit = 1; unit <= last; unit++) {
        describe_unit(tape, world, unit);

        uint64_t hash = ric_hash_bytes(tape->row.items, tape->row.count, 0);

        if (hash != tape->unit_hashes.items[unit]) {
            tape->unit_hashes.items[unit] = hash;
            ric_buffer_format(&tape->units, "%s%s", tape->units.count > 0 ? "," : "", ric_buffer_text(&tape->row));
        }
    }
}

/* The list that an event is drawn from, or null. */
static const char *list_for(const ric_event *event)
{
    switch (event->type) {
    case RIC_EVENT_MOVE:
    case RIC_EVENT_TELEPORT:
        return "steps";
    case RIC_EVENT_STRIKE:
        return "strikes";
    case RIC_EVENT_TERRAIN:
        return "terrain";
    default:
        return NULL;
    }
}

static void write_mark(recorder *tape, const ric_event *event)
{
    buffer *row = &tape->row;

    ric_buffer_clear(row);

    if (event->type == RIC_EVENT_STRIKE) {
        ric_buffer_format(row, "[%d,%d,%d,%lu]", event->unit, event->other, event->result.end,
                          (unsigned long)event->result.damage);
    } else if (event->type == RIC_EVENT_TERRAIN) {
        ric_buffer_format(row, "[%d,%d,%d]", event->at.x, event->at.y, event->id);
        tape->setting.terrain_is_used[event->id] = true;
    } else {
        ric_buffer_format(row, "[%d,%d,%d,%d,%d]", event->unit, event->from.x, event->from.y, event->at.x, event->at.y);
    }

    json_literal(tape->json, NULL, ric_buffer_text(row));
}

static void write_marks(recorder *tape, const char *list)
{
    bool is_open = false;

    for (size_t i = 0; i < tape->marks.count; i++) {
        if (strcmp(list_for(&tape->marks.items[i]), list) != 0) {
            continue;
        }

        if (!is_open) {
            json_array(tape->json, list);
            is_open = true;
        }

        write_mark(tape, &tape->marks.items[i]);
    }

    if (is_open) {
        json_end_array(tape->json);
    }
}

static void write_lines(recorder *tape, const char *name)
{
    json_array(tape->json, name);

    for (size_t i = 0; i < tape->lines.count; i++) {
        json_integer(tape->json, NULL, phrase_of(tape, tape->lines.items[i]));
    }

    json_end_array(tape->json);
}

static void write_frame(recorder *tape, uint32_t beat)
{
    json_object(tape->json, NULL);
    json_integer(tape->json, "beat", beat);
    json_array(tape->json, "units");
    json_literal(tape->json, NULL, ric_buffer_text(&tape->units));
    json_end_array(tape->json);

    write_marks(tape, "steps");
    write_marks(tape, "strikes");
    write_marks(tape, "terrain");
    write_lines(tape, "lines");
    json_end_object(tape->json);
}

static size_t room_left(const recorder *tape)
{
    size_t used = recorded_size(tape) - tape->start;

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
        json_end_array(tape->json);
        json_end_object(tape->json);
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

    if (!start_setting(&tape->setting, scenes->items[ric_world_describe(world).scene - 1], room_left(tape))) {
        cut(tape);
        return false;
    }

    json_array(tape->json, "frames");
    tape->world = world;
    tape->unit_hashes.count = 0;
    return true;
}

static void keep_line(void *context, uint32_t beat, const char *sentence)
{
    recorder *tape = context;

    (void)beat;
    PUSH(tape->c->memory, &tape->lines, ric_symbol_from(tape->c, sentence));
}

static void hear_event(void *context, ric_world *world, const ric_event *event)
{
    recorder *tape = context;

    if (!follow_world(tape, world)) {
        return;
    }

    ric_narrate(&tape->teller, world, event);

    if (list_for(event) != NULL) {
        PUSH(tape->c->memory, &tape->marks, *event);
    }
}

static void end_beat(void *context, ric_world *world, uint32_t beat)
{
    recorder *tape = context;

    if (!follow_world(tape, world)) {
        return;
    }

    bool is_first = tape->unit_hashes.count == 0;

    ric_narrate_pause(&tape->teller, world);
    find_changed_units(tape, world);

    if (!frame_fits(tape)) {
        cut(tape);
    } else if (is_first || tape->units.count + tape->marks.count + tape->lines.count > 0) {
        write_frame(tape, beat);
    }

    tape->marks.count = 0;
    tape->lines.count = 0;
}

void record_journey(recorder *tape, playback *played, const play_plan *plan, size_t room)
{
    tape->plan = *plan;
    tape->room = room;
    tape->start = recorded_size(tape);
    tape->is_cut = false;
    tape->teller.tell = keep_line;
    tape->teller.context = tape;

    json_array(tape->json, "legs");
    ric_play_scene(played, &tape->plan, &(listener){hear_event, end_beat, tape});
    end_leg(tape);
    json_end_array(tape->json);

    ric_narrate_pause(&tape->teller, played->world);
    write_lines(tape, "ending");
    tape->lines.count = 0;
}
