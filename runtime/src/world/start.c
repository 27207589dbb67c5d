/* A world begins as its scene describes it. When it follows another, the counters go on, and a unit takes over from the
   one of its name there. */
#include "world/start.h"

#include "pack/alignment.h"
#include "pack/mem.h"
#include "world/change.h"
#include "world/crowd.h"
#include "world/formation.h"
#include "world/journey.h"
#include "world/rehearsal.h"
#include "world/stage.h"
#include "world/trigger.h"
#include "world/unit.h"

#define DEFAULT_STATUSES 32U
#define DEFAULT_EVENTS 64U

/* The queue has this much room beyond what the compiler foresees, for the game's requests among other things. */
#define SPARE_JOBS 64U
#define SPARE_JOBS_FOR_EACH_UNIT 8U

/* These keep every offset within 32 bits. */
#define MOST_STATUSES 1024U
#define MOST_JOBS (1U << 20)
#define MOST_EVENTS (1U << 20)
#define MOST_KIT_BYTES (3U << 29)

static uint32_t whole_words(size_t bytes)
{
    return (uint32_t)(bytes + 3) & ~3U;
}

static uint32_t whole_longs(size_t bytes)
{
    return (uint32_t)(bytes + 7) & ~7U;
}

static uint32_t given_or(uint32_t given, uint32_t otherwise)
{
    return given != 0 ? given : otherwise;
}

/* The length of an array that the ids of a kind index. */
static size_t ids_of(const ric_pack *pack, ric_kind kind)
{
    return (size_t)pack->counts[kind] + 1;
}

/* The most events that one piece of work records: a stride of steps, or a blow that ends the statuses of two units and
   breaks armor; and then what equipment grants, and what bounds do to attributes. One more is where events go while
   they are muted. */
static size_t events_of_one_piece(const ric_pack *pack, const ric_layout *layout)
{
    size_t events = RIC_STRIDE + RIC_MAX_COSTS + 2 * (size_t)layout->max_statuses + 3;

    if (RIC_NEEDS(pack, GRANTS) || RIC_NEEDS(pack, EFFECT_BECOME)) {
        events += 2 * (size_t)layout->max_statuses;
    }
    if (RIC_NEEDS(pack, BOUNDS)) {
        events += RIC_BOUND_PASSES * ids_of(pack, RIC_KIND_ATTRIBUTE);
    }

    return events;
}

static bool has_reactions(const ric_pack *pack)
{
    return RIC_NEEDS(pack, CUE_STEP) || RIC_NEEDS(pack, CUE_APPROACH) || RIC_NEEDS(pack, CUE_DEPART);
}

