/* What a world is made of. Its block has three parts:

       the head's first members | the state: the rest of the head, the units, the lasting regions | the workspace

   The state is what the world *is*. It holds no pointers, so a snapshot is a copy of it. All else is either *derived*
   from it, by ric_put_unit, ric_put_terrain, ric_refresh_unit and watch.h, or *passing*: it matters only during a step.
   The one exception is the queue, in which the game's requests wait for the next step. */
#ifndef RIC_WORLD_STATE_H
#define RIC_WORLD_STATE_H

#include "grid/step.h"
#include "hit/dice.h"
#include "pack/features.h"
#include "pack/tables.h"
#include "ricasso/world.h"

/* The bits of a square. */
enum {
    RIC_SQUARE_SOLID = 1,
    RIC_SQUARE_TAKEN = 2,
    RIC_SQUARE_OPAQUE = 4,
    RIC_SQUARE_MARKED = 8 /* while a question gathers its answer */
};

/* A counter that no scene has set yet. It reads as 0. */
#define RIC_UNSET_COUNTER INT32_MIN

#define RIC_FOREVER UINT32_MAX

/* How many times over a change of one attribute is passed on to those that it bounds. */
#define RIC_BOUND_PASSES 3

/* Whether a world's pack needs a feature. Content that does not pays only for this test. */
#define RIC_USES(world, name) RIC_NEEDS((world)->pack, name)

/* The most steps of a move that are taken between two looks at the event buffer. */
#define RIC_STRIDE 16

/* Whether the runtime has any trigger that a move waits for; and how many jobs can wait so, one for another. */
#define RIC_HAS_REACTIONS (RIC_HAS(CUE_STEP) || RIC_HAS(CUE_APPROACH) || RIC_HAS(CUE_DEPART))
#define RIC_MAX_WAITING_JOBS 3U

/* A bit for each ric_stat, and for each ric_cue. */
#if 0 RIC_STATS(RIC_PLUS_ONE) <= 16
typedef uint16_t ric_stat_set;
#else
typedef uint32_t ric_stat_set;
#endif

#if 0 RIC_CUES(RIC_PLUS_ONE) <= 8
typedef uint8_t ric_cue_set;
#elif 0 RIC_CUES(RIC_PLUS_ONE) <= 16
typedef uint16_t ric_cue_set;
#else
typedef uint32_t ric_cue_set;
#endif

/* Two bits for each of 16 triggers, the first lowest. */
typedef uint32_t ric_latches;
enum {
    RIC_LATCH_SPENT = 1,
    RIC_LATCH_HELD = 2 /* its `when` held at the last look */
};

typedef struct ric_held_status {
    ric_id status;
    ric_unit source;
    uint32_t last_beat;  /* or RIC_FOREVER; or 0 if it is only granted */
    uint32_t first_beat; /* kept only if the pack has an `on_tick` */
    ric_latches latches;
    uint16_t more_stacks; /* than one */
    bool granted;         /* by equipment */
} ric_held_status;

typedef enum ric_presence {
    RIC_WAITING, /* it has not been on stage yet */
    RIC_ON_STAGE,
    RIC_GONE
} ric_presence;

/* RIC_PICKED_BY_STEP + n is step n of the unit's behavior, from 0. */
typedef enum ric_picker {
    RIC_PICKED_BY_GAME,
    RIC_PICKED_BY_TECHNIQUE,
    RIC_PICKED_BY_STEP
} ric_picker;

