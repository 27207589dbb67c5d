/* A save holds what play and the game have made of a scene, and leaves the rest to the content. So the map, the areas,
   and a unit's behavior, techniques and attributes are written only where they differ from what content gives, and a
   patch to those reaches games that are already under way. */
#include "save/fighter.h"
#include "save/scope.h"
#include "world/trigger.h"

static void write_world_head(ric_writer *writer, const ric_world *world)
{
    ric_saved_world head = {.rng = world->rng,
                            .beat = world->beat,
                            .luck = world->luck,
                            .arrivals = world->arrivals,
                            .width = world->own_map ? world->layout.width : 0,
                            .height = world->own_map ? world->layout.height : 0,
                            .scene = world->scene,
                            .outcome = world->outcome,
                            .next_scene = world->next_scene,
                            .last_unit = world->last_unit,
                            .turn_unit = world->turn_unit,
                            .turn_team = world->turn_team,
                            .phase = world->phase,
                            .ended = world->ended};

    if (!writer->hashes) {
        head.fingerprint = world->pack->fingerprint;
        head.max_jobs = world->layout.max_jobs;
        head.max_events = world->layout.max_events;
        head.max_units = (uint16_t)(world->layout.max_units - world->layout.summoned_units);
        head.max_statuses = world->layout.max_statuses;
    }

    ric_write_record(writer, RIC_RECORD_WORLD, &head);
}

/* Returns whether the scene declares the counter, and so has been written as its home. */
static bool write_counter_at_home(ric_writer *writer, const ric_world *world, ric_saved_fact counter, ric_id scene)
{
    const ric_value_row *first = ric_counter_of_scene(world->pack, scene, counter.id);

    if (first != NULL) {
        counter.home = ric_stable_id(world->pack, RIC_KIND_SCENE, scene);
        counter.flag = counter.value == first->value && (scene == world->scene || counter.value == 0);
        ric_write_record(writer, RIC_RECORD_COUNTER, &counter);
    }

    return first != NULL;
}

/* One that is not this scene's may have come from any scene that declares it, so it is written for each. */
static void write_counter(ric_writer *writer, const ric_world *world, ric_saved_fact counter)
{
    bool has_home = false;

    if (!writer->hashes && write_counter_at_home(writer, world, counter, world->scene)) {
        return;
    }

    for (uint32_t scene = 1; !writer->hashes && scene <= world->pack->counts[RIC_KIND_SCENE]; scene++) {
        has_home |= write_counter_at_home(writer, world, counter, (ric_id)scene);
    }

    if (!has_home) {
        ric_write_record(writer, RIC_RECORD_COUNTER, &counter);
    }
}

static void write_counters(ric_writer *writer, const ric_world *world)
{
    const int32_t *counters = ric_region_of(world, RIC_REGION_COUNTERS);

    for (uint32_t id = 1; id <= world->pack->counts[RIC_KIND_COUNTER]; id++) {
        if (counters[id] != RIC_UNSET_COUNTER) {
            write_counter(writer, world, (ric_saved_fact){.value = counters[id], .id = (ric_id)id});
        }
    }
}

static bool is_area_as_drawn(const ric_world *world, const ric_saved_area *area)
{
    ric_span span = ric_scene_of(world)->areas;
    const ric_area_row *row = &RIC_ROWS(world->pack, areas)[span.first];

    for (uint32_t i = 0; i < span.count; i++, row++) {
        if (row->area == area->id) {
            return row->from.given && ric_same_square(ric_square_of_row(&row->from), area->squares.from) &&
                   ric_same_square(ric_square_of_row(&row->to), area->squares.to);
        }
    }

    return false;
}

static void write_areas(ric_writer *writer, const ric_world *world)
{
    const ric_area_state *areas = ric_region_of(world, RIC_REGION_AREAS);

    for (uint32_t id = 1; id <= world->pack->counts[RIC_KIND_AREA]; id++) {
        ric_saved_area area = {.id = (ric_id)id, .squares = areas[id].squares};
        if (areas[id].defined && !is_area_as_drawn(world, &area)) {
            area.is_scenes = ric_scene_has_area(world->pack, world->scene, area.id);
            ric_write_record(writer, RIC_RECORD_AREA, &area);
        }
    }
}

/* Walks the world's map and the scene's together. With no map of the scene's, that one is all open ground. */
typedef struct map_comparison {
    const ric_id *square;
    const ric_run_row *run;
    uint32_t used;
} map_comparison;

