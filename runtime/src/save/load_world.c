/* A save is read twice. The first reading writes nothing: it finds every fault, and the size of the world. The second
   sets the stage from the content and applies each record to it, and cannot fail. That is how a load into the memory of
   a game in progress leaves that game alone unless it succeeds.

   Where new content and the save disagree, the world bends: a unit under a new wall is put out to the nearest free
   square, and one that the scene has gained joins after the saved ones, so that those keep their numbers. */
#include "pack/alignment.h"
#include "save/fighter.h"
#include "save/strays.h"
#include "world/change.h"
#include "world/shape.h"
#include "world/stage.h"
#include "world/start.h"
#include "world/status.h"
#include "world/trigger.h"
#include "world/unit.h"

typedef struct world_loader {
    ric_reader reader;
    ric_saved_world head;
    ric_world_desc desc;
    ric_layout layout;
    ric_unit unit;  /* that the records are now about */
    ric_id terrain; /* that the runs are now of */

    /* Of the last timer, if the pack asks about blows. */
    ric_blow_facts *blow;
    uint32_t armor_met;
} world_loader;

static void open_world_save(world_loader *loader, const ric_pack *pack, const ric_save *save, ric_load_report *report)
{
    ric_open_save(&loader->reader, pack, save, report, RIC_RECORD_WORLD);
    loader->head = loader->reader.record.world;
    loader->reader.scene = loader->head.scene;
    loader->reader.last_unit = loader->head.last_unit;
    loader->unit = 0;
    loader->terrain = 0;
}

/* ---- The first reading ---- */

/* Checks what no single field shows. Returns how many of the scene's units the save accounts for. */
static uint32_t survey_save(world_loader *loader)
{
    ric_reader *reader = &loader->reader;
    const ric_record *record = &reader->record;
    ric_stray_search strays;
    uint32_t statuses = 0;
    uint32_t timers = 0;
    uint32_t requests = 0;

    ric_start_stray_search(&strays, reader, loader->head.scene);

    while (ric_read_record(reader)) {
        const ric_record_row *row = ric_record_row_of(reader->type);
        const ric_rect *area = &record->area.squares;
        bool sound = reader->type != RIC_RECORD_WORLD && (loader->unit != 0 || !(row->traits & RIC_OF_UNIT));

        if (reader->type == RIC_RECORD_UNIT) {
            sound = record->unit.number > loader->unit && record->unit.state.creature != 0;
            loader->unit = record->unit.number;
            statuses = 0;
        } else if (reader->type == RIC_RECORD_AREA) {
            sound = area->from.x <= area->to.x && area->from.y <= area->to.y;
        } else if (reader->type == RIC_RECORD_STATUS) {
            sound = sound && ++statuses <= loader->head.max_statuses;
        } else if (row->job != RIC_JOB_NONE) {
            sound = (row->job == RIC_JOB_DELAYED ? ++timers : ++requests) <= loader->head.max_jobs;
        }

        ric_require(reader, sound);
        ric_look_for_strays(&strays, reader);
    }

    if (reader->error == RIC_OK) {
        ric_settle_doubts(&strays, reader);
    }

    return strays.units;
}

