/* A unit that is off stage has no square, so nothing about its place can hold. */
#include "analysis/judge/ending.h"

#include "keys/keys.h"
#include "resolve/definition.h"
#include "ricasso/definition.h"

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

static fact weapon_fact(const final_unit *one)
{
    ric_id weapon = one->fighter->weapon;

    return (fact){
        .form = FACT_WORDS, .number = weapon != 0, .words = {ric_id_text(one->pack, RIC_KIND_WEAPON, weapon)}};
}

static uint32_t stacks_of(const final_unit *one, uint32_t status)
{
    ric_status_info held[32]; /* the most that a world of the default size gives a unit */
    uint32_t count = ric_unit_statuses(one->world, one->unit, held, LENGTH_OF(held));

    for (uint32_t i = 0; i < count && i < LENGTH_OF(held); i++) {
        if (held[i].status == status) {
            return held[i].stacks;
        }
    }

    return 0;
}

/* A piece that never breaks has no such fact. */
static fact durability_fact(const final_unit *one, ric_id armor)
{
    int64_t durability = ric_armor_describe(one->pack, armor).durability;

    if (durability == 0) {
        return (fact){0};
    }

    for (size_t i = 0; i < one->fighter->armor_count; i++) {
        if (one->fighter->armor[i].armor == armor) {
            return ric_number_fact(durability - one->fighter->armor[i].spent);
        }
    }

    return ric_number_fact(0);
}

static fact unit_fact(const final_unit *one, const value *wanted)
{
    if (IS_KEY(wanted, final_unit, on_stage)) {
        return (fact){.form = FACT_BOOLEAN, .number = one->info.on_stage};
    }

    if (IS_KEY(wanted, final_unit, at)) {
        return place_fact(&one->info);
    }

    if (IS_KEY(wanted, final_unit, facing)) {
        return ric_fact_from_words(ric_compass_words, one->info.facing);
    }

    if (IS_KEY(wanted, final_unit, state)) {
        return ric_word_fact(ric_id_text(one->pack, RIC_KIND_STATE, one->info.state));
    }

    if (IS_KEY(wanted, final_unit, team)) {
        return ric_word_fact(ric_id_text(one->pack, RIC_KIND_TEAM, one->info.team));
    }

    if (IS_KEY(wanted, final_unit, stance)) {
        return ric_word_fact(ric_id_text(one->pack, RIC_KIND_STANCE, one->fighter->stance));
    }

    if (IS_KEY(wanted, final_unit, creature)) {
        return ric_word_fact(ric_id_text(one->pack, RIC_KIND_CREATURE, one->info.creature));
    }

    if (IS_KEY(wanted, final_unit, weapon)) {
        return weapon_fact(one);
    }

    return ric_number_fact(IS_KEY(wanted, final_unit, health) ? one->fighter->health : one->fighter->fatigue);
}

