/* Short lists that say how a unit or a terrain is, for the terminal player and the report. Each call goes on with the
   list in `out`, after a comma if there is something in it. The text holds the content's own names as they are. */
#ifndef PLAY_CAPTIONS_H
#define PLAY_CAPTIONS_H

#include "base/buffer.h"
#include "ricasso/world.h"

/* A definition's name, or nothing for an id of 0. */
void ric_caption_name(buffer *out, const ric_pack *pack, ric_kind of, ric_id id);

/* "poisoned x2, stunned" */
void ric_caption_statuses(buffer *out, const ric_world *world, ric_unit unit);

/* Adds only the value, with no comma: "5", or "5/10" if its maximum is 10. */
void ric_add_attribute_value(buffer *out, const ric_world *world, ric_unit unit, ric_id attribute);

/* "mana 5/10, wit 5": those that the unit's creature has, and any other that is not 0. */
void ric_caption_attributes(buffer *out, const ric_world *world, ric_unit unit);

/* "sword, buckler 4/10", where 4 is what is left of its durability. */
void ric_caption_equipment(buffer *out, const ric_world *world, ric_unit unit);

/* "cover hides low 100%, mid 50%", from a share for each ric_height. */
void ric_caption_cover(buffer *out, const ric_factor *shares);

/* How it differs from open ground: "solid, see-through, elevation 1". */
void ric_caption_terrain(buffer *out, const ric_pack *pack, ric_id terrain);

#endif