typedef struct ric_unit_state {
    /* Lasting. A creature of 0 marks a number that is free. */
    uint64_t key;
    uint32_t serial; /* with its number, its handle: 0 for those that the world began with */
    ric_square at;
    uint8_t presence; /* a ric_presence */
    uint8_t facing;
    ric_id creature;
    ric_id name;
    ric_id team;
    ric_id state;
    ric_id behavior;
    ric_id last_used;
    uint16_t speed;
    uint16_t status_count;
    uint16_t picked_by; /* what chose the target of its activity: a ric_picker */
    bool declared;      /* by the scene, in the placement of the same name */
    bool summoned;
    bool veteran; /* it has taken over from a unit of an earlier scene */
    bool controlled;
    bool fallen; /* the world has seen that its fighter is down */
    bool has_order;
    ric_order order;
    ric_order activity;  /* what it is winding up; the technique is 0 for nothing */
    uint32_t due_beat;   /* when that resolves */
    uint32_t ready_beat; /* when it is next idle */
    ric_factor carry;    /* the fraction of a beat that its last move left over */
    ric_latches latches; /* of its creature's triggers */
    uint16_t place;      /* in a round of turns, from 1 */
    uint8_t actions;     /* that it has left in that round */

    /* Derived. */
    uint32_t form;      /* its row of `creatures`: its creature, or the variant that its scene made of that */
    uint32_t salt;      /* what stands for it in a roll: part of the stable id of its name, or else its number */
    uint32_t expiry;    /* the last beat that all its statuses last through */
    ric_id side;        /* the first team of its alliance */
    ric_id conduct;     /* its behavior, unless a state or a status imposes one */
    ric_stat_set stats; /* that its statuses modify in itself */
    ric_stat_set auras; /* and in others */
    ric_cue_set cues;   /* that its triggers wait for */
    uint8_t extent;     /* its size, less one */
    uint8_t untils;     /* the RIC_UNTIL_... of its statuses */
    bool can_act;
    bool neutral;
    bool restricted; /* a status prevents some technique */
} ric_unit_state;

/* What content can ask about a blow. Until it is known where the blow lands, `end` is none. */
typedef struct ric_blow_facts {
    uint32_t force;
    uint32_t damage;
    ric_id attacker; /* these two are unit names */
    ric_id target;
    ric_id technique;
    ric_id damage_type;
    ric_id body;
    ric_id part;
    ric_id organ;
    ric_id armor[RIC_MAX_ARMOR]; /* the pieces that were in the way, and then zeros */
    uint8_t arc;
    uint8_t angle;
    uint8_t end;
    uint8_t surface;
    uint8_t harm;
    uint8_t organ_harm;
    bool hooked;
    bool felled;
} ric_blow_facts;

/* Who a unit was, for a little while after its number has been freed. */
typedef struct ric_keepsake {
    uint64_t key;
    ric_id creature;
    ric_id name;
} ric_keepsake;

/* What is passing about a unit. */
typedef struct ric_unit_note {
    ric_keepsake keepsake;

    /* What one job has done to it. */
    uint32_t job;
    uint8_t struck;      /* the ric_end of its last strike at the unit */
    bool halted;         /* a trigger has stopped it, so the job moves it no further */
    ric_blow_facts blow; /* of that strike, if the pack ever asks */
} ric_unit_note;

typedef enum ric_job_kind {
    RIC_JOB_NONE,
    RIC_JOB_TRIGGER,
    RIC_JOB_DELAYED, /* the effects of a trigger that has already fired */
    RIC_JOB_TERRAIN,
    RIC_JOB_RESOLVE, /* a technique that its user wound up */
    RIC_JOB_USE,     /* one that an effect or the game applies */

    /* The game's other requests, each about `user`. */
    RIC_JOB_ARRIVE,
    RIC_JOB_DEPART,
    RIC_JOB_SET_STATE,
    RIC_JOB_ADD_STATUS,
    RIC_JOB_REMOVE_STATUS,
    RIC_JOB_SET_TEAM,
    RIC_JOB_PLACE,
    RIC_JOB_TURN,
    RIC_JOB_INTERRUPT
} ric_job_kind;

/* Something to do. A trigger's target is the unit that raised it, and its user is its carrier or else the same. */
typedef struct ric_job {
    uint32_t beats; /* a timer's due beat, or how long a status is to last */
    uint16_t kind;  /* a ric_job_kind */
    ric_id id;      /* the trigger, terrain, state, status or team; for a use, the trigger that led to it */
    ric_unit user;
    ric_unit source;
    ric_unit giver;  /* of the status whose trigger this comes of */
    uint16_t stacks; /* and its stacks, as the trigger fired */
    ric_order order;
} ric_job;

typedef struct ric_area_state {
    ric_rect squares;
    bool defined;
} ric_area_state;