static uint32_t larger_of(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

/* The world has the room that it had. If the content has changed, it also has at least what a new one would. */
static bool plan_loaded_world(world_loader *loader, uint32_t accounted)
{
    const ric_pack *pack = loader->reader.pack;
    const ric_saved_world *head = &loader->head;
    uint32_t placed = RIC_ROWS(pack, scenes)[head->scene].placements.count;
    uint32_t units = head->max_units + larger_of(placed, accounted) - accounted;
    ric_world_desc *desc = &loader->desc;

    desc->scene = head->scene;
    desc->width = head->width;
    desc->height = head->height;
    desc->max_events = head->max_events;
    desc->extra_units = (uint16_t)(larger_of(units < RIC_MAX_UNITS ? units : RIC_MAX_UNITS, placed) - placed);
    if (head->fingerprint != pack->fingerprint) {
        ric_plan_world(pack, desc, &loader->layout);
    }

    desc->max_statuses = (uint16_t)larger_of(head->max_statuses, loader->layout.max_statuses);
    desc->max_queued = larger_of(head->max_jobs, loader->layout.max_jobs);

    if (ric_plan_world(pack, desc, &loader->layout) != RIC_OK) {
        return false;
    }

    /* Summoned units keep their numbers, even if the content now has fewer places for them. */
    if (head->fingerprint != pack->fingerprint && head->last_unit > loader->layout.max_units) {
        desc->extra_units = (uint16_t)(desc->extra_units + head->last_unit - loader->layout.max_units);
    }

    return ric_plan_world(pack, desc, &loader->layout) == RIC_OK && head->last_unit <= loader->layout.max_units;
}

/* ---- The second reading ---- */

static void restore_world_head(ric_world *world, const ric_saved_world *head)
{
    world->rng = head->rng;
    world->beat = head->beat;
    world->luck = head->luck;
    world->arrivals = head->arrivals;
    world->outcome = head->outcome;
    world->next_scene = head->next_scene;
    world->last_unit = head->last_unit;
    world->turn_unit = head->turn_unit <= head->last_unit ? head->turn_unit : 0;
    world->turn_team = head->turn_team;
    world->phase = head->phase;
    world->ended = head->ended;
}

static void restore_run(ric_world *world, const ric_rect *run, ric_id terrain)
{
    for (ric_square square = run->from; square.x <= run->to.x && ric_is_on_map(world, square); square.x++) {
        ric_put_terrain(world, square, terrain);
    }
}

/* A trigger that has since been made repeatable is no longer spent. */
static void restore_latch(ric_world *world, ric_unit unit, const ric_saved_fact *fact)
{
    bool spent = fact->value != 0 && !RIC_ROWS(world->pack, triggers)[fact->id].repeatable;
    ric_latches latch = (spent ? RIC_LATCH_SPENT : 0U) | (fact->flag ? RIC_LATCH_HELD : 0U);

    for (uint32_t holder = 0; holder <= world->units[unit].status_count; holder++) {
        ric_span triggers;
        ric_latches *latches = ric_latches_of(world, unit, holder, &triggers);
        uint32_t i = fact->id - triggers.first;

        if (i < triggers.count) {
            latches[i / RIC_MAX_CARRIED_TRIGGERS] |= latch << (i % RIC_MAX_CARRIED_TRIGGERS * 2);
        }
    }

    /* Since the save, the scene may have given the unit its own copies of its creature's triggers. */
    ric_unit_state *state = &world->units[unit];
    ric_span given = RIC_ROWS(world->pack, creatures)[state->creature].triggers;

    if (state->form != state->creature && fact->id - given.first < given.count) {
        state->latches |=
            ric_carry_latches(world->pack, (ric_span){fact->id, 1}, latch, ric_creature_row_of(world, unit)->triggers);
    }
}

/* A unit starts as its creature now is, for the techniques and attributes that the save does not mention. */
/* A save leaves out an attribute that has its creature's value. Making the unit has held that to its bounds, but one
   that is a formula read a world that is only half restored, and need not have held when the game was saved. */
static void undo_computed_bounds(ric_world *world, ric_unit unit)
{
    ric_span given = RIC_ROWS(world->pack, creatures)[world->units[unit].form].attributes;

    for (uint32_t i = 0; i < given.count; i++) {
        const ric_value_row *first = &RIC_ROWS(world->pack, values)[given.first + i];
        const ric_attribute_row *row = &RIC_ROWS(world->pack, attributes)[first->id];

        if (ric_is_formula(row->min) || ric_is_formula(row->max)) {
            ric_attributes_of(world, unit)[first->id] = first->value;
        }
    }
}

static void restore_unit(ric_world *world, const ric_saved_unit *saved)
{
    ric_unit_state *state = &world->units[saved->number];
    ric_unit_desc desc = {.creature = saved->state.creature};
    uint32_t form = ric_form_of(world, &saved->state);

    ric_create_unit_in_form(world, saved->number, &desc, form);
    *state = saved->state;
    state->form = form;
    state->declared = state->declared && ric_find_placement(world->pack, world->scene, state->name) != NULL;
    if (state->behavior == 0) {
        state->behavior = ric_given_behavior(world, state);
    }

    if (RIC_USES(world, BOUNDS)) {
        undo_computed_bounds(world, saved->number);
    }

    ric_refresh_unit(world, saved->number);
}

static void restore_job(ric_world *world, uint32_t type, ric_unit unit, ric_job *job)
{
    const ric_record_row *row = ric_record_row_of(type);

    job->kind = row->job;
    job->order.square.x = ric_clamp_coordinate(job->order.square.x, 0, world->layout.width - 1);
    job->order.square.y = ric_clamp_coordinate(job->order.square.y, 0, world->layout.height - 1);
    if (row->subject != RIC_KIND_NONE && job->id == 0) {
        return;
    }

    if (type == RIC_RECORD_ORDER) {
        world->units[unit].order = job->order;
        world->units[unit].has_order = true;
    } else if (type == RIC_RECORD_ACTIVITY) {
        world->units[unit].activity = job->order;
    } else if (type == RIC_RECORD_TIMER) {
        ric_start_timer(world, job, NULL, job->beats);
    } else if (type == RIC_RECORD_USE ? job->order.technique != 0 : ric_unit_exists(world, job->user)) {
        ric_enqueue(world, job, NULL);
    }
}

/* One flag for each of the scene's placements, in memory that only a step uses otherwise. */
static ric_unit *dismissal_of(const ric_world *world, const ric_placement_row *row)
{
    ric_unit *flags = ric_region_of(world, RIC_REGION_CHOSEN);

    return &flags[row - &RIC_ROWS(world->pack, placements)[ric_scene_of(world)->placements.first]];
}

/* A technique that no longer has a cooldown is ready. */
static void restore_cooldown(ric_world *world, ric_unit unit, const ric_saved_fact *fact)
{
    uint32_t slot = ric_use_of(world, fact->id)->cooldown_slot;

    if (slot != 0) {
        ric_cooldowns_of(world, unit)[slot - 1] = (uint32_t)fact->value;
    }
}

static void restore_blow(world_loader *loader, const ric_record *record)
{
    ric_blow_facts *blow = loader->blow;

    if (blow != NULL && loader->reader.type == RIC_RECORD_BLOW) {
        *blow = record->blow;
    } else if (blow != NULL && record->fact.id != 0 && loader->armor_met < RIC_MAX_ARMOR) {
        blow->armor[loader->armor_met++] = record->fact.id;
    }
}

static void restore_timer(world_loader *loader, ric_world *world)
{
    uint32_t before = world->timer_count;

    restore_job(world, RIC_RECORD_TIMER, 0, &loader->reader.record.job);
    loader->armor_met = 0;
    loader->blow = NULL;
    if (world->timer_count > before && RIC_USES(world, BLOW_FACTS)) {
        loader->blow = (void *)(ric_timer_at(world, before) + 1);
    }
}

static void restore_fact(ric_world *world, uint32_t type, ric_unit unit, const ric_saved_fact *fact)
{
    int32_t *counters = ric_region_of(world, RIC_REGION_COUNTERS);

    if (type == RIC_RECORD_COUNTER) {
        counters[fact->id] = fact->value;
    } else if (type == RIC_RECORD_TRIGGER) {
        restore_latch(world, unit, fact);
    } else if (type == RIC_RECORD_ATTRIBUTE) {
        ric_attributes_of(world, unit)[fact->id] = fact->value;
    } else if (type == RIC_RECORD_COOLDOWN) {
        restore_cooldown(world, unit, fact);
    } else if (type == RIC_RECORD_KNOWN) {
        ric_set_known(world, unit, fact->id, fact->value != 0);
    } else {
        const ric_placement_row *row = ric_find_placement(world->pack, world->scene, fact->id);
        if (row != NULL) {
            *dismissal_of(world, row) = 1;
        }
    }
}

static void restore_record(world_loader *loader, ric_world *world)
{
    ric_reader *reader = &loader->reader;
    ric_record *record = &reader->record;
    ric_area_state *areas = ric_region_of(world, RIC_REGION_AREAS);

    switch (reader->type) {
    case RIC_RECORD_AREA:
        areas[record->area.id] = (ric_area_state){record->area.squares, record->area.id != 0};
        break;
    case RIC_RECORD_TERRAIN:
        loader->terrain = record->fact.id;
        break;
    case RIC_RECORD_RUN:
        restore_run(world, &record->area.squares, loader->terrain);
        break;
    case RIC_RECORD_UNIT:
        loader->unit = record->unit.number;
        restore_unit(world, &record->unit);
        break;
    case RIC_RECORD_FIGHTER:
    case RIC_RECORD_ARMOR:
    case RIC_RECORD_WOUND:
        ric_restore_fighter(reader, ric_fighter_of(world, loader->unit), world->layout.attributes);
        break;
    case RIC_RECORD_TIMER:
        restore_timer(loader, world);
        break;
    case RIC_RECORD_BLOW:
    case RIC_RECORD_BLOW_ARMOR:
        restore_blow(loader, record);
        break;
    case RIC_RECORD_STATUS:
        if (record->status.status != 0) {
            ric_put_status(world, loader->unit, &record->status);
        }
        break;
    default:
        if (ric_record_row_of(reader->type)->shape == RIC_SHAPE_job) {
            restore_job(world, reader->type, loader->unit, &record->job);
        } else if (record->fact.id != 0) {
            restore_fact(world, reader->type, loader->unit, &record->fact);
        }
    }
}

static void add_newcomers(ric_world *world)
{
    ric_span span = ric_scene_of(world)->placements;
    const ric_placement_row *row = &RIC_ROWS(world->pack, placements)[span.first];

    for (uint32_t i = 0; i < span.count && world->last_unit < world->layout.max_units; i++, row++) {
        if (!*dismissal_of(world, row) && ric_world_find_unit(world, (ric_id)row->name) == 0) {
            ric_create_declared_unit(world, ++world->last_unit, row);
            world->units[world->last_unit].presence = row->offstage ? RIC_WAITING : RIC_ON_STAGE;
        }
    }
}

/* Until now, being on stage has only been a claim: no unit holds a square. */
static void stand_unit(ric_world *world, ric_unit unit)
{
    ric_unit_state *state = &world->units[unit];
    ric_square square = state->at;

    state->presence = RIC_GONE;
    if (RIC_ROWS(world->pack, states)[state->state].removed ||
        !ric_find_room(world, ric_creature_row_of(world, unit)->size, &square)) {
        return;
    }

    ric_put_unit(world, unit, square);

    /* This gives a newcomer its facing. The game draws a loaded world from questions, so the events can go. */
    if (world->phase != RIC_PHASE_OPENING) {
        ric_announce_unit(world, unit, 0);
        world->event_count = 0;
    }
}

static void restore_world(world_loader *loader, ric_world *world)
{
    ric_set_stage(loader->reader.pack, world, &loader->layout, &loader->desc);
    restore_world_head(world, &loader->head);

    while (ric_read_record(&loader->reader)) {
        restore_record(loader, world);
    }

    add_newcomers(world);
    for (ric_unit unit = 1; unit <= world->last_unit; unit++) {
        if (ric_is_on_stage(world, unit)) {
            stand_unit(world, unit);
        }
    }

    /* Making a unit may have run out of room for its creature's statuses, but the save's have replaced those. */
    world->error = RIC_OK;
}

ric_error ric_world_load(const ric_pack *pack, ric_world *world, size_t size, const ric_save *save,
                         ric_load_report *report)
{
    ric_load_report unwanted;
    world_loader loader = {0};
    report = report != NULL ? report : &unwanted;

    open_world_save(&loader, pack != NULL && RIC_HAS_WORLD(pack) ? pack : NULL, save, report);
    uint32_t accounted = survey_save(&loader);
    if (loader.reader.error != RIC_OK) {
        return loader.reader.error;
    }
    if (!plan_loaded_world(&loader, accounted)) {
        return RIC_ERROR_BAD_SAVE;
    }

    report->size = loader.layout.regions[RIC_REGION_END];
    if (world == NULL || size < report->size) {
        return RIC_ERROR_NO_ROOM;
    }

    if (!RIC_IS_ALIGNED(world, uint64_t)) {
        return RIC_ERROR_MISALIGNED;
    }

    ric_load_report repeated;
    open_world_save(&loader, pack, save, &repeated);
    restore_world(&loader, world);

    return RIC_OK;
}
