/* A unit that is off stage has no square, so nothing about its place can hold. */
#include "analysis/judge/ending.h"

#include "keys/event_words.h"
#include "resolve/definition.h"

#include <string.h>

typedef struct final_unit {
    ric_world *world;
    const ric_pack *pack;
    const char *name;
    ric_unit unit;
    ric_unit_info info;
    const ric_fighter *fighter;
    buffer *message;
} final_unit;

static bool is_key(const value *written, const char *name)
{
    return strcmp(written->key->name, name) == 0;
}

/* Completes a message that has named the fact. */
static const value *mismatch(buffer *message, const fact *actual, const value *wanted)
{
    ric_buffer_add(message, " is ");
    ric_spell_fact(message, actual);
    ric_buffer_add(message, " at the end, not ");
    ric_spell_value(message, wanted);
    return wanted;
}

static fact place_fact(const ric_unit_info *info)
{
    return (fact){.form = info->on_stage ? FACT_SQUARE : FACT_ABSENT, .square = info->at};
}

static fact unit_fact(const final_unit *one, const value *wanted)
{
    if (is_key(wanted, "on_stage")) {
        return (fact){.form = FACT_BOOLEAN, .number = one->info.on_stage};
    }

    if (is_key(wanted, "at")) {
        return place_fact(&one->info);
    }

    if (is_key(wanted, "facing")) {
        return ric_word_from_one(ric_compass_words, one->info.facing);
    }

    if (is_key(wanted, "state")) {
        return ric_word_fact(ric_id_text(one->pack, RIC_KIND_STATE, one->info.state));
    }

    if (is_key(wanted, "team")) {
        return ric_word_fact(ric_id_text(one->pack, RIC_KIND_TEAM, one->info.team));
    }

    if (is_key(wanted, "stance")) {
        return ric_word_fact(ric_id_text(one->pack, RIC_KIND_STANCE, one->fighter->stance));
    }

    return ric_number_fact(is_key(wanted, "health") ? one->fighter->health : one->fighter->fatigue);
}

static fact entry_fact(const final_unit *one, const value *map, const value *wanted)
{
    if (is_key(map, "attributes")) {
        return ric_number_fact(ric_unit_attribute(one->world, one->unit, (ric_id)wanted->index->target->number));
    }

    if (is_key(map, "distance")) {
        ric_unit_info other =
            ric_unit_describe(one->world, ric_world_find_unit(one->world, (ric_id)wanted->index->target->number));

        return one->info.on_stage && other.on_stage ? ric_number_fact(ric_distance(one->info.at, other.at)) : (fact){0};
    }

    ric_id part = ric_find_part(one->pack, one->fighter->body, label_of(wanted)->text);

    if (part == 0) {
        return (fact){0};
    }

    return is_key(map, "wounds") ? ric_number_fact(ric_wound_of_part(one->fighter, part))
                                 : ric_word_fact(ric_part_state_words[ric_state_of_part(one->fighter, part)]);
}

static const value *find_wrong_entry(const final_unit *one, const value *map)
{
    FOR_EACH_ITEM (wanted, map) {
        fact actual = entry_fact(one, map, wanted);

        if (!ric_fact_fits(&actual, wanted)) {
            ric_buffer_format(one->message, "%s's '%s: %s'", one->name, map->key->name, label_of(wanted)->text);
            return mismatch(one->message, &actual, wanted);
        }
    }

    return NULL;
}

static bool has_status(const final_unit *one, uint32_t status)
{
    ric_status_info held[32]; /* the most that a world of the default size gives a unit */
    uint32_t count = ric_unit_statuses(one->world, one->unit, held, LENGTH_OF(held));

    for (uint32_t i = 0; i < count && i < LENGTH_OF(held); i++) {
        if (held[i].status == status) {
            return true;
        }
    }

    return false;
}

static const value *find_wrong_status(const final_unit *one, const value *list)
{
    bool should_have = is_key(list, "statuses");

    FOR_EACH_ITEM (status, list) {
        if (has_status(one, status->target->number) != should_have) {
            ric_buffer_format(one->message, "%s %s the status %s at the end", one->name, should_have ? "lacks" : "has",
                              status->target->id->text);
            return status;
        }
    }

    return NULL;
}

static const value *find_wrong_area(const final_unit *one, const value *name)
{
    ric_square at = one->info.at;
    ric_rect area;

    if (one->info.on_stage &&
        ric_world_area(one->world, ric_find(one->pack, RIC_KIND_AREA, symbol_of(name)->text), &area) &&
        at.x >= area.from.x && at.x <= area.to.x && at.y >= area.from.y && at.y <= area.to.y) {
        return NULL;
    }

    fact actual = place_fact(&one->info);

    ric_buffer_format(one->message, "%s's square", one->name);
    mismatch(one->message, &actual, name);
    return name;
}

static const value *find_wrong_field(const final_unit *one, const value *wanted)
{
    if (wanted->form->type == KEY_MAP) {
        return find_wrong_entry(one, wanted);
    }

    if (is_key(wanted, "statuses") || is_key(wanted, "without")) {
        return find_wrong_status(one, wanted);
    }

    if (is_key(wanted, "in")) {
        return find_wrong_area(one, wanted);
    }

    fact actual = unit_fact(one, wanted);

    if (ric_fact_fits(&actual, wanted)) {
        return NULL;
    }

    ric_buffer_format(one->message, "%s's '%s'", one->name, wanted->key->name);
    return mismatch(one->message, &actual, wanted);
}

static const value *find_wrong_unit(ric_world *world, const value *written, buffer *message)
{
    ric_unit unit = ric_world_find_unit(world, (ric_id)written->index->target->number);
    final_unit one = {world,  ric_world_describe(world).pack, label_of(written)->text,
                      unit,   ric_unit_describe(world, unit), ric_unit_fighter(world, unit),
                      message};

    if (unit == 0) {
        ric_buffer_format(message, "%s is not in the last scene", one.name);
        return written;
    }

    FOR_EACH_ITEM (wanted, written) {
        const value *wrong = find_wrong_field(&one, wanted);

        if (wrong != NULL) {
            return wrong;
        }
    }

    return NULL;
}

const value *ric_find_wrong_ending(const value *end, const playback *played, buffer *message)
{
    fact actual = ric_number_fact(played->beat);

    if (ric_has_field(end, "beat") && !ric_fact_fits(&actual, ric_field_of(end, "beat"))) {
        ric_buffer_add(message, "the beat");
        return mismatch(message, &actual, ric_field_of(end, "beat"));
    }

    FOR_EACH_ITEM (written, ric_field_of(end, "units")) {
        const value *wrong = find_wrong_unit(played->world, written, message);

        if (wrong != NULL) {
            return wrong;
        }
    }

    FOR_EACH_ITEM (wanted, ric_field_of(end, "counters")) {
        actual = ric_number_fact(ric_world_counter(played->world, (ric_id)wanted->index->target->number));

        if (!ric_fact_fits(&actual, wanted)) {
            ric_buffer_format(message, "the counter %s", label_of(wanted)->text);
            return mismatch(message, &actual, wanted);
        }
    }

    return NULL;
}
