#include "world/state.h"

bool ric_list_has(const ric_world *world, ric_span list, uint32_t wanted)
{
    const uint32_t *items = ric_list_of(world, list);

    for (uint32_t i = 0; i < list.count; i++) {
        if (items[i] == wanted) {
            return true;
        }
    }

    return false;
}

const ric_value_row *ric_find_value(const ric_pack *pack, ric_span values, uint32_t id)
{
    const ric_value_row *rows = &RIC_ROWS(pack, values)[values.first];

    for (uint32_t i = 0; i < values.count; i++) {
        if (rows[i].id == id) {
            return &rows[i];
        }
    }

    return NULL;
}

ric_unit_note *ric_make_note_on(ric_world *world, ric_unit unit)
{
    ric_unit_note *note = ric_note_on(world, unit);

    if (ric_fresh_note_on(world, unit) == NULL) {
        note->job = world->progress.number;
        note->struck = RIC_END_NONE;
        note->halted = false;
    }

    if (RIC_HAS_REACTIONS) {
        ric_progress *progress = &world->progress;

        progress->first_noted =
            progress->first_noted != 0 && progress->first_noted < unit ? progress->first_noted : unit;
        progress->last_noted = progress->last_noted > unit ? progress->last_noted : unit;
    }

    return note;
}
