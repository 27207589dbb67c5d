/* The text holds the content's own names as they are, so whoever prints it must escape it (base/escape.h). */
#ifndef PLAY_DISPLAY_NAMES_H
#define PLAY_DISPLAY_NAMES_H

#include "base/buffer.h"
#include "ricasso/world.h"

/* Adds a unit as a story calls it: by the `name` that its scene gives it, or else "Raider 2" for raider_2. One with its
   creature's id has that creature's name, and a summoned one has its number too. */
void ric_add_unit_name(buffer *out, const ric_world *world, ric_unit unit);

/* The same within a sentence, where a name that content gives keeps its own case. */
void ric_mention_unit(buffer *out, const ric_world *world, ric_unit unit);

/* Starts a sentence with what a unit that has no name was called while it was of this creature. */
void ric_add_former_name(buffer *out, const ric_pack *pack, ric_id creature, ric_unit unit);

/* Adds a definition's `name`, or else its id with spaces for underscores. */
void ric_add_display_name(buffer *out, const ric_pack *pack, ric_kind of, ric_id id);

/* Likewise, with an article unless it is a proper name or has one: "the sword", but "Sting". */
void ric_add_definite_name(buffer *out, const ric_pack *pack, ric_kind of, ric_id id);

/* Adds a part: "left hand". */
void ric_add_part_name(buffer *out, const ric_pack *pack, ric_id body, ric_id part);

#endif