/* Between steps, a world rests in one of the first four. */
typedef enum ric_phase {
    RIC_PHASE_OPENING,
    RIC_PHASE_NEW_BEAT,
    RIC_PHASE_ASK,
    RIC_PHASE_ROUND,
    RIC_PHASE_TIMERS,
    RIC_PHASE_TERRAIN,
    RIC_PHASE_DECIDE,
    RIC_PHASE_RESOLVE,
    RIC_PHASE_OPENED
} ric_phase;

/* The arrays after the units, in order. */
typedef enum ric_region {
    /* The state. Timers come last, so that a snapshot can stop after those that are set. */
    RIC_REGION_KITS,     /* each unit's fighter, attributes, known techniques, statuses and cooldowns */
    RIC_REGION_COUNTERS, /* int32_t, by id */
    RIC_REGION_AREAS,    /* ric_area_state, by id */
    RIC_REGION_LATCHES,  /* of the scene's triggers */
    RIC_REGION_TERRAIN,  /* ric_id for each square */
    RIC_REGION_TIMERS,   /* oldest first; see queue.h */

    /* The workspace. */
    RIC_REGION_SQUARES,   /* derived: RIC_SQUARE_... for each square */
    RIC_REGION_COSTS,     /* derived, and empty if no terrain has any: a byte for each square */
    RIC_REGION_AVOID,     /* likewise */
    RIC_REGION_LAID,      /* derived: bool, by terrain, true if it may be on the map */
    RIC_REGION_CROWD,     /* derived: see crowd.h */
    RIC_REGION_DUE,       /* a bit for each of the scene's triggers; see watch.h */
    RIC_REGION_SIGHTINGS, /* uint32_t for each unit, as the one that is deciding sees it */
    RIC_REGION_SCRATCH,   /* for the grid's searches */
    RIC_REGION_TURNS,     /* a rank for each unit */

    /* These four are the running job's. */
    RIC_REGION_TARGETS, /* ric_unit */
    RIC_REGION_CHOSEN,  /* ranks: those whom its effect acts on */
    RIC_REGION_TRAIL,   /* a ric_direction for each step that its move has planned */
    RIC_REGION_NOTES,   /* ric_unit_note for each unit */

    /* The rest is written before it is read, and so need not be cleared. */
    RIC_REGION_SPARE,     /* a copy of the state but for its timers, during a rehearsal */
    RIC_REGION_REHEARSAL, /* a ric_rehearsal */
    RIC_REGION_SHELF,     /* the jobs that wait for reactions; empty if the pack has none */
    RIC_REGION_QUEUE,     /* between steps, only the game's requests */
    RIC_REGION_EVENTS,
    RIC_REGION_END
} ric_region;

typedef struct ric_layout {
    uint32_t regions[RIC_REGION_END + 1];

    /* Offsets within a kit, which begins with the fighter. */
    uint32_t attributes;
    uint32_t known;
    uint32_t statuses;
    uint32_t cooldowns;
    uint32_t kit_size;

    uint32_t entry_size; /* of the queue and the timers */
    uint32_t max_jobs;
    uint32_t max_events;
    uint16_t max_units;
    uint16_t summoned_units; /* how many of those numbers are kept for summons */
    uint16_t max_statuses;
    uint16_t width;
    uint16_t height;
} ric_layout;

/* What has been planned of a move. */
typedef struct ric_trail {
    uint16_t length;
    bool goes_on;  /* planning again from its end may lead farther */
    bool is_route; /* and so may planning again where it is closed */
    bool is_stale; /* others have acted since, so any step of it may be closed */
} ric_trail;

/* How far a move has got. Squares are counted by their costs. */
typedef struct ric_walk {
    uint32_t asked; /* before modifiers */
    uint32_t allowed;
    uint32_t spent;
    ric_trail trail;
    uint16_t next;    /* in the trail */
    uint16_t strides; /* that have been planned after the first, if it is no route */
    bool could_act;
    bool is_leaving; /* the next step has been offered to the triggers */
    bool has_waited; /* for reactions, since the last step */
    ric_square waited_at;
} ric_walk;