/* Returns false if its offsets would not fit. */
static bool plan_regions(const ric_pack *pack, const ric_scene_row *scene, ric_layout *layout)
{
    size_t units = (size_t)layout->max_units + 1;
    size_t squares = (size_t)layout->width * layout->height;
    bool has_costs = RIC_NEEDS(pack, COSTS);

    layout->attributes = whole_words(ric_fighter_size(pack));
    layout->known = layout->attributes + whole_words(ids_of(pack, RIC_KIND_ATTRIBUTE) * sizeof(int32_t));
    layout->statuses = layout->known + whole_words(ids_of(pack, RIC_KIND_TECHNIQUE) / 8 + 1);
    layout->cooldowns = layout->statuses + whole_words(layout->max_statuses * sizeof(ric_held_status));
    layout->kit_size = layout->cooldowns + whole_words(RIC_ROWS(pack, world_rules)->cooldown_slots * sizeof(uint32_t));
    layout->entry_size = (uint32_t)(sizeof(ric_job) + (RIC_NEEDS(pack, BLOW_FACTS) ? sizeof(ric_blow_facts) : 0));

    size_t sizes[RIC_REGION_END] = {
        [RIC_REGION_TURNS] = units * sizeof(uint64_t),
        [RIC_REGION_KITS] = units * layout->kit_size,
        [RIC_REGION_COUNTERS] = ids_of(pack, RIC_KIND_COUNTER) * sizeof(int32_t),
        [RIC_REGION_AREAS] = ids_of(pack, RIC_KIND_AREA) * sizeof(ric_area_state),
        [RIC_REGION_LATCHES] = (scene->triggers.count / RIC_MAX_CARRIED_TRIGGERS + 1) * sizeof(ric_latches),
        [RIC_REGION_QUEUE] = (size_t)layout->max_jobs * layout->entry_size,
        [RIC_REGION_TIMERS] = (size_t)layout->max_jobs * layout->entry_size,
        [RIC_REGION_TERRAIN] = squares * sizeof(ric_id),
        [RIC_REGION_SQUARES] = squares,
        [RIC_REGION_COSTS] = has_costs ? squares : 0,
        [RIC_REGION_AVOID] = has_costs ? squares : 0,
        [RIC_REGION_TRAIL] = squares < RIC_ANY_RANGE ? squares + RIC_STRIDE : RIC_ANY_RANGE,
        [RIC_REGION_LAID] = ids_of(pack, RIC_KIND_TERRAIN) * sizeof(bool),
        [RIC_REGION_NOTES] = units * sizeof(ric_unit_note),
        [RIC_REGION_CROWD] = units * RIC_CROWD_BYTES_FOR_A_UNIT,
        [RIC_REGION_DUE] = ric_words_up_to(scene->triggers.count) * sizeof(uint64_t),
        [RIC_REGION_SIGHTINGS] = units * sizeof(uint32_t),
        [RIC_REGION_TARGETS] = units * sizeof(ric_unit),
        [RIC_REGION_CHOSEN] = units * sizeof(uint64_t),
        [RIC_REGION_SCRATCH] = RIC_GRID_SCRATCH_WORDS(layout->width, layout->height) * sizeof(uint32_t),
        [RIC_REGION_REHEARSAL] = sizeof(ric_rehearsal),
        [RIC_REGION_EVENTS] = (layout->max_events + events_of_one_piece(pack, layout)) * sizeof(ric_event),
    };

    layout->regions[0] = whole_longs(sizeof(ric_world) + units * sizeof(ric_unit_state));
    for (int region = 0; region < RIC_REGION_END; region++) {
        layout->regions[region + 1] = layout->regions[region] + whole_longs(sizes[region]);
        if (region + 1 == RIC_REGION_TIMERS) {
            sizes[RIC_REGION_SPARE] = layout->regions[RIC_REGION_TIMERS] - RIC_STATE_OFFSET;
        }
        if (region == RIC_REGION_NOTES && has_reactions(pack)) {
            sizes[RIC_REGION_SHELF] = RIC_MAX_WAITING_JOBS * ric_size_of_waiting_job(layout);
        }
    }

    return (uint64_t)units * layout->kit_size < MOST_KIT_BYTES;
}

/* summon.c says why it is twice the places. */
static uint32_t numbers_for_summons(const ric_pack *pack, const ric_scene_row *scene, uint32_t other_units)
{
    uint32_t wanted = RIC_NEEDS(pack, EFFECT_SUMMON) ? 2 * scene->spare_units : 0;

    return wanted < RIC_MAX_UNITS - other_units ? wanted : RIC_MAX_UNITS - other_units;
}

/* Units that listen to each other take room by the pair. Beyond a crowd of the game's own, each is taken to hear only
   so many, so that there is a most that one more unit can cost. */
static uint32_t jobs_for(const ric_pack *pack, const ric_scene_row *scene, uint32_t units)
{
    const ric_queue_row *each = &RIC_ROWS(pack, world_rules)->queue;
    uint32_t most_heard = scene->placements.count + numbers_for_summons(pack, scene, 0) + RIC_CROWD;
    uint64_t heard = units < most_heard ? units : most_heard;
    uint64_t for_each_unit =
        SPARE_JOBS_FOR_EACH_UNIT + each->for_each_unit + scene->queue.for_each_unit + heard * each->for_each_pair;
    uint64_t jobs = SPARE_JOBS + scene->triggers.count + each->fixed + scene->queue.fixed + units * for_each_unit;

    return jobs < MOST_JOBS ? (uint32_t)jobs : MOST_JOBS;
}

