#include "play/facts.h"

#include "base/escape.h"
#include "keys/exchange_keys.h"
#include "play/words.h"

#include <inttypes.h>
#include <string.h>

/* Where in an event a fact is found. */
typedef enum fact_source {
    FROM_BEAT = 1,
    FROM_UNIT,
    FROM_OTHER,
    FROM_ID,
    FROM_AMOUNT,
    FROM_AMOUNT_AS_ID,
    FROM_AT,
    FROM_ORIGIN,
    FROM_DISTANCE,
    FROM_FACING,
    FROM_REASON,
    FROM_TEXT,
    FROM_VERDICT,
    FROM_ARC,
    FROM_ANGLE,
    FROM_END,

    /* Only a blow that hits has the rest. */
    FROM_PART,
    FROM_SURFACE,
    FROM_HOOKED,
    FROM_FORCE,
    FROM_ARMOR,
    FROM_ABSORBED,
    FROM_DAMAGE,
    FROM_HARM,
    FROM_ORGAN,
    FROM_ORGAN_HARM,
    FROM_FELLED
} fact_source;

typedef struct fact_row {
    const char *name;
    fact_source source;
    ric_kind of; /* for an id */
} fact_row;

/* clang-format off */
#define FACT(name, source) {name, FROM_##source, RIC_KIND_NONE}
#define ID(name, of) {name, FROM_ID, RIC_KIND_##of}
#define AMOUNT_ID(name, of) {name, FROM_AMOUNT_AS_ID, RIC_KIND_##of}
#define FACTS(...) (const fact_row[]){FACT("beat", BEAT), __VA_ARGS__, {0}}
#define ONLY_THE_BEAT (const fact_row[]){FACT("beat", BEAT), {0}}
/* clang-format on */

#define UNIT FACT("unit", UNIT)
#define SOURCE FACT("source", OTHER)
#define USE UNIT, ID("technique", TECHNIQUE), FACT("target", OTHER)

static const fact_row *const facts[EVENT_TYPE_COUNT] = {
    [RIC_EVENT_NONE] = ONLY_THE_BEAT,
    [RIC_EVENT_SPAWN] =
        FACTS(UNIT, ID("creature", CREATURE), AMOUNT_ID("state", STATE), FACT("at", AT), FACT("facing", FACING)),
    [RIC_EVENT_REMOVE] = FACTS(UNIT, FACT("at", AT)),
    [RIC_EVENT_BEGIN] = FACTS(USE, FACT("beats", AMOUNT)),
    [RIC_EVENT_TECHNIQUE] = FACTS(USE, FACT("at", AT), FACT("facing", FACING)),
    [RIC_EVENT_FAIL] = FACTS(USE, FACT("reason", REASON)),
    [RIC_EVENT_INTERRUPT] = FACTS(UNIT, ID("technique", TECHNIQUE)),
    [RIC_EVENT_REFUSE] = FACTS(USE, FACT("reason", REASON)),
    [RIC_EVENT_MOVE] = FACTS(UNIT, FACT("from", ORIGIN), FACT("to", AT)),
    [RIC_EVENT_TELEPORT] = FACTS(UNIT, FACT("from", ORIGIN), FACT("to", AT), FACT("distance", DISTANCE)),
    [RIC_EVENT_TURN] = FACTS(UNIT, FACT("facing", FACING)),
    [RIC_EVENT_STRIKE] =
        FACTS(USE, FACT("arc", ARC), FACT("angle", ANGLE), FACT("result", END), FACT("part", PART),
              FACT("surface", SURFACE), FACT("hooked", HOOKED), FACT("force", FORCE), FACT("armor", ARMOR),
              FACT("absorbed", ABSORBED), FACT("damage", DAMAGE), FACT("harm", HARM), FACT("organ", ORGAN),
              FACT("organ_harm", ORGAN_HARM), FACT("felled", FELLED)),
    [RIC_EVENT_STATE] = FACTS(UNIT, ID("state", STATE), SOURCE),
    [RIC_EVENT_STATUS] = FACTS(UNIT, ID("status", STATUS), FACT("beats", AMOUNT), SOURCE),
    [RIC_EVENT_STATUS_END] = FACTS(UNIT, ID("status", STATUS)),
    [RIC_EVENT_HEALTH] = FACTS(UNIT, FACT("amount", AMOUNT), SOURCE),
    [RIC_EVENT_HEAL] = FACTS(UNIT, FACT("amount", AMOUNT), SOURCE),
    [RIC_EVENT_FATIGUE] = FACTS(UNIT, FACT("amount", AMOUNT), SOURCE),
    [RIC_EVENT_ATTRIBUTE] = FACTS(UNIT, ID("attribute", ATTRIBUTE), FACT("value", AMOUNT)),
    [RIC_EVENT_TEAM] = FACTS(UNIT, ID("team", TEAM)),
    [RIC_EVENT_TERRAIN] = FACTS(ID("terrain", TERRAIN), FACT("at", AT)),
    [RIC_EVENT_COUNTER] = FACTS(ID("counter", COUNTER), FACT("value", AMOUNT)),
    [RIC_EVENT_SAY] = FACTS(UNIT, FACT("text", TEXT)),
    [RIC_EVENT_SIGNAL] = FACTS(ID("signal", SIGNAL), FACT("value", AMOUNT), UNIT, FACT("target", OTHER)),
    [RIC_EVENT_TRIGGER] = FACTS(ID("trigger", TRIGGER), UNIT, SOURCE),
    [RIC_EVENT_OUTCOME] = FACTS(ID("outcome", OUTCOME), FACT("result", VERDICT)),
    [RIC_EVENT_NEXT_SCENE] = FACTS(ID("scene", SCENE)),
    [EVENT_TIMEOUT] = ONLY_THE_BEAT,
    [EVENT_ERROR] = FACTS(FACT("reason", REASON), ID("trigger", TRIGGER), AMOUNT_ID("technique", TECHNIQUE)),
};

