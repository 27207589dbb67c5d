/* The world layer: a scene in play. Orders go in, and events come out.

       ric_world_desc desc = {.scene = GAME_SCENE_OLD_MAN_WILLOW, .seed = 42};
       size_t size = ric_world_size(&game_pack, &desc);
       ric_world *world = malloc(size);
       ric_world_init(&game_pack, world, size, &desc);

       ric_step step;
       do {
           step = ric_world_step(world);
           show(step.events, step.event_count);
       } while (step.status != RIC_STEP_ENDED && step.status != RIC_STEP_FAILED);

   A world is one block of the caller's memory, aligned as malloc aligns. It remembers its pack, which must outlive it,
   and holds no other pointer: memcpy moves it. There is nothing to free but the block.

   But for ric_world_init, a call that returns an error has changed nothing. A question about a unit or square that does
   not exist gives zeros. Questions draw no random numbers, so asking never changes a fight. Those that may search for a
   route take a world that is not const, only because they borrow its scratch memory. */
#ifndef RICASSO_WORLD_H
#define RICASSO_WORLD_H

#include "ricasso/fighter.h"
#include "ricasso/grid.h"

#ifdef __cplusplus
extern "C" {
#endif

#define RIC_MAX_UNITS 4096
#define RIC_MAX_MAP_SIDE 1024
#define RIC_MAX_SPEED 1000

typedef struct ric_world ric_world;

/* A unit within its world, from 1; 0 is none. The scene's units come first, in the order written. This is not the id
   of a unit's name (RIC_KIND_UNIT_NAME), which ric_world_find_unit turns into one. */
typedef uint16_t ric_unit;

/* A removed unit's number is given out again, so what a game keeps for long should be a handle; 0 is none. It lasts
   through saves and snapshots, but means nothing in the next scene's world. */
typedef uint32_t ric_handle;

/* ---- Starting ---- */

/* A field left at zero takes its default. */
typedef struct ric_world_desc {
    ric_id scene; /* 0 for an empty stage with no triggers and no outcomes */
    uint64_t seed;

    /* The game's own map, instead of the scene's. It is copied. With neither, the map is 51 by 51 and open. */
    uint16_t width;
    uint16_t height;
    const ric_id *terrain; /* width * height ids, row by row from the north; 0 is open ground, and so is null */

    /* The world of the last scene, in another block, which is only read. The counters go on, and each of the scene's
       units takes over from the one of its name: state, wounds, equipment and all else but its place and its timed
       statuses. */
    const ric_world *previous;

    /* The game's own units, which are numbered after the scene's. The formation places them, whatever their `at`,
       together with those of the scene's units that have no square. */
    const struct ric_unit_desc *roster;
    uint16_t roster_count;
    ric_id formation; /* by default, the scene's */

    uint16_t extra_units;  /* room for units that the game adds later */
    uint16_t max_statuses; /* on one unit at once; by default all of the pack's, up to 32 */
    uint32_t max_queued; /* triggers and uses that wait their turn, and as many timers; by default, what the content can
                            need */
    uint32_t max_events; /* a step returns early at so many, or a few dozen more; 64 by default */
} ric_world_desc;

/* The bytes that such a world needs, or 0 if the description is at fault, which ric_world_init explains.

   For static memory, the generated header's NAME_WORLD_SIZE holds any of its scenes with the default limits. Add
   NAME_WORLD_SIZE_PER_UNIT for each extra or roster unit, and NAME_WORLD_SIZE_PER_SQUARE for each square of a map of
   your own. */
size_t ric_world_size(const ric_pack *pack, const ric_world_desc *desc);

/* Lays out the scene in the `size` bytes at `world`. Until the first step, the game can add to it freely. After an
   error the block holds no world. RIC_ERROR_BAD_SQUARE means that the game's map has no room for the scene's units.
   RIC_ERROR_NO_ZONE and RIC_ERROR_ZONE_FULL mean that the formation has none for the roster. */
ric_error ric_world_init(const ric_pack *pack, ric_world *world, size_t size, const ric_world_desc *desc);

/* ---- Stepping ---- */

/* What each event fills in, besides `beat`, and its name in JSON and in tests. The macro itself is private. */
#define RIC_EVENT_TYPES(X)                                                                                             \
    X(RIC_EVENT_NONE, "none")                                                                                          \
    X(RIC_EVENT_SPAWN, "spawn")           /* unit, of creature `id`, appears in state `amount`; `other` summoned it */ \
    X(RIC_EVENT_REMOVE, "remove")         /* unit leaves the stage, from `at` */                                       \
    X(RIC_EVENT_BEGIN, "begin")           /* unit starts technique `id` on `other`; it takes `amount` beats */         \
    X(RIC_EVENT_TECHNIQUE, "technique")   /* unit's technique `id` resolves, on `other`; its effects follow */         \
    X(RIC_EVENT_FAIL, "fail")             /* unit's technique `id` comes to nothing, for `reason` */                   \
    X(RIC_EVENT_INTERRUPT, "interrupt")   /* unit's technique `id` is cut short */                                     \
    X(RIC_EVENT_REFUSE, "refuse")         /* unit's order for technique `id` is dropped, for `reason` */               \
    X(RIC_EVENT_MOVE, "move")             /* unit takes one step, `from` a square to `at` */                           \
    X(RIC_EVENT_TELEPORT, "teleport")     /* unit skips `from` a square to `at`; a swap is two of these */             \
    X(RIC_EVENT_TURN, "turn")             /* unit takes a new `facing` */                                              \
    X(RIC_EVENT_STRIKE, "strike")         /* unit strikes `other` with technique `id`: arc, angle, result */           \
    X(RIC_EVENT_STATE, "state")           /* unit enters state `id`, by the doing of `other` */                        \
    X(RIC_EVENT_STATUS, "status")         /* unit gains or renews status `id` for `amount` beats; 0 is ever */         \
    X(RIC_EVENT_STATUS_END, "status_end") /* unit loses status `id` */                                                 \
    X(RIC_EVENT_HEALTH, "health")         /* an effect changes unit's health by `amount` */                            \
    X(RIC_EVENT_HEAL, "heal")             /* an effect takes `amount` off unit's wounds, in all */                     \
    X(RIC_EVENT_FATIGUE, "fatigue")       /* an effect changes what unit has to spend by `amount` */                   \
    X(RIC_EVENT_ATTRIBUTE, "attribute")   /* unit's attribute `id` is now `amount` */                                  \
    X(RIC_EVENT_TEAM, "team")             /* unit joins team `id` */                                                   \
    X(RIC_EVENT_TERRAIN, "terrain")       /* the square `at` becomes terrain `id` */                                   \
    X(RIC_EVENT_COUNTER, "counter")       /* counter `id` is now `amount` */                                           \
    X(RIC_EVENT_SAY, "say")               /* `text`, from unit if there is one */                                      \
    X(RIC_EVENT_SIGNAL, "signal")         /* signal `id` for the game, with `amount`, unit and `other` */              \
    X(RIC_EVENT_TRIGGER, "trigger")       /* trigger `id` fires, raised by unit */                                     \
    X(RIC_EVENT_OUTCOME, "outcome")       /* outcome `id` ends the scene; `amount` is its ric_verdict */               \
    X(RIC_EVENT_NEXT_SCENE, "next_scene") /* the scene is over, and scene `id` comes next */                           \
    X(RIC_EVENT_STACKS, "stacks")         /* unit has `stacks` of status `id` left */                                  \
    X(RIC_EVENT_WIELD, "wield")           /* unit takes up weapon `id` */                                              \
    X(RIC_EVENT_DISARM, "disarm")         /* unit loses weapon `id`, by the doing of `other` */                        \
    X(RIC_EVENT_WEAR, "wear")             /* unit puts on armor `id` */                                                \
    X(RIC_EVENT_TAKE_OFF, "take_off")     /* unit's armor `id` comes off, by the doing of `other` */                   \
    X(RIC_EVENT_BREAK, "break")           /* unit's armor `id` is used up, and is off */                               \
    X(RIC_EVENT_STANCE, "stance")         /* an effect puts unit in stance `id` */                                     \
    X(RIC_EVENT_WOUND, "wound")           /* an effect hurts a part of unit, as `result` says; `other` did it */       \
    X(RIC_EVENT_BECOME, "become")         /* unit is now of creature `id`, and was of `amount` */                      \
    X(RIC_EVENT_NO_ROOM, "no_room")       /* `amount` of creature `id`, whom unit summoned, cannot come */             \
    X(RIC_EVENT_UNIT_TURN, "unit_turn")   /* in a scene with turns, unit's begins */                                   \
    X(RIC_EVENT_TEAM_TURN, "team_turn")   /* likewise team `id`'s */

typedef enum ric_event_type {
#define RIC_EVENT_TYPE_NAME(constant, name) constant,
    RIC_EVENT_TYPES(RIC_EVENT_TYPE_NAME)
#undef RIC_EVENT_TYPE_NAME
} ric_event_type;

/* An outcome's `result`. */
typedef enum ric_verdict {
    RIC_VERDICT_NONE,
    RIC_VERDICT_VICTORY,
    RIC_VERDICT_DEFEAT,
    RIC_VERDICT_DRAW
} ric_verdict;

/* Fields that a type does not name are zero, except that an event with a unit has `at` and `facing` as they then are.
   A unit's statuses follow its spawn as events of their own, so the first map and the events are a replay. */
typedef struct ric_event {
    uint32_t beat;  /* 0 for the start */
    uint8_t type;   /* a ric_event_type */
    uint8_t facing; /* a ric_direction */
    uint8_t reason; /* a ric_error */
    uint8_t arc;    /* a ric_arc */
    uint8_t angle;  /* a ric_angle */
    ric_unit unit;
    ric_unit other;
    ric_id id;
    ric_square at;
    ric_square from;
    int32_t amount;
    uint32_t text;     /* for ric_event_text */
    uint16_t stacks;   /* of a status, as it is gained or renewed */
    ric_id body;       /* of the unit that a strike or a wound hurts, which `result` names parts of */
    ric_result result; /* of a strike or a wound */

    /* The rest of an order's aim, in `begin`, `technique`, `fail` and `refuse`. */
    ric_id area;
    ric_square square;
    bool at_square;
} ric_event;

/* What a `say` says, and "" for any other event. It lives as long as the pack. */
const char *ric_event_text(const ric_pack *pack, const ric_event *event);

typedef enum ric_step_status {
    RIC_STEP_BEAT,    /* the start, or a beat, is complete */
    RIC_STEP_SETTLED, /* the game's requests are carried out, and no time has passed */
    RIC_STEP_ORDER,   /* `unit` is the game's to control, and the beat waits for its order */
    RIC_STEP_MORE,    /* the events filled their buffer: step again for the rest */
    RIC_STEP_ENDED,   /* the scene is over; further steps return this again, with no events */
    RIC_STEP_FAILED,  /* content has run away, and the world has stopped for good; likewise */
    RIC_STEP_TURN     /* only in a scene with turns: that of `unit`, or else of all `team`, begins */
} ric_step_status;

typedef struct ric_step {
    ric_step_status status;
    uint32_t beat;
    const ric_event *events; /* in the world's memory, until its next step */
    uint32_t event_count;
    ric_unit unit; /* with RIC_STEP_ORDER, and RIC_STEP_TURN */

    /* With RIC_STEP_ENDED; any may be 0. */
    ric_id outcome;
    ric_verdict verdict;
    ric_id next_scene;

    /* With RIC_STEP_FAILED: RIC_ERROR_ENDLESS_CHAIN, RIC_ERROR_QUEUE_FULL or RIC_ERROR_TOO_MANY_STATUSES, and the
       trigger or else the technique at fault. */
    ric_error error;
    ric_id trigger;
    ric_id technique;

    ric_id team; /* in a scene with turns, with RIC_STEP_TURN and RIC_STEP_ORDER */
} ric_step;

/* Plays on to the end of the beat, or until the game is needed. The first step plays the start, which is beat 0.

   No event is ever dropped. When the buffer is nearly full, the step returns RIC_STEP_MORE and the next goes on from
   there. Meanwhile every change is refused with RIC_ERROR_BUSY, so the size of the buffer never alters a fight. */
ric_step ric_world_step(ric_world *world);

typedef enum ric_turns {
    RIC_TURNS_TOGETHER, /* there are none: all decide, and then all resolve */
    RIC_TURNS_UNITS,
    RIC_TURNS_TEAMS
} ric_turns;

/* In a scene with turns, a step also returns as each begins. A controlled unit is asked for an order for each of its
   actions, and an order with no technique ends its turn. In a team's turn the game may answer with an order for any of
   the team that has actions left, and that one goes next. */
typedef struct ric_turn_info {
    ric_turns turns;
    ric_unit unit; /* whose turn it is, if units take turns; 0 between rounds */
    ric_id team;   /* likewise the team */
} ric_turn_info;

ric_turn_info ric_world_turn(const ric_world *world);

/* ---- Orders ---- */

/* A technique and what it is aimed at: a target, an area or a square. With none of them, a technique that says whom it
   targets takes the nearest who fits, and picks again if that one no longer does when it resolves. A target that the
   order names is never exchanged for another. For a technique that is aimed at units, a bare square or area names
   whoever stands there. */
typedef struct ric_order {
    ric_id technique; /* 0 waits for a beat */
    ric_unit target;
    ric_id area;
    ric_square square;
    bool at_square; /* whether `square` is meant */
    uint8_t facing; /* a ric_direction, for the technique's `turn: toward` to take instead */
} ric_order;

/* Why the unit could not carry the order out if it were idle now, or RIC_OK. ric_error_text words the reason. */
ric_error ric_unit_check(ric_world *world, ric_unit unit, const ric_order *order);

/* Checks the order, and holds it until the unit is next idle, in place of any earlier one. Any unit takes an order over
   its behavior. If the order no longer passes by then, it is dropped with RIC_EVENT_REFUSE. */
ric_error ric_unit_order(ric_world *world, ric_unit unit, const ric_order *order);

/* Whether the world is waiting for an order for this unit. A step names only one, but any of them may be given its
   order first: in a team's turn, they are those whom the player can pick. */
bool ric_unit_is_awaited(const ric_world *world, ric_unit unit);

/* ---- Requests ---- */

/* Content can react to these, so they are carried out at the beginning of the next step, in order and with events. That
   step then returns without letting time pass, unless it is the first.

   Once the scene has ended there is no next step, so all but adding a unit and using a technique hold at once, with no
   events or triggers, and even for a unit that has left the stage. That is how to heal or revive a party between
   scenes. */

typedef struct ric_unit_desc {
    ric_id creature;
    ric_square at;   /* if it is not free, the nearest square that is */
    uint8_t facing;  /* a ric_direction; by default, toward the center of its enemies */
    bool controlled; /* by the game, rather than by its behavior */
    uint64_t key;    /* the game's own, which the world only keeps */
    ric_id name;     /* a unit name that no other unit here has, so that content can speak of it */
    ric_id team;     /* these three are the creature's by default */
    ric_id state;
    ric_id behavior;

    /* A unit of the last scene's world, to take over from as the scene's own units do; that includes its key, its state
       and who controls it. One that did not survive is refused with RIC_ERROR_OFFSTAGE. */
    ric_unit forerunner;
    const ric_world *previous;
} ric_unit_desc;

/* Gives the new unit at once, so that the game can equip it. Before the first step it is also placed at once. */
ric_error ric_world_add_unit(ric_world *world, const ric_unit_desc *desc, ric_unit *unit);

/* Takes the unit out for good, and with it any waiting order that is aimed at it. Questions about the unit still
   say who it was for as long as the events of its leaving last. After that its number may be given to a new unit. */
ric_error ric_world_remove_unit(ric_world *world, ric_unit unit);

ric_error ric_unit_set_state(ric_world *world, ric_unit unit, ric_id state);

/* With `beats` of 0, the status lasts as long as its definition says. */
ric_error ric_unit_add_status(ric_world *world, ric_unit unit, ric_id status, uint16_t beats);
ric_error ric_unit_remove_status(ric_world *world, ric_unit unit, ric_id status);

ric_error ric_unit_set_team(ric_world *world, ric_unit unit, ric_id team);

/* Teleports the unit to a square, or to the nearest that is free. Before the first step, this and the next hold at
   once, so that a player can deploy. */
ric_error ric_unit_place(ric_world *world, ric_unit unit, ric_square square);
ric_error ric_unit_turn(ric_world *world, ric_unit unit, ric_direction facing);

/* The unit loses what it is winding up, and any order that it holds. */
ric_error ric_unit_interrupt(ric_world *world, ric_unit unit);

/* Applies a technique as an item or a trap does: it takes no time or fatigue, and need not be known. Its targets must
   still fit. With no user it acts from the order's square or else its target's, and strikes with its own weapon. */
ric_error ric_world_use(ric_world *world, ric_unit user, const ric_order *order);

/* Why that would be refused, or would fail if it were carried out now; or RIC_OK. Ask before using up the potion. */
ric_error ric_world_check_use(ric_world *world, ric_unit user, const ric_order *order);

/* ---- Changes ---- */

/* These hold at once, and make no events. Conditions see them when they are next looked at. A world that has ended
   still takes them, for the next scene to inherit. */

/* Gives the world new dice. A save holds the old ones, so without this every reload rolls the same. */
ric_error ric_world_reseed(ric_world *world, uint64_t seed);

ric_error ric_world_set_area(ric_world *world, ric_id area, ric_rect squares);
ric_error ric_world_set_counter(ric_world *world, ric_id counter, int32_t value);

/* Refuses to put solid terrain under a unit. */
ric_error ric_world_set_terrain(ric_world *world, ric_square square, ric_id terrain);

ric_error ric_unit_set_controlled(ric_world *world, ric_unit unit, bool controlled);
ric_error ric_unit_set_key(ric_world *world, ric_unit unit, uint64_t key);
ric_error ric_unit_set_speed(ric_world *world, ric_unit unit, uint16_t speed);

/* The value is held to the attribute's bounds. */
ric_error ric_unit_set_attribute(ric_world *world, ric_unit unit, ric_id attribute, int32_t value);

ric_error ric_unit_set_known(ric_world *world, ric_unit unit, ric_id technique, bool known);

/* The unit's health, fatigue, wounds and equipment, to read or to change through fighter.h; null for a bad unit. Leave
   its body and its techniques to the world. A unit that the game puts down falls in the next beat. */
ric_fighter *ric_unit_fighter(ric_world *world, ric_unit unit);

/* ---- Snapshots ---- */

/* A snapshot is what a world is, without the memory that it works in, for undo, rollback and search. It is quick, but
   only good for this build of this program: anything that is kept or sent should be a save.

   `length` gets the bytes that it takes. If that is more than `capacity`, nothing is written, and the error is
   RIC_ERROR_NO_ROOM. `bytes` needs no alignment. */
ric_error ric_world_snapshot(const ric_world *world, void *bytes, size_t capacity, size_t *length);

/* Puts a world back as it was, even one that has since ended or failed. It may be any world that was made from the
   same pack with the same scene, size of map and limits. The last step's events are no longer good. */
ric_error ric_world_restore(ric_world *world, const void *bytes, size_t length);

/* ---- Questions ---- */

typedef struct ric_world_info {
    const ric_pack *pack;
    ric_id scene;
    uint32_t beat;
    ric_unit last_unit; /* every unit is in 1..last_unit */
    ric_grid grid;      /* for the questions of grid.h; it points into the world */
} ric_world_info;

ric_world_info ric_world_describe(const ric_world *world);

typedef struct ric_unit_info {
    ric_id creature; /* 0 if there is no such unit */
    ric_id name;
    ric_id team;
    ric_id alliance; /* the first of its allied teams: units are enemies if theirs differ */
    ric_id state;
    uint64_t key;
    ric_square at;
    uint8_t facing; /* a ric_direction */
    bool on_stage;
    bool can_act;
    bool controlled;
    bool neutral; /* its team is no one's enemy or ally */
    bool summoned;
    uint16_t speed;      /* before modifiers */
    ric_id technique;    /* that it is winding up, or 0 */
    ric_unit target;     /* of that technique */
    uint32_t busy_beats; /* until it is idle */
    uint8_t size;        /* it fills so many squares each way, and `at` is the northwest one */
    uint8_t actions;     /* that it has left in this round of turns */
    uint16_t place;      /* in that round, by speed, from 1; or 0 */
} ric_unit_info;

ric_unit_info ric_unit_describe(const ric_world *world, ric_unit unit);

/* As ric_unit_fighter, only to read. */
const ric_fighter *ric_unit_read_fighter(const ric_world *world, ric_unit unit);

/* From a unit to its handle, and back. Once the unit has been removed for good, its handle finds no one. */
ric_handle ric_unit_handle(const ric_world *world, ric_unit unit);
ric_unit ric_world_find_handle(const ric_world *world, ric_handle handle);

/* The unit with this name, with this key, or on this square. */
ric_unit ric_world_find_unit(const ric_world *world, ric_id name);
ric_unit ric_world_find_key(const ric_world *world, uint64_t key);
ric_unit ric_world_unit_at(const ric_world *world, ric_square square);

ric_id ric_world_terrain(const ric_world *world, ric_square square);
int32_t ric_world_counter(const ric_world *world, ric_id counter);

/* Returns false if this world has no such area. */
bool ric_world_area(const ric_world *world, ric_id area, ric_rect *squares);

int32_t ric_unit_attribute(const ric_world *world, ric_unit unit, ric_id attribute);

typedef struct ric_bounds {
    int32_t least;
    int32_t most;
} ric_bounds;

/* An attribute's `min` and `max` for this unit, as they are now. With none, they are -INT32_MAX and INT32_MAX. */
ric_bounds ric_unit_attribute_bounds(const ric_world *world, ric_unit unit, ric_id attribute);

/* A scene can give one of its units a name, a glyph or data of its own. These fall back on the unit's name, and then
   on its creature. The text lives as long as the pack. */
const char *ric_unit_name(const ric_world *world, ric_unit unit);
const char *ric_unit_glyph(const ric_world *world, ric_unit unit);
ric_datum ric_unit_data(const ric_world *world, ric_unit unit, const char *key);

/* How a terrain or a creature is drawn: one character of UTF-8, or "". It lives as long as the pack. */
const char *ric_glyph(const ric_pack *pack, ric_kind kind, ric_id id);

/* Each of the lists below returns its full length, and writes the first `capacity` entries. */

typedef struct ric_status_info {
    ric_id status;
    bool permanent;
    uint32_t beats; /* further ones that it lasts through */
    uint16_t stacks;
} ric_status_info;

uint32_t ric_unit_statuses(const ric_world *world, ric_unit unit, ric_status_info *statuses, uint32_t capacity);

/* What a technique needs from an order. */
typedef enum ric_aim {
    RIC_AIM_NOTHING,
    RIC_AIM_UNIT,    /* a target that fits */
    RIC_AIM_ANYWHERE /* a target, an area or a square */
} ric_aim;

typedef struct ric_option {
    ric_id technique;
    ric_aim aim;
    ric_error refusal; /* why it cannot be used now; with RIC_AIM_ANYWHERE, the aim may yet be refused */
    uint32_t beats;
    uint32_t fatigue;
    bool strikes;     /* so ric_unit_plan_blow has something to say of it */
    uint32_t cooling; /* the beats until its cooldown is over */
} ric_option;

/* What can it do? One entry for each technique that the unit knows. */
uint32_t ric_unit_options(ric_world *world, ric_unit unit, ric_option *options, uint32_t capacity);

typedef struct ric_cost {
    ric_id attribute;
    bool varies; /* it is a formula */
    int32_t amount;
} ric_cost;

/* At what price? What the order would cost of each attribute. */
uint32_t ric_unit_costs(const ric_world *world, ric_unit unit, const ric_order *order, ric_cost *costs,
                        uint32_t capacity);

/* To whom? The units at which the technique could be ordered. */
uint32_t ric_unit_targets(ric_world *world, ric_unit unit, ric_id technique, ric_unit *targets, uint32_t capacity);

/* Where can it go? The other squares on which some order for the technique could leave it. There are none while the
   technique cannot be used. */
uint32_t ric_unit_destinations(ric_world *world, ric_unit unit, ric_id technique, ric_square *squares,
                               uint32_t capacity);

/* By which way? The squares on which the order would put it, in turn, or none if it would be refused. Where chance has
   a say, as when a reaction may stop the unit, this is the longest way that it can go. */
uint32_t ric_unit_route(ric_world *world, ric_unit unit, const ric_order *order, ric_square *squares,
                        uint32_t capacity);

typedef struct ric_proximity {
    ric_unit unit;
    bool enemy;
    bool in_sight;
    uint32_t distance;
    ric_arc arc;     /* of the asking unit, in which this one stands */
    ric_arc exposes; /* this one's arc, in which the asking unit stands */
} ric_proximity;

/* How far is everyone? One entry for each other unit on stage, in the order of their numbers. */
uint32_t ric_unit_proximity(const ric_world *world, ric_unit unit, ric_proximity *others, uint32_t capacity);

/* The first blow that the order would deal, with its pairings, its arc and all modifiers, and after any move or turn
   that comes before it. ric_preview_blow gives the odds from it, but for modifiers that ask where it lands; forecast.h
   has those too, for a whole order. To follow such a move it borrows the world's memory, const or not, so no other
   thread may be reading the world then. */
ric_error ric_unit_plan_blow(const ric_world *world, ric_unit unit, ric_id technique, ric_unit target, ric_blow *blow);

#ifdef __cplusplus
}
#endif

#endif