ric_error ric_plan_world(const ric_pack *pack, const ric_world_desc *desc, ric_layout *layout)
{
    if (pack == NULL || desc == NULL || !RIC_HAS_WORLD(pack)) {
        return RIC_ERROR_BAD_ARGUMENT;
    }
    if (ric_lacks_features(pack)) {
        return RIC_ERROR_MISSING_FEATURE;
    }
    if (desc->scene > pack->counts[RIC_KIND_SCENE] || desc->formation > pack->counts[RIC_KIND_FORMATION]) {
        return RIC_ERROR_BAD_ID;
    }

    const ric_scene_row *scene = &RIC_ROWS(pack, scenes)[desc->scene];
    uint32_t units = scene->placements.count + desc->roster_count + desc->extra_units;
    bool own_map = desc->width != 0 || desc->height != 0 || desc->terrain != NULL;
    if ((own_map && (desc->width - 1U >= RIC_MAX_MAP_SIDE || desc->height - 1U >= RIC_MAX_MAP_SIDE)) ||
        units > RIC_MAX_UNITS || desc->max_statuses > MOST_STATUSES || desc->max_queued > MOST_JOBS ||
        desc->max_events > MOST_EVENTS || (desc->previous != NULL && desc->previous->pack != pack)) {
        return RIC_ERROR_BAD_ARGUMENT;
    }

    uint32_t statuses = pack->counts[RIC_KIND_STATUS];
    layout->width = (uint16_t)given_or(desc->width, given_or(scene->width, RIC_ARENA_SIDE));
    layout->height = (uint16_t)given_or(desc->height, given_or(scene->height, RIC_ARENA_SIDE));
    layout->summoned_units = (uint16_t)numbers_for_summons(pack, scene, units);
    layout->max_units = (uint16_t)(units + layout->summoned_units);
    layout->max_statuses =
        (uint16_t)given_or(desc->max_statuses, statuses < DEFAULT_STATUSES ? statuses : DEFAULT_STATUSES);
    layout->max_jobs = given_or(desc->max_queued, jobs_for(pack, scene, layout->max_units));
    layout->max_events = given_or(desc->max_events, DEFAULT_EVENTS);

    return plan_regions(pack, scene, layout) ? RIC_OK : RIC_ERROR_BAD_ARGUMENT;
}

size_t ric_world_size(const ric_pack *pack, const ric_world_desc *desc)
{
    ric_layout layout;

    return ric_plan_world(pack, desc, &layout) == RIC_OK ? layout.regions[RIC_REGION_END] : 0;
}

static void lay_next_square(ric_world *world, ric_square *square, ric_id terrain)
{
    ric_put_terrain(world, *square, terrain);
    if (++square->x == world->layout.width) {
        square->x = 0;
        square->y++;
    }
}

static ric_error lay_map(ric_world *world, const ric_world_desc *desc)
{
    ric_span span = ric_scene_of(world)->runs;
    const ric_run_row *runs = &RIC_ROWS(world->pack, runs)[span.first];
    ric_square square = {0, 0};

    for (uint32_t i = 0; desc->width == 0 && i < span.count; i++) {
        for (uint32_t left = runs[i].length; left > 0; left--) {
            lay_next_square(world, &square, runs[i].terrain);
        }
    }

    for (const ric_id *terrain = desc->terrain; terrain != NULL && square.y < desc->height; terrain++) {
        if (*terrain > world->pack->counts[RIC_KIND_TERRAIN]) {
            return RIC_ERROR_BAD_ID;
        }

        lay_next_square(world, &square, *terrain);
    }

    return RIC_OK;
}

static void mark_out_areas(ric_world *world)
{
    ric_span span = ric_scene_of(world)->areas;
    const ric_area_row *rows = &RIC_ROWS(world->pack, areas)[span.first];
    ric_area_state *areas = ric_region_of(world, RIC_REGION_AREAS);

    for (uint32_t i = 0; i < span.count; i++) {
        ric_area_state area = {{ric_square_of_row(&rows[i].from), ric_square_of_row(&rows[i].to)},
                               rows[i].from.given != 0};
        areas[rows[i].area] = area;
    }
}

static void set_counters(ric_world *world, const ric_world *previous)
{
    ric_span span = ric_scene_of(world)->counters;
    const ric_value_row *rows = &RIC_ROWS(world->pack, values)[span.first];
    const int32_t *carried = previous != NULL ? ric_region_of(previous, RIC_REGION_COUNTERS) : NULL;
    int32_t *counters = ric_region_of(world, RIC_REGION_COUNTERS);

    for (uint32_t i = 0; i < ids_of(world->pack, RIC_KIND_COUNTER); i++) {
        counters[i] = carried != NULL ? carried[i] : RIC_UNSET_COUNTER;
    }

    for (uint32_t i = 0; i < span.count; i++) {
        if (counters[rows[i].id] == RIC_UNSET_COUNTER) {
            counters[rows[i].id] = rows[i].value;
        }
    }
}

