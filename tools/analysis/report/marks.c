#include "analysis/report/marks.h"

#include "pack/tables.h"

static const struct {
    const char *name;
    size_t width;
} mark_lists[MARK_LIST_COUNT] = {
    [MARK_STEP] = {"steps", 6},
    [MARK_STRIKE] = {"strikes", 8},
    [MARK_FALL] = {"falls", 3},
    [MARK_TERRAIN] = {"terrain", 3},
};

static bool is_fallen_state(const ric_world *world, ric_id state)
{
    return state != 0 && state == RIC_ROWS(ric_world_describe(world).pack, world_rules)[0].fallen_state;
}

bool ric_has_fallen(const ric_world *world, ric_unit unit)
{
    ric_unit_info info = ric_unit_describe(world, unit);

    return info.creature != 0 && (ric_unit_read_fighter(world, unit)->down || is_fallen_state(world, info.state));
}

static sighting *sighting_of(mark_log *log, ric_unit unit)
{
    while (log->sightings.count <= unit) {
        PUSH(log->memory, &log->sightings, (sighting){0});
    }

    return &log->sightings.items[unit];
}

static void add_mark(mark_log *log, map_mark added)
{
    PUSH(log->memory, &log->marks, added);
}

static void mark_fall(mark_log *log, ric_unit unit)
{
    sighting *seen = sighting_of(log, unit);

    if (seen->is_standing) {
        seen->is_standing = false;
        add_mark(log, (map_mark){MARK_FALL, {unit, seen->at.x, seen->at.y}});
    }
}

static void mark_strike(mark_log *log, const ric_event *event)
{
    ric_square struck = sighting_of(log, event->other)->at;

    add_mark(log, (map_mark){MARK_STRIKE,
                             {event->unit, event->at.x, event->at.y, event->other, struck.x, struck.y,
                              (int32_t)event->result.end, (int32_t)event->result.damage}});
}

void ric_mark_event(mark_log *log, const ric_world *world, const ric_event *event)
{
    bool is_teleport = event->type == RIC_EVENT_TELEPORT;

    if (event->unit != 0) {
        sighting_of(log, event->unit)->at = event->at;
        sighting_of(log, event->unit)->is_standing |= event->type == RIC_EVENT_SPAWN;
    }

    if (event->type == RIC_EVENT_MOVE || is_teleport) {
        add_mark(log, (map_mark){MARK_STEP,
                                 {event->unit, event->from.x, event->from.y, event->at.x, event->at.y, is_teleport}});
    } else if (event->type == RIC_EVENT_STRIKE) {
        mark_strike(log, event);
    } else if (event->type == RIC_EVENT_TERRAIN) {
        add_mark(log, (map_mark){MARK_TERRAIN, {event->at.x, event->at.y, event->id}});
    }

    if (event->result.felled) {
        mark_fall(log, event->type == RIC_EVENT_STRIKE ? event->other : event->unit);
    } else if (event->type == RIC_EVENT_STATE && is_fallen_state(world, event->id)) {
        mark_fall(log, event->unit);
    }
}

void ric_mark_fallen(mark_log *log, const ric_world *world)
{
    for (size_t number = 1; number < log->sightings.count; number++) {
        ric_unit unit = (ric_unit)number;

        if (ric_has_fallen(world, unit)) {
            mark_fall(log, unit);
        } else {
            log->sightings.items[unit].is_standing = ric_unit_describe(world, unit).on_stage;
        }
    }
}

static void write_mark(json_writer *json, const map_mark *mark)
{
    ric_json_array(json, NULL);

    for (size_t i = 0; i < mark_lists[mark->list].width; i++) {
        ric_json_integer(json, NULL, mark->numbers[i]);
    }

    ric_json_end_array(json);
}

static void write_list(const mark_log *log, json_writer *json, mark_list list)
{
    size_t written = 0;

    for (size_t i = 0; i < log->marks.count; i++) {
        if (log->marks.items[i].list != list) {
            continue;
        }

        if (written++ == 0) {
            ric_json_array(json, mark_lists[list].name);
        }

        write_mark(json, &log->marks.items[i]);
    }

    if (written > 0) {
        ric_json_end_array(json);
    }
}

void ric_write_marks(const mark_log *log, json_writer *json)
{
    for (mark_list list = 0; list < MARK_LIST_COUNT; list++) {
        write_list(log, json, list);
    }
}
