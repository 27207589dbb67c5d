/* The facts that each type of event has, by the names that tests and JSON give them. */
#ifndef KEYS_EVENT_FACTS_H
#define KEYS_EVENT_FACTS_H

#include "keys/keys.h"
#include "ricasso/world.h"

#include <stddef.h>

enum {
    DEFAULT_SEED = 1,
    DEFAULT_BEATS = 1000,
    MAX_BEATS = 1000000
};

/* The ends of a run that the world has no event for. They are numbered on from its own. */
#define EVENT_PLACE(constant, name) PLACE_OF_##constant,
enum {
    RIC_EVENT_TYPES(EVENT_PLACE) EVENT_TIMEOUT,
    EVENT_ERROR, /* for `reason`; `id` is the trigger at fault, or else `amount` is the technique */
    EVENT_TYPE_COUNT
};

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
    FROM_STACKS,
    FROM_AREA,
    FROM_SQUARE,
    FROM_ARC,
    FROM_ANGLE,
    FROM_END,
    FROM_COVERED,

    /* Only a blow that hits, or a wound, has the rest. */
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
    const key *key; /* of the record `facts` */
    fact_source source;
    ric_kind of; /* for an id */
} fact_row;

/* The rows of a type of event. They end with one that has no key. */
const fact_row *ric_facts_of(unsigned event_type);

/* The names of the facts that a type of event can have, by index, and null past the last. The first is "beat". */
const char *ric_fact_name(unsigned event_type, size_t index);

/* The index of the fact with this key, or SIZE_MAX if the type has none. */
size_t ric_find_fact(unsigned event_type, const key *wanted);

/* Whether a fact names units, as ric_unit_id_text does. */
bool ric_fact_names_units(const key *fact);

/* The unit's name as content spells it, or for a unit without one its creature's id. */
const char *ric_unit_id_text(const ric_world *world, ric_unit unit);

#endif