static bool has_next_square_become(map_comparison *maps, uint32_t terrain)
{
    uint32_t now = *maps->square++;
    uint32_t drawn = 0;

    if (maps->run != NULL) {
        drawn = maps->run->terrain;
        if (++maps->used == maps->run->length) {
            maps->run++;
            maps->used = 0;
        }
    }

    return now == terrain && drawn != terrain;
}

/* The squares that have become one terrain, as runs along the rows. */
static void write_laid_terrain(ric_writer *writer, const ric_world *world, uint32_t terrain)
{
    ric_span runs = ric_scene_of(world)->runs;
    bool is_drawn = !world->own_map && runs.count > 0;
    map_comparison maps = {ric_region_of(world, RIC_REGION_TERRAIN),
                           is_drawn ? &RIC_ROWS(world->pack, runs)[runs.first] : NULL, 0};
    ric_saved_area run = {0};
    bool named = false;

    for (int y = 0; y < world->layout.height; y++) {
        int start = 0;

        for (int x = 0; x <= world->layout.width; x++) {
            if (x < world->layout.width && has_next_square_become(&maps, terrain)) {
                continue;
            }

            if (start < x) {
                if (!named) {
                    ric_write_fact(writer, RIC_RECORD_TERRAIN, terrain, 0, false);
                    named = true;
                }

                run.squares.from = (ric_square){(int16_t)start, (int16_t)y};
                run.squares.to.x = (int16_t)(x - 1);
                ric_write_record(writer, RIC_RECORD_RUN, &run);
            }

            start = x + 1;
        }
    }
}

static void write_latches(ric_writer *writer, const ric_world *world, ric_unit unit)
{
    for (uint32_t holder = 0; holder <= world->units[unit].status_count; holder++) {
        ric_span triggers;
        const ric_latches *latches = ric_latches_of(world, unit, holder, &triggers);

        for (uint32_t i = 0; i < triggers.count; i++) {
            ric_latches latch = latches[i / RIC_MAX_CARRIED_TRIGGERS] >> (i % RIC_MAX_CARRIED_TRIGGERS * 2);
            if (latch & (RIC_LATCH_SPENT | RIC_LATCH_HELD)) {
                ric_write_fact(writer, RIC_RECORD_TRIGGER, triggers.first + i, (latch & RIC_LATCH_SPENT) != 0,
                               (latch & RIC_LATCH_HELD) != 0);
            }
        }
    }
}

/* Without these, loading would take a unit that the game removed for one that a patch added. */
static void write_dismissed(ric_writer *writer, const ric_world *world)
{
    ric_span span = ric_scene_of(world)->placements;
    const ric_placement_row *row = &RIC_ROWS(world->pack, placements)[span.first];

    for (uint32_t i = 0; i < span.count; i++, row++) {
        if (ric_world_find_unit(world, (ric_id)row->name) == 0) {
            ric_write_fact(writer, RIC_RECORD_DISMISSED, row->name, 0, false);
        }
    }
}

static void write_attributes(ric_writer *writer, const ric_world *world, ric_unit unit)
{
    for (uint32_t id = 1; id <= world->pack->counts[RIC_KIND_ATTRIBUTE]; id++) {
        const ric_value_row *first = ric_attribute_of_creature(world->pack, world->units[unit].form, (ric_id)id);
        int32_t value = ric_attributes_of(world, unit)[id];

        if (value != (first != NULL ? first->value : 0)) {
            ric_write_fact(writer, RIC_RECORD_ATTRIBUTE, id, value, first != NULL);
        }
    }
}

static void write_known(ric_writer *writer, const ric_world *world, ric_unit unit, ric_span given)
{
    for (uint32_t id = 1; id <= world->pack->counts[RIC_KIND_TECHNIQUE]; id++) {
        bool known_at_first = false;
        for (uint32_t i = 0; i < given.count; i++) {
            known_at_first |= ric_list_of(world, given)[i] == id;
        }

        if (ric_knows(world, unit, id) != known_at_first) {
            ric_write_fact(writer, RIC_RECORD_KNOWN, id, !known_at_first, false);
        }
    }
}

static void write_cooldowns(ric_writer *writer, const ric_world *world, ric_unit unit)
{
    for (uint32_t id = 1; RIC_USES(world, COOLDOWNS) && id <= world->pack->counts[RIC_KIND_TECHNIQUE]; id++) {
        uint32_t slot = ric_use_of(world, id)->cooldown_slot;

        if (slot != 0 && ric_cooldowns_of(world, unit)[slot - 1] > world->beat) {
            ric_write_fact(writer, RIC_RECORD_COOLDOWN, id, (int32_t)ric_cooldowns_of(world, unit)[slot - 1], false);
        }
    }
}