/* `unplaced` has `count` of the scene's units so far. */
static ric_error place_roster(ric_world *world, const ric_world_desc *desc, ric_unit *unplaced, uint32_t count)
{
    for (uint32_t i = 0; i < desc->roster_count; i++) {
        ric_error error = desc->roster != NULL ? ric_check_new_unit(world, &desc->roster[i]) : RIC_ERROR_BAD_ARGUMENT;
        if (error != RIC_OK) {
            return error;
        }

        ric_create_unit(world, ++world->last_unit, &desc->roster[i]);
        unplaced[count++] = world->last_unit;
    }

    if (!RIC_HAS(FORMATIONS)) {
        return count == 0 ? RIC_OK : RIC_ERROR_NO_ZONE;
    }

    return ric_form_up(world, given_or(desc->formation, ric_scene_of(world)->formation), unplaced, count);
}

ric_error ric_place_units(ric_world *world, const ric_world_desc *desc)
{
    const ric_world *previous = desc->previous;
    ric_unit *unplaced = ric_region_of(world, RIC_REGION_TARGETS);
    uint32_t count = 0;
    ric_span span = ric_scene_of(world)->placements;
    const ric_placement_row *row = &RIC_ROWS(world->pack, placements)[span.first];

    world->last_unit = (ric_unit)span.count;

    for (ric_unit unit = 1; unit <= span.count; unit++, row++) {
        ric_unit_state *state = &world->units[unit];
        ric_create_declared_unit(world, unit, row);

        ric_unit forerunner = previous != NULL && !row->fresh ? ric_world_find_unit(previous, state->name) : 0;
        if (forerunner != 0 && ric_has_history(previous, forerunner)) {
            ric_take_over(world, unit, previous, forerunner, row->team != 0);
        }

        if (RIC_ROWS(world->pack, states)[state->state].removed) {
            state->presence = RIC_GONE;
        }
        if (row->offstage || state->presence == RIC_GONE) {
            continue;
        }
        if (!row->at.given) {
            unplaced[count++] = unit;
            continue;
        }

        ric_square square = state->at;
        if (!ric_find_room_for(world, unit, &square)) {
            return RIC_ERROR_BAD_SQUARE;
        }

        ric_put_unit(world, unit, square);
    }

    return world->error != RIC_OK ? (ric_error)world->error : place_roster(world, desc, unplaced, count);
}

void ric_seed_world(ric_world *world, uint64_t seed)
{
    world->rng = ric_rng_seed(seed);
    world->luck = ric_draw_luck(&world->rng);
}

ric_error ric_set_stage(const ric_pack *pack, ric_world *world, const ric_layout *layout, const ric_world_desc *desc)
{
    memset(world, 0, layout->regions[RIC_REGION_TIMERS]);
    memset((char *)world + layout->regions[RIC_REGION_SQUARES], 0,
           layout->regions[RIC_REGION_SPARE] - layout->regions[RIC_REGION_SQUARES]);
    world->pack = pack;
    world->layout = *layout;
    world->scene = desc->scene;
    world->own_map = desc->width != 0;
    ric_seed_world(world, desc->seed);
    world->cues = ric_cues_of(world, ric_scene_of(world)->triggers, 0);
    if (RIC_FAVORS_SPEED) {
        world->is_watchful = true;
        ric_start_crowd(world);
    }

    mark_out_areas(world);
    set_counters(world, desc->previous);
    ric_fighter_init(world->pack, ric_fighter_of(world, 0), world->layout.attributes, 0);

    return lay_map(world, desc);
}

ric_error ric_world_init(const ric_pack *pack, ric_world *world, size_t size, const ric_world_desc *desc)
{
    ric_layout layout;
    ric_error error = ric_plan_world(pack, desc, &layout);
    if (error != RIC_OK) {
        return error;
    }
    if (world == NULL || world == desc->previous) {
        return RIC_ERROR_BAD_ARGUMENT;
    }
    if (size < layout.regions[RIC_REGION_END]) {
        return RIC_ERROR_NO_ROOM;
    }
    if (!RIC_IS_ALIGNED(world, uint64_t)) {
        return RIC_ERROR_MISALIGNED;
    }

    error = ric_set_stage(pack, world, &layout, desc);

    return error != RIC_OK ? error : ric_place_units(world, desc);
}
