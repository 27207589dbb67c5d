#include "analysis/play/facts.h"

#include "keys/keys.h"
#include "ricasso/definition.h"

#include <string.h>

const char *ric_own_id_text(const ric_pack *pack, ric_kind of, ric_id id)
{
    const char *text = ric_id_text(pack, of, id);
    const char *slash = strrchr(text, '/');

    return slash != NULL ? slash + 1 : text;
}

fact ric_word_fact(const char *word)
{
    return (fact){.form = *word != '\0' ? FACT_WORD : FACT_ABSENT, .word = word};
}

fact ric_fact_from_words(const word_row *words, int32_t meaning)
{
    return ric_word_fact(ric_word(words, (uint32_t)meaning));
}

fact ric_number_fact(int64_t number)
{
    return (fact){.form = FACT_NUMBER, .number = number};
}

static fact id_fact(const ric_world *world, ric_kind of, ric_id id)
{
    return ric_word_fact(id != 0 ? ric_own_id_text(ric_world_describe(world).pack, of, id) : "");
}

static fact part_fact(const ric_world *world, const ric_event *event, ric_id part)
{
    return ric_word_fact(ric_part(ric_world_describe(world).pack, event->body, part).id_text);
}

/* Whether it can be held more than one deep. */
static bool can_stack(const ric_pack *pack, ric_id status)
{
    return ric_status_describe(pack, status).stacks > 1;
}

static fact stacks_fact(const ric_world *world, const ric_event *event)
{
    return can_stack(ric_world_describe(world).pack, event->id) ? ric_number_fact(event->stacks) : (fact){0};
}

static fact armor_fact(const ric_world *world, const ric_result *result)
{
    fact met = {.form = FACT_WORDS};

    for (size_t i = 0; i < result->layer_count; i++) {
        if (result->layers[i].cover == RIC_COVER_MET) {
            met.words[met.number++] = id_fact(world, RIC_KIND_ARMOR, result->layers[i].armor).word;
        }
    }

    return met;
}

bool ric_changes_name(const ric_world *world, const ric_event *event)
{
    return event->type == RIC_EVENT_BECOME && ric_unit_describe(world, event->unit).name == 0;
}

fact ric_event_fact(const ric_world *world, const ric_event *event, size_t index)
{
    const fact_row *row = &ric_facts_of(event->type)[index];
    const ric_result *result = &event->result;

    if (row->source >= FROM_PART && result->end != RIC_END_HIT) {
        return (fact){.form = FACT_ABSENT};
    }

    switch (row->source) {
    case FROM_BEAT:
        return ric_number_fact(event->beat);
    case FROM_UNIT:
        return ric_changes_name(world, event) ? id_fact(world, RIC_KIND_CREATURE, (ric_id)event->amount)
                                              : ric_word_fact(ric_unit_id_text(world, event->unit));
    case FROM_OTHER:
        return ric_word_fact(ric_unit_id_text(world, event->other));
    case FROM_ID:
        return id_fact(world, row->of, event->id);
    case FROM_AMOUNT:
        return ric_number_fact(event->amount);
    case FROM_AMOUNT_AS_ID:
        return id_fact(world, row->of, (ric_id)event->amount);
    case FROM_AT:
        return (fact){.form = FACT_SQUARE, .square = event->at};
    case FROM_ORIGIN:
        return (fact){.form = FACT_SQUARE, .square = event->from};
    case FROM_DISTANCE:
        return ric_number_fact(ric_distance(event->from, event->at));
    case FROM_FACING:
        return ric_fact_from_words(ric_compass_words, event->facing);
    case FROM_REASON:
        return ric_fact_from_words(ric_error_words + 1, event->reason);
    case FROM_TEXT:
        return (fact){.form = FACT_WORD, .word = ric_event_text(ric_world_describe(world).pack, event)};
    case FROM_VERDICT:
        return ric_fact_from_words(ric_verdict_words, event->amount);
    case FROM_STACKS:
        return stacks_fact(world, event);
    case FROM_AREA:
        return id_fact(world, RIC_KIND_AREA, event->area);
    case FROM_SQUARE:
        return (fact){.form = event->at_square ? FACT_SQUARE : FACT_ABSENT, .square = event->square};
    case FROM_ARC:
        return ric_fact_from_words(ric_arc_words, event->arc);
    case FROM_ANGLE:
        return ric_fact_from_words(ric_angle_words, event->angle);
    case FROM_END:
        return ric_fact_from_words(ric_end_words, event->result.end);
    case FROM_COVERED:
        return (fact){.form = result->end == RIC_END_BLOCKED ? FACT_BOOLEAN : FACT_ABSENT, .number = result->covered};
    case FROM_PART:
        return part_fact(world, event, result->part);
    case FROM_SURFACE:
        return ric_word_fact(result->part != 0 ? ric_word(ric_surface_words, result->surface) : "");
    case FROM_HOOKED:
        return (fact){.form = FACT_BOOLEAN, .number = result->hooked};
    case FROM_FORCE:
        return ric_number_fact(result->force);
    case FROM_ARMOR:
        return armor_fact(world, result);
    case FROM_ABSORBED:
        return ric_number_fact((int64_t)result->force - result->damage);
    case FROM_DAMAGE:
        return ric_number_fact(result->damage);
    case FROM_HARM:
        return ric_word_fact(ric_word(ric_harm_words, result->harm));
    case FROM_ORGAN:
        return part_fact(world, event, result->organ);
    case FROM_ORGAN_HARM:
        return ric_word_fact(result->organ != 0 ? ric_word(ric_harm_words, result->organ_harm) : "");
    case FROM_FELLED:
        return (fact){.form = FACT_BOOLEAN, .number = result->felled};
    }

    return (fact){.form = FACT_ABSENT};
}

static void write_fact(json_writer *json, const char *name, const fact *one)
{
    switch (one->form) {
    case FACT_ABSENT:
        break;
    case FACT_WORD:
        ric_json_text(json, name, one->word);
        break;
    case FACT_NUMBER:
        ric_json_integer(json, name, one->number);
        break;
    case FACT_BOOLEAN:
        ric_json_bool(json, name, one->number != 0);
        break;
    case FACT_SQUARE:
        ric_json_array(json, name);
        ric_json_integer(json, NULL, one->square.x);
        ric_json_integer(json, NULL, one->square.y);
        ric_json_end_array(json);
        break;
    case FACT_WORDS:
        ric_json_array(json, name);

        for (int64_t i = 0; i < one->number; i++) {
            ric_json_text(json, NULL, one->words[i]);
        }

        ric_json_end_array(json);
        break;
    }
}

void ric_write_event_json(json_writer *json, const ric_world *world, const ric_event *event)
{
    ric_json_object(json, NULL);
    ric_json_integer(json, "beat", event->beat);
    ric_json_text(json, "event", ric_word(ric_event_type_words, event->type));

    for (size_t i = 1; ric_fact_name(event->type, i) != NULL; i++) {
        fact one = ric_event_fact(world, event, i);

        write_fact(json, ric_fact_name(event->type, i), &one);
    }

    ric_json_end_object(json);
}