/* How far the running job has got. */
typedef struct ric_progress {
    ric_job job;
    ric_span effects; /* those that are left */
    uint32_t done;    /* the units that the first of them has dealt with */
    uint32_t steps;   /* above 0 while it has more to do to one, such as the squares of terrain laid so far */
    uint32_t luck;
    uint32_t target_count;
    uint32_t chosen_count;
    bool moved;     /* it has moved someone */
    bool has_blow;  /* it has struck one, or a blow fired it */
    uint8_t struck; /* RIC_END_HIT if any strike hit, or else the end of the last */
    uint8_t depth;  /* how many draws it is inside */
    uint32_t number;
    ric_unit first_noted; /* all its notes are on the units from this one to the next */
    ric_unit last_noted;
    ric_span branch;                      /* what the first effect has drawn, if it is a draw */
    ric_span outer[RIC_MAX_BRANCH_DEPTH]; /* the effects that are left outside each draw */
    uint32_t reactions;                   /* how many jobs, at the end of the queue, it is about to wait for */
    ric_walk walk;
} ric_progress;

typedef struct ric_waiting_job {
    ric_progress progress;
    ric_blow_facts last_blow;
    uint32_t queue_count; /* those that were waiting for it in turn */
    uint32_t chain;
} ric_waiting_job;

static inline size_t ric_size_of_job_regions(const ric_layout *layout)
{
    return layout->regions[RIC_REGION_NOTES + 1] - layout->regions[RIC_REGION_TARGETS];
}

static inline size_t ric_size_of_waiting_job(const ric_layout *layout)
{
    return sizeof(ric_waiting_job) + ric_size_of_job_regions(layout);
}

typedef struct ric_onlooker ric_onlooker;

struct ric_world {
    const ric_pack *pack;
    ric_layout layout;

    /* Derived. The sets may have bits to spare, which only costs a wasted look. */
    ric_cue_set cues;
    ric_cue_set carried_cues;
    ric_stat_set auras;
    bool terrain_acts;
    bool has_obstacles; /* some square is solid, opaque, costly or avoided */
    bool is_crowded;    /* it keeps an index of its units */
    bool is_watchful;   /* a look asks only the `when`s that are due */
    bool knows_what_is_due;
    bool has_lent_fighter; /* so the game may change one whenever a step returns */

    /* These are exact, since a flight breaks ties in another order on a map that has any. */
    uint32_t costly_squares;
    uint32_t avoided_squares;

    uint32_t job_count; /* that it has ever started, which tells a fresh note from a stale one */

    /* Passing. */
    ric_progress progress;
    ric_blow_facts last_blow; /* of the running job, if it `has_blow` */
    ric_guide *guide;         /* these two are null in play */
    ric_onlooker *onlooker;
    bool muted; /* events are not recorded */
    bool deaf;  /* no trigger hears anything */
    bool has_keepsakes;
    bool paused;   /* the last step returned RIC_STEP_MORE */
    bool settling; /* this step began with requests */
    bool look;     /* conditions are due to be looked at again */
    uint8_t error; /* a ric_error, which stops the world for good */
    uint8_t waiting_jobs;
    ric_id blamed_trigger;
    ric_id blamed_technique;
    uint32_t cursor; /* within the phase */
    uint32_t turn_count;
    uint32_t chain; /* jobs run since the queue was last empty */
    uint32_t event_count;
    uint32_t queue_first;
    uint32_t queue_count;
    uint32_t queue_floor; /* the jobs below it have been set aside */

    /* Lasting. */
    ric_rng rng;
    uint32_t beat;
    uint32_t luck; /* drawn each beat, so that asking about a chance draws nothing */
    uint32_t timer_count;
    uint32_t arrivals; /* of units that it did not begin with */
    ric_id scene;
    ric_id outcome;
    ric_id next_scene;
    ric_unit last_unit;
    ric_unit turn_unit; /* in a round, the last that was given the turn, and its team then */
    ric_id turn_team;
    uint8_t phase; /* a ric_phase */
    bool ended;
    bool own_map; /* the game gave the map, not the scene */

    /* Unit 0 is never on stage. It stands in for "no one", so that few places need ask. */
    ric_unit_state units[];
};

#define RIC_PASSING_OFFSET offsetof(ric_world, progress)
#define RIC_STATE_OFFSET offsetof(ric_world, rng)