static void write_blow(ric_writer *writer, const ric_blow_facts *blow)
{
    writer->body = blow->body;
    ric_write_record(writer, RIC_RECORD_BLOW, blow);

    for (uint32_t i = 0; i < RIC_MAX_ARMOR && blow->armor[i] != 0; i++) {
        ric_write_fact(writer, RIC_RECORD_BLOW_ARMOR, blow->armor[i], 0, false);
    }
}

/* A square that is not meant may hold anything that the game left there. */
static void write_job(ric_writer *writer, ric_record_type type, ric_job job)
{
    if (!job.order.at_square) {
        job.order.square = (ric_square){0, 0};
    }

    ric_write_record(writer, type, &job);
}

static void write_unit(ric_writer *writer, const ric_world *world, ric_unit unit)
{
    const ric_unit_state *state = &world->units[unit];
    const ric_creature_row *creature = ric_creature_row_of(world, unit);
    ric_saved_unit saved = {.state = *state, .number = unit};

    if (!writer->hashes) {
        saved.is_guest =
            !state->declared && state->name != 0 && ric_scene_has_name(world->pack, world->scene, state->name);
        saved.has_scenes_team = ric_scene_has_team(world->pack, world->scene, state->team);
    }

    if (state->behavior == ric_given_behavior(world, state)) {
        saved.state.behavior = 0;
    }

    ric_write_record(writer, RIC_RECORD_UNIT, &saved);
    ric_write_fighter(writer, ric_fighter_of(world, unit));
    write_attributes(writer, world, unit);
    write_known(writer, world, unit, creature->techniques);
    write_cooldowns(writer, world, unit);

    for (uint32_t i = 0; i < state->status_count; i++) {
        ric_write_record(writer, RIC_RECORD_STATUS, &ric_statuses_of(world, unit)[i]);
    }
    write_latches(writer, world, unit);

    if (state->has_order) {
        write_job(writer, RIC_RECORD_ORDER, (ric_job){.order = state->order});
    }
    if (state->activity.technique != 0) {
        write_job(writer, RIC_RECORD_ACTIVITY, (ric_job){.order = state->activity});
    }
}

static void write_waiting_jobs(ric_writer *writer, const ric_world *world)
{
    for (uint32_t i = 0; i < world->timer_count + world->queue_count; i++) {
        const ric_job *job =
            i < world->timer_count ? ric_timer_at(world, i) : ric_queued_job(world, i - world->timer_count);

        /* A timer's due beat is kept, but not its effects: they are found again through its trigger. */
        for (uint32_t type = RIC_RECORD_TIMER; type < RIC_RECORD_END; type++) {
            if (job->kind != RIC_JOB_NONE && ric_record_row_of(type)->job == job->kind) {
                write_job(writer, (ric_record_type)type, *job);
            }
        }

        if (job->kind == RIC_JOB_DELAYED && ric_blow_of_entry(world, job) != NULL) {
            write_blow(writer, ric_blow_of_entry(world, job));
        }
    }
}

static void write_world(ric_writer *writer, const ric_world *world)
{
    const bool *laid = ric_region_of(world, RIC_REGION_LAID);

    write_world_head(writer, world);
    write_counters(writer, world);
    write_areas(writer, world);
    for (uint32_t terrain = 0; terrain <= world->pack->counts[RIC_KIND_TERRAIN]; terrain++) {
        if (laid[terrain]) {
            write_laid_terrain(writer, world, terrain);
        }
    }

    write_latches(writer, world, 0);
    write_dismissed(writer, world);
    for (ric_unit unit = 1; unit <= world->last_unit; unit++) {
        if (world->units[unit].creature != 0) {
            write_unit(writer, world, unit);
        }
    }

    write_waiting_jobs(writer, world);
}

ric_error ric_world_save(const ric_world *world, void *bytes, size_t capacity, size_t *length)
{
    if (world->error != RIC_OK) {
        return RIC_ERROR_ENDED;
    }
    if (world->paused) {
        return RIC_ERROR_BUSY;
    }

    ric_writer writer = {.pack = world->pack, .bytes = bytes, .capacity = capacity, .total = length};
    while (ric_next_pass(&writer)) {
        write_world(&writer, world);
    }

    return writer.error;
}

uint64_t ric_world_hash(const ric_world *world)
{
    ric_writer writer = {.pack = world->pack, .hashes = true, .hash = 0xcbf29ce484222325U};

    write_world(&writer, world);

    /* FNV's low bits never hear from its high ones, and a game may keep only the low. */
    return writer.hash ^ writer.hash >> 32;
}
