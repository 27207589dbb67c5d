#include "analysis/report/cast.h"

#include "analysis/play/captions.h"
#include "analysis/play/facts.h"

#include <string.h>

uint32_t ric_phrase_of(recorder *tape, const symbol *text)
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
    ric_json_integer(json, NULL, ric_phrase_of(tape, ric_symbol_from(tape->c, text)));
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

size_t ric_find_changed_units(recorder *tape, ric_world *world)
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

void ric_write_turn(recorder *tape)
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
