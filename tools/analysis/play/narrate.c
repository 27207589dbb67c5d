/* A story leaves out a wind-up of one beat, which the technique itself follows at once, and a technique whose first
   effect names it anyway. The steps of a move, and the squares of a change of terrain, make one sentence. A fall is
   told once, though a blow, a state and a removal may all report it. */
#include "analysis/play/narrate.h"

#include "keys/keys.h"
#include "pack/tables.h"

static void tell_sentence(narrator *teller, uint32_t beat)
{
    teller->tell(teller->context, beat, ric_buffer_text(&teller->sentence));
    ric_buffer_clear(&teller->sentence);
}

static void tell_event(narrator *teller, const ric_world *world, const ric_event *event)
{
    ric_describe_event(&teller->sentence, world, event);
    tell_sentence(teller, event->beat);
}

static void tell_move(narrator *teller, const ric_world *world)
{
    const ric_event *run = &teller->run;
    buffer *out = &teller->sentence;
    ric_direction heading = ric_direction_to(run->from, run->at);

    ric_add_unit_name(out, world, run->unit);
    ric_buffer_add(out, teller->run_length == 1 ? " steps" : " moves");

    if (teller->run_length > 1) {
        ric_buffer_format(out, " %u squares", (unsigned)teller->run_length);
    }

    if (heading != RIC_DIRECTION_NONE) {
        ric_buffer_format(out, " %s", ric_word(ric_compass_words, heading));
    }

    ric_buffer_format(out, " to (%d, %d)", run->at.x, run->at.y);

    if (teller->technique.type != RIC_EVENT_NONE) {
        ric_buffer_add(out, ", using ");
        ric_add_display_name(out, ric_world_describe(world).pack, RIC_KIND_TECHNIQUE, teller->technique.id);
    }

    ric_buffer_add(out, ".");
    tell_sentence(teller, run->beat);
}

static void tell_terrain(narrator *teller, const ric_world *world)
{
    ric_buffer_format(&teller->sentence, "%u squares become ", (unsigned)teller->run_length);
    ric_add_display_name(&teller->sentence, ric_world_describe(world).pack, RIC_KIND_TERRAIN, teller->run.id);
    ric_buffer_add(&teller->sentence, ".");
    tell_sentence(teller, teller->run.beat);
}

/* "Uses advance on Bo" would read as an attack. */
static void tell_technique(narrator *teller, const ric_world *world)
{
    ric_event event = teller->technique;
    uint32_t flags = RIC_ROWS(ric_world_describe(world).pack, uses)[event.id].flags;

    if ((flags & (RIC_USE_MOVES | RIC_USE_STRIKES)) == RIC_USE_MOVES) {
        event.other = 0;
        event.area = 0;
        event.at_square = false;
    }

    tell_event(teller, world, &event);
}

void ric_narrate_pause(narrator *teller, const ric_world *world)
{
    if (teller->run.type == RIC_EVENT_MOVE) {
        tell_move(teller, world);
    } else if (teller->technique.type != RIC_EVENT_NONE) {
        tell_technique(teller, world);
    } else if (teller->run.type == RIC_EVENT_TERRAIN && teller->run_length > 1) {
        tell_terrain(teller, world);
    } else if (teller->run.type == RIC_EVENT_TERRAIN) {
        tell_event(teller, world, &teller->run);
    }

    teller->technique.type = RIC_EVENT_NONE;
    teller->run.type = RIC_EVENT_NONE;
}

static bool follows_technique(const narrator *teller, const ric_event *event)
{
    return teller->technique.type != RIC_EVENT_NONE && teller->run.type == RIC_EVENT_NONE &&
           teller->technique.unit == event->unit;
}

static void add_to_run(narrator *teller, const ric_world *world, const ric_event *event)
{
    if (teller->run.type == event->type && teller->run.unit == event->unit && teller->run.id == event->id) {
        teller->run.at = event->at;
        teller->run_length++;
        return;
    }

    if (event->type != RIC_EVENT_MOVE || !follows_technique(teller, event)) {
        ric_narrate_pause(teller, world);
    }

    teller->run = *event;
    teller->run_length = 1;
}

static bool is_news(const narrator *teller, const ric_world *world, const ric_event *event)
{
    /* A scene that could not start has no world, and nothing to tell but why. */
    if (world == NULL) {
        return true;
    }

    const ric_pack *pack = ric_world_describe(world).pack;

    if (event->type == RIC_EVENT_STATE) {
        return event->unit != teller->felled || event->id != RIC_ROWS(pack, world_rules)[0].fallen_state;
    }

    if (event->type == RIC_EVENT_REMOVE) {
        return !RIC_ROWS(pack, states)[ric_unit_describe(world, event->unit).state].removed;
    }

    return event->type != RIC_EVENT_BEGIN || event->amount > 1;
}

/* A unit with no name goes by its creature, which a technique that is held back could change meanwhile. */
static bool may_be_renamed(const ric_world *world, const ric_event *technique)
{
    uint32_t flags = RIC_ROWS(ric_world_describe(world).pack, uses)[technique->id].flags;

    return ric_unit_describe(world, technique->unit).name == 0 && (flags & (RIC_USE_MOVES | RIC_USE_STRIKES)) == 0;
}

void ric_narrate(narrator *teller, const ric_world *world, const ric_event *event)
{
    if (event->type == RIC_EVENT_MOVE || event->type == RIC_EVENT_TERRAIN) {
        add_to_run(teller, world, event);
        return;
    }

    if (event->type == RIC_EVENT_STRIKE && follows_technique(teller, event) && teller->technique.id == event->id) {
        teller->technique.type = RIC_EVENT_NONE;
    }

    ric_narrate_pause(teller, world);

    if (event->type == RIC_EVENT_TECHNIQUE) {
        teller->technique = *event;

        if (may_be_renamed(world, event)) {
            ric_narrate_pause(teller, world);
        }
    } else if (is_news(teller, world, event)) {
        tell_event(teller, world, event);
    }

    if (event->result.felled) {
        teller->felled = event->type == RIC_EVENT_STRIKE ? event->other : event->unit;
    } else if (event->unit != teller->felled || event->type == RIC_EVENT_STATE || event->type == RIC_EVENT_HEALTH) {
        teller->felled = 0;
    }
}