/* Like strchr, these hand a writable pointer to a caller that has the right to one. */
static inline void *ric_region_of(const ric_world *world, ric_region region)
{
    return (char *)world + world->layout.regions[region];
}

static inline void *ric_kit_of(const ric_world *world, ric_unit unit, uint32_t offset)
{
    return (char *)ric_region_of(world, RIC_REGION_KITS) + (size_t)unit * world->layout.kit_size + offset;
}

static inline ric_fighter *ric_fighter_of(const ric_world *world, ric_unit unit)
{
    return ric_kit_of(world, unit, 0);
}

static inline int32_t *ric_attributes_of(const ric_world *world, ric_unit unit)
{
    return ric_kit_of(world, unit, world->layout.attributes);
}

/* One bit for each technique. */
static inline uint8_t *ric_known_of(const ric_world *world, ric_unit unit)
{
    return ric_kit_of(world, unit, world->layout.known);
}

static inline ric_held_status *ric_statuses_of(const ric_world *world, ric_unit unit)
{
    return ric_kit_of(world, unit, world->layout.statuses);
}

static inline ric_unit_note *ric_note_on(const ric_world *world, ric_unit unit)
{
    return (ric_unit_note *)ric_region_of(world, RIC_REGION_NOTES) + unit;
}

/* The note on a unit, if the running job has made one; or null. */
static inline const ric_unit_note *ric_fresh_note_on(const ric_world *world, ric_unit unit)
{
    const ric_unit_note *note = ric_note_on(world, unit);

    return note->job == world->progress.number && note->job != 0 ? note : NULL;
}

/* The same to write in, starting one if need be. */
ric_unit_note *ric_make_note_on(ric_world *world, ric_unit unit);

/* For each technique that has a cooldown, by its slot: the first beat in which it can begin. */
static inline uint32_t *ric_cooldowns_of(const ric_world *world, ric_unit unit)
{
    return ric_kit_of(world, unit, world->layout.cooldowns);
}

static inline const ric_creature_row *ric_creature_row_of(const ric_world *world, ric_unit unit)
{
    return &RIC_ROWS(world->pack, creatures)[world->units[unit].form];
}

/* The beat in which a unit that is idle would begin what it is ordered to now. */
static inline uint32_t ric_beat_of_next_choice(const ric_world *world, ric_unit unit)
{
    bool is_between_beats =
        world->phase == RIC_PHASE_OPENING || world->phase == RIC_PHASE_OPENED || world->phase == RIC_PHASE_NEW_BEAT;
    bool has_had_turn = RIC_HAS(TURNS) && world->phase == RIC_PHASE_ROUND && world->units[unit].actions == 0;

    return world->beat + (is_between_beats || has_had_turn);
}

static inline ric_dice ric_dice_of(ric_world *world)
{
    ric_dice dice = {&world->rng, world->guide};

    return dice;
}

/* As a bound for a loop, this lets a runtime with no statuses drop the loop. */
static inline uint32_t ric_status_count(const ric_unit_state *state)
{
    return RIC_HAS(STATUSES) ? state->status_count : 0;
}

static inline bool ric_knows(const ric_world *world, ric_unit unit, uint32_t technique)
{
    return (ric_known_of(world, unit)[technique / 8] >> (technique % 8) & 1) != 0;
}

static inline bool ric_is_on_stage(const ric_world *world, ric_unit unit)
{
    return world->units[unit].presence == RIC_ON_STAGE;
}

const ric_scene_row *ric_scene_of(const ric_world *world);

static inline const uint32_t *ric_list_of(const ric_world *world, ric_span list)
{
    return &RIC_ROWS(world->pack, lists)[list.first];
}

bool ric_list_has(const ric_world *world, ric_span list, uint32_t wanted);

/* In a span of the table `values`; or null. */
const ric_value_row *ric_find_value(const ric_pack *pack, ric_span values, uint32_t id);

static inline const ric_use_row *ric_use_of(const ric_world *world, uint32_t technique)
{
    return &RIC_ROWS(world->pack, uses)[technique];
}

static inline ric_square ric_square_of_row(const ric_square_row *row)
{
    ric_square square = {(int16_t)row->x, (int16_t)row->y};

    return square;
}

#endif