const char *ric_fact_name(unsigned event_type, size_t index)
{
    return facts[event_type][index].name;
}

size_t ric_find_fact(unsigned event_type, const char *name)
{
    for (size_t i = 0; ric_fact_name(event_type, i) != NULL; i++) {
        if (strcmp(ric_fact_name(event_type, i), name) == 0) {
            return i;
        }
    }

    return SIZE_MAX;
}

const char *ric_unit_id_text(const ric_world *world, ric_unit unit)
{
    const ric_pack *pack = ric_world_describe(world).pack;
    ric_unit_info info = ric_unit_describe(world, unit);

    return info.name != 0 ? ric_id_text(pack, RIC_KIND_UNIT_NAME, info.name)
                          : ric_id_text(pack, RIC_KIND_CREATURE, info.creature);
}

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

fact ric_word_from_one(const char *const *words, int32_t number)
{
    return ric_word_fact(number != 0 ? words[number - 1] : "");
}

fact ric_number_fact(int64_t number)
{
    return (fact){.form = FACT_NUMBER, .number = number};
}

static fact id_fact(const ric_world *world, ric_kind of, ric_id id)
{
    return ric_word_fact(id != 0 ? ric_own_id_text(ric_world_describe(world).pack, of, id) : "");
}

static fact part_fact(const ric_world *world, ric_unit unit, ric_id part)
{
    /* The fighter is only read. */
    const ric_fighter *fighter = ric_unit_fighter((ric_world *)world, unit);

    return ric_word_fact(fighter != NULL ? ric_part(ric_world_describe(world).pack, fighter->body, part).id_text : "");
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

static fact hit_fact(const ric_world *world, const ric_event *event, fact_source source)
{
    const ric_result *result = &event->result;

    switch (source) {
    case FROM_PART:
        return part_fact(world, event->other, result->part);
    case FROM_SURFACE:
        return ric_word_fact(result->part != 0 ? ric_surface_words[result->surface] : "");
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
        return ric_word_fact(ric_harm_words[result->harm]);
    case FROM_ORGAN:
        return part_fact(world, event->other, result->organ);
    case FROM_ORGAN_HARM:
        return ric_word_fact(result->organ != 0 ? ric_harm_words[result->organ_harm] : "");
    default:
        return (fact){.form = FACT_BOOLEAN, .number = result->felled};
    }
}

fact ric_event_fact(const ric_world *world, const ric_event *event, size_t index)
{
    const fact_row *row = &facts[event->type][index];

    switch (row->source) {
    case FROM_BEAT:
        return ric_number_fact(event->beat);
    case FROM_UNIT:
        return ric_word_fact(ric_unit_id_text(world, event->unit));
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
        return ric_word_from_one(ric_compass_words, event->facing);
    case FROM_REASON:
        return ric_word_from_one(ric_reason_words, event->reason);
    case FROM_TEXT:
        return (fact){.form = FACT_WORD, .word = ric_event_text(ric_world_describe(world).pack, event)};
    case FROM_VERDICT:
        return ric_word_from_one(ric_verdict_words, event->amount);
    case FROM_ARC:
        return ric_word_from_one(ric_strike_arc_words, event->arc);
    case FROM_ANGLE:
        return ric_word_from_one(ric_angle_words, event->angle);
    case FROM_END:
        return ric_word_from_one(ric_strike_end_words, event->result.end);
    default:
        return event->result.end == RIC_END_HIT ? hit_fact(world, event, row->source) : (fact){0};
    }
}

static void print_fact_json(FILE *out, const fact *one)
{
    if (one->form == FACT_WORD) {
        ric_print_json_string(out, one->word);
    } else if (one->form == FACT_NUMBER) {
        (void)fprintf(out, "%" PRId64, one->number);
    } else if (one->form == FACT_BOOLEAN) {
        (void)fputs(one->number ? "true" : "false", out);
    } else if (one->form == FACT_SQUARE) {
        (void)fprintf(out, "[%d, %d]", one->square.x, one->square.y);
    } else {
        (void)fputc('[', out);

        for (int64_t i = 0; i < one->number; i++) {
            (void)fputs(i > 0 ? ", " : "", out);
            ric_print_json_string(out, one->words[i]);
        }

        (void)fputc(']', out);
    }
}

void ric_print_event_json(FILE *out, const ric_world *world, const ric_event *event)
{
    (void)fprintf(out, "{\"beat\": %" PRIu32 ", \"event\": \"%s\"", event->beat, ric_event_type_words[event->type]);

    for (size_t i = 1; ric_fact_name(event->type, i) != NULL; i++) {
        fact one = ric_event_fact(world, event, i);

        if (one.form != FACT_ABSENT) {
            (void)fprintf(out, ", \"%s\": ", ric_fact_name(event->type, i));
            print_fact_json(out, &one);
        }
    }

    (void)fputc('}', out);
}