static fact entry_fact(const final_unit *one, const value *map, const value *wanted)
{
    if (IS_KEY(map, final_unit, attributes)) {
        return ric_number_fact(ric_unit_attribute(one->world, one->unit, (ric_id)wanted->index->target->number));
    }

    if (IS_KEY(map, final_unit, stacks)) {
        return ric_number_fact(stacks_of(one, wanted->index->target->number));
    }

    if (IS_KEY(map, final_unit, durability)) {
        return durability_fact(one, (ric_id)wanted->index->target->number);
    }

    if (IS_KEY(map, final_unit, distance)) {
        ric_unit_info other =
            ric_unit_describe(one->world, ric_world_find_unit(one->world, (ric_id)wanted->index->target->number));

        return one->info.on_stage && other.on_stage ? ric_number_fact(ric_distance(one->info.at, other.at)) : (fact){0};
    }

    ric_id part = ric_find_part(one->pack, one->fighter->body, label_of(wanted)->text);

    if (part == 0) {
        return (fact){0};
    }

    return IS_KEY(map, final_unit, wounds)
               ? ric_number_fact(ric_wound_of_part(one->fighter, part))
               : ric_word_fact(ric_word(ric_part_state_words, ric_state_of_part(one->fighter, part)));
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

static const value *find_wrong_status(const final_unit *one, const value *list)
{
    bool should_have = IS_KEY(list, final_unit, statuses);

    FOR_EACH_ITEM (status, list) {
        if ((stacks_of(one, status->target->number) > 0) != should_have) {
            ric_buffer_format(one->message, "%s %s the status %s at the end", one->name, should_have ? "lacks" : "has",
                              status->target->id->text);
            return status;
        }
    }

    return NULL;
}

static const value *find_wrong_armor(const final_unit *one, const value *list)
{
    if (count_of(list) == 0 && one->fighter->armor_count > 0) {
        ric_buffer_format(one->message, "%s wears %s at the end", one->name,
                          ric_id_text(one->pack, RIC_KIND_ARMOR, one->fighter->armor[0].armor));
        return list;
    }

    FOR_EACH_ITEM (piece, list) {
        if (!ric_wears(one->fighter, (ric_id)piece->target->number)) {
            ric_buffer_format(one->message, "%s does not wear %s at the end", one->name, piece->target->id->text);
            return piece;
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
        at.x + one->info.size > area.from.x && at.x <= area.to.x && at.y + one->info.size > area.from.y &&
        at.y <= area.to.y) {
        return NULL;
    }

    fact actual = place_fact(&one->info);

    ric_buffer_format(one->message, "%s's square", one->name);
    mismatch(one->message, &actual, name);
    return name;
}

_Static_assert(KEY_COUNT(final_unit) == 20, "each thing that a test can ask of a unit needs its answer here");

static const value *find_wrong_field(const final_unit *one, const value *wanted)
{
    if (wanted->form->type == KEY_MAP) {
        return find_wrong_entry(one, wanted);
    }

    if (IS_KEY(wanted, final_unit, statuses) || IS_KEY(wanted, final_unit, without)) {
        return find_wrong_status(one, wanted);
    }

    if (IS_KEY(wanted, final_unit, armor)) {
        return find_wrong_armor(one, wanted);
    }

    if (IS_KEY(wanted, final_unit, in)) {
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

static int64_t count_standing(const ric_world *world, uint32_t creature)
{
    int64_t count = 0;

    for (ric_unit unit = 1; unit <= ric_world_describe(world).last_unit; unit++) {
        ric_unit_info info = ric_unit_describe(world, unit);

        count += info.creature == creature && info.on_stage && !ric_unit_read_fighter(world, unit)->down;
    }

    return count;
}

const value *ric_find_wrong_ending(const value *end, const playback *played, buffer *message)
{
    fact actual = ric_number_fact(played->beat);

    if (HAS_FIELD(end, end, beat) && !ric_fact_fits(&actual, FIELD(end, end, beat))) {
        ric_buffer_add(message, "the beat");
        return mismatch(message, &actual, FIELD(end, end, beat));
    }

    FOR_EACH_ITEM (written, FIELD(end, end, units)) {
        const value *wrong = find_wrong_unit(played->world, written, message);

        if (wrong != NULL) {
            return wrong;
        }
    }

    FOR_EACH_ITEM (wanted, FIELD(end, end, creatures)) {
        actual = ric_number_fact(count_standing(played->world, wanted->index->target->number));

        if (!ric_fact_fits(&actual, wanted)) {
            ric_buffer_format(message, "the number of %s", label_of(wanted)->text);
            return mismatch(message, &actual, wanted);
        }
    }

    FOR_EACH_ITEM (wanted, FIELD(end, end, counters)) {
        actual = ric_number_fact(ric_world_counter(played->world, (ric_id)wanted->index->target->number));

        if (!ric_fact_fits(&actual, wanted)) {
            ric_buffer_format(message, "the counter %s", label_of(wanted)->text);
            return mismatch(message, &actual, wanted);
        }
    }

    return NULL;
}
