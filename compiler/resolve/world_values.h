/* Reads the values of the world: effects, filters, triggers, units and squares. */
#ifndef RESOLVE_WORLD_VALUES_H
#define RESOLVE_WORLD_VALUES_H

#include "resolve/definition.h"
#include "ricasso/world.h"

/* The field that an effect or a condition is known by. */
const value *ric_head_of(const value *tagged);

ric_effect_op ric_op_of(const value *effect);

/* As opposed to once, on the scene. */
bool ric_acts_on_units(ric_effect_op op);

/* An effect's `who`, or null. */
const value *ric_written_who(const value *effect);

/* Whether it has `area`, `at` or `target`. */
bool ric_has_own_aim(const value *effect);

/* Whether a move or a turn this way is relative to what it is aimed at. */
bool ric_needs_anchor(ric_way way);

/* A role as written; RIC_ROLE_FILTER for any filter. */
ric_role ric_role_of(const value *role);

/* Whom a filter measures distances, arcs and sight from. */
ric_role ric_origin_of(const value *filter);

/* The technique or else the tag that a label names; or null. */
const definition *ric_labeled(const value *label);

/* The `triggers` of any definition, or null. */
const value *ric_triggers_of(const value *owner);

/* The key of a trigger that stands for each ric_cue. */
extern const key *const ric_cue_keys[RIC_CUE_TOTAL];

/* The trigger's `on_` key, or null. */
const value *ric_cue_of(const value *trigger);
ric_cue ric_cue_kind_of(const value *trigger);

/* Whether the unit that raises it is never its carrier. */
bool ric_is_about_others(ric_cue cue);

/* The creature of one of a scene's units, with the unit's overrides. */
const value *ric_creature_of(const value *unit);

/* A field of one of a scene's units, or else of its creature; or null. */
#define UNIT_FIELD(unit_value, name) ric_unit_field(unit_value, KEY_OF(unit, name), KEY_OF(creature_definition, name))
const value *ric_unit_field(const value *unit, const key *own, const key *of_creature);

/* The side of the square that it fills. */
int ric_size_of_unit(const value *unit);

ric_square ric_square_of(const value *at);

/* One of the squares that a unit of this size fills, counted from its northwest corner row by row. */
static inline ric_square ric_square_within(ric_square corner, int size, int index)
{
    return (ric_square){(int16_t)(corner.x + index % size), (int16_t)(corner.y + index / size)};
}

/* The rectangle with these corners. `to` may be null, for one square. Returns false if `from` is null. */
bool ric_squares_between(const value *from, const value *to, ric_rect *squares);

/* Returns false for an area that the game supplies. */
bool ric_squares_of_area(const value *area, ric_rect *squares);

/* The bytes in the first character of some UTF-8; 0 at its end. */
static inline size_t ric_glyph_size(const char *text)
{
    size_t size = *text != '\0';

    while (((unsigned char)text[size] & 0xC0) == 0x80) {
        size++;
    }

    return size;
}

#endif
