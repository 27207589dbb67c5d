-- Written by tools/bindings/generate.py from the runtime's public headers. Do not edit.

require("ffi").cdef([==[
typedef struct ric_rng ric_rng;
typedef struct ric_pack ric_pack;
typedef struct ric_datum ric_datum;
typedef struct ric_part_info ric_part_info;
typedef struct ric_attack ric_attack;
typedef struct ric_defender ric_defender;
typedef struct ric_hit ric_hit;
typedef struct ric_odds ric_odds;
typedef struct ric_sampler_slot ric_sampler_slot;
typedef struct ric_sampler ric_sampler;
typedef struct ric_worn ric_worn;
typedef struct ric_fighter ric_fighter;
typedef struct ric_terms ric_terms;
typedef struct ric_blow ric_blow;
typedef struct ric_armor_layer ric_armor_layer;
typedef struct ric_result ric_result;
typedef struct ric_preview ric_preview;
typedef struct ric_square ric_square;
typedef struct ric_rect ric_rect;
typedef struct ric_line ric_line;
typedef struct ric_grid ric_grid;
typedef struct ric_goal ric_goal;
typedef struct ric_threats ric_threats;
typedef struct ric_world ric_world;
typedef struct ric_world_desc ric_world_desc;
typedef struct ric_event ric_event;
typedef struct ric_step ric_step;
typedef struct ric_turn_info ric_turn_info;
typedef struct ric_order ric_order;
typedef struct ric_unit_desc ric_unit_desc;
typedef struct ric_world_info ric_world_info;
typedef struct ric_unit_info ric_unit_info;
typedef struct ric_bounds ric_bounds;
typedef struct ric_status_info ric_status_info;
typedef struct ric_option ric_option;
typedef struct ric_cost ric_cost;
typedef struct ric_proximity ric_proximity;
typedef struct ric_technique_info ric_technique_info;
typedef struct ric_armor_info ric_armor_info;
typedef struct ric_weapon_info ric_weapon_info;
typedef struct ric_creature_info ric_creature_info;
typedef struct ric_status_definition ric_status_definition;
typedef struct ric_terrain_info ric_terrain_info;
typedef struct ric_blow_forecast ric_blow_forecast;
typedef struct ric_unit_forecast ric_unit_forecast;
typedef struct ric_forecast ric_forecast;
typedef struct ric_phrase ric_phrase;
typedef struct ric_save ric_save;
typedef struct ric_load_report ric_load_report;

// A definition within its kind, or a part within its body. Ids run from 1 without gaps, and 0 is "none". They change
// as content does: use the generated constants in code, and stable ids (pack.h) in anything that you keep.
typedef uint16_t ric_id;

// A multiplier or a chance, in millionths, so that a designer's 0.85 is exact.
typedef uint32_t ric_factor;

// A computed probability, as a fraction of RIC_CERTAIN. It is 0 only for what cannot happen.
typedef uint32_t ric_chance;

// A unit within its world, from 1; 0 is none. The scene's units come first, in the order written. This is not the id
// of a unit's name (RIC_KIND_UNIT_NAME), which ric_world_find_unit turns into one.
typedef uint16_t ric_unit;

// A removed unit's number is given out again, so what a game keeps for long should be a handle; 0 is none. It lasts
// through saves and snapshots, but means nothing in the next scene's world.
typedef uint32_t ric_handle;

// Why a call did nothing. Unless it says otherwise, a call that fails leaves its arguments as they were.
typedef enum ric_error {
    RIC_OK = 0,
    RIC_ERROR_BAD_ID = 1,
    RIC_ERROR_BAD_ARGUMENT = 2,
    RIC_ERROR_WRONG_BODY = 3,
    RIC_ERROR_NO_ROOM = 4,
    RIC_ERROR_DOWN = 5,
    RIC_ERROR_NEEDS_PART = 6,
    RIC_ERROR_CANNOT_HOLD = 7,
    RIC_ERROR_FORBIDDEN = 8,
    RIC_ERROR_TIRED = 9,
    RIC_ERROR_BAD_UNIT = 10,
    RIC_ERROR_BAD_SQUARE = 11,
    RIC_ERROR_BUSY = 12,
    RIC_ERROR_ENDED = 13,
    RIC_ERROR_QUEUE_FULL = 14,
    RIC_ERROR_TOO_MANY_STATUSES = 15,
    RIC_ERROR_ENDLESS_CHAIN = 16,
    RIC_ERROR_OFFSTAGE = 17,
    RIC_ERROR_CANNOT_ACT = 18,
    RIC_ERROR_NOT_KNOWN = 19,
    RIC_ERROR_REQUIREMENT = 20,
    RIC_ERROR_PREVENTED = 21,
    RIC_ERROR_NO_TARGET = 22,
    RIC_ERROR_WRONG_TARGET = 23,
    RIC_ERROR_OUT_OF_RANGE = 24,
    RIC_ERROR_OUT_OF_SIGHT = 25,
    RIC_ERROR_CANNOT_MOVE = 26,
    RIC_ERROR_NO_ZONE = 27,
    RIC_ERROR_ZONE_FULL = 28,
    RIC_ERROR_BAD_SAVE = 29,
    RIC_ERROR_NEWER_SAVE = 30,
    RIC_ERROR_MISSING_ID = 31,
    RIC_ERROR_BAD_SNAPSHOT = 32,
    RIC_ERROR_MISSING_FEATURE = 33,
    RIC_ERROR_MISALIGNED = 34,
    RIC_ERROR_CANNOT_PAY = 35,
    RIC_ERROR_COOLING = 36,
    RIC_ERROR_WRONG_TERRAIN = 37,
    RIC_ERROR_BAD_PACK = 38,
    RIC_ERROR_PACK_FORMAT = 39,
} ric_error;

// Where an attacker stands, as the defender sees it. Inside is toward its weapon arm.
typedef enum ric_angle {
    // the game has no facing: every part is equally in reach
    RIC_ANGLE_NONE = 0,
    RIC_ANGLE_FRONTAL = 1,
    RIC_ANGLE_INSIDE = 2,
    RIC_ANGLE_OUTSIDE = 3,
    RIC_ANGLE_INSIDE_FLANK = 4,
    RIC_ANGLE_OUTSIDE_FLANK = 5,
    RIC_ANGLE_REAR = 6,
} ric_angle;

// How far around the defender an attacker stands, which scales accuracy and damage.
typedef enum ric_arc {
    RIC_ARC_NONE = 0,
    RIC_ARC_FRONT = 1,
    RIC_ARC_FLANK = 2,
    RIC_ARC_DEEP_FLANK = 3,
    RIC_ARC_BACKSTAB = 4,
} ric_arc;

typedef enum ric_kind {
    RIC_KIND_NONE = 0,
    RIC_KIND_BODY = 1,
    RIC_KIND_STANCE = 2,
    RIC_KIND_GRIP = 3,
    RIC_KIND_TECHNIQUE = 4,
    RIC_KIND_DAMAGE_TYPE = 5,
    RIC_KIND_WEAPON = 6,
    RIC_KIND_ARMOR = 7,
    RIC_KIND_PAIRING = 8,
    RIC_KIND_PART_TAG = 9,
    RIC_KIND_STATE = 10,
    RIC_KIND_STATUS = 11,
    RIC_KIND_TERRAIN = 12,
    RIC_KIND_BEHAVIOR = 13,
    RIC_KIND_CREATURE = 14,
    RIC_KIND_FORMATION = 15,
    RIC_KIND_SCENE = 16,
    RIC_KIND_TRIGGER = 17,
    RIC_KIND_OUTCOME = 18,
    RIC_KIND_AREA = 19,
    RIC_KIND_UNIT_NAME = 20,
    RIC_KIND_COUNTER = 21,
    RIC_KIND_TEAM = 22,
    RIC_KIND_TAG = 23,
    RIC_KIND_ATTRIBUTE = 24,
    RIC_KIND_SIGNAL = 25,
    RIC_KIND_COUNT = 26,
} ric_kind;

typedef enum ric_side {
    RIC_SIDE_NONE = 0,
    RIC_SIDE_LEFT = 1,
    RIC_SIDE_RIGHT = 2,
} ric_side;

typedef enum ric_limb {
    RIC_LIMB_NONE = 0,
    RIC_LIMB_ARM = 1,
    RIC_LIMB_HAND = 2,
    RIC_LIMB_LEG = 3,
} ric_limb;

// How a blow ends.
typedef enum ric_end {
    // the call failed
    RIC_END_NONE = 0,
    // it landed on a part
    RIC_END_HIT = 1,
    // the guard stopped it
    RIC_END_BLOCKED = 2,
    // no part was in its reach
    RIC_END_NO_TARGET = 3,
    // it failed its roll to hit, which only an exchange makes
    RIC_END_MISSED = 4,
} ric_end;

typedef enum ric_height {
    RIC_HEIGHT_LOW = 0,
    RIC_HEIGHT_MID = 1,
    RIC_HEIGHT_HIGH = 2,
} ric_height;

typedef enum ric_part_state {
    // In working order, though it may be wounded.
    RIC_PART_SOUND = 0,
    // Wounded to its capacity, or further down a limb than a part that is.
    RIC_PART_DISABLED = 1,
    // Severed, or attached to a part that was.
    RIC_PART_MISSING = 2,
} ric_part_state;

typedef enum ric_surface {
    RIC_SURFACE_FRONT = 0,
    RIC_SURFACE_SIDES = 1,
    RIC_SURFACE_BACK = 2,
} ric_surface;

typedef enum ric_cover {
    // Bypassed: the piece is not on that part, or is a shield with no hand to hold it.
    RIC_COVER_ELSEWHERE = 0,
    // Bypassed: it is on the part, but not on that surface.
    RIC_COVER_OPEN = 1,
    // In the way of the blow.
    RIC_COVER_MET = 2,
} ric_cover;

typedef enum ric_harm {
    RIC_HARM_NONE = 0,
    RIC_HARM_WOUNDED = 1,
    // By this blow. More damage to a part that was at its capacity only wounds it.
    RIC_HARM_DISABLED = 2,
    RIC_HARM_SEVERED = 3,
} ric_harm;

typedef enum ric_direction {
    RIC_DIRECTION_NONE = 0,
    RIC_DIRECTION_NORTH = 1,
    RIC_DIRECTION_NORTHEAST = 2,
    RIC_DIRECTION_EAST = 3,
    RIC_DIRECTION_SOUTHEAST = 4,
    RIC_DIRECTION_SOUTH = 5,
    RIC_DIRECTION_SOUTHWEST = 6,
    RIC_DIRECTION_WEST = 7,
    RIC_DIRECTION_NORTHWEST = 8,
} ric_direction;

typedef enum ric_event_type {
    RIC_EVENT_NONE = 0,
    // unit, of creature `id`, appears in state `amount`; `other` summoned it
    RIC_EVENT_SPAWN = 1,
    // unit leaves the stage, from `at`
    RIC_EVENT_REMOVE = 2,
    // unit starts technique `id` on `other`; it takes `amount` beats
    RIC_EVENT_BEGIN = 3,
    // unit's technique `id` resolves, on `other`; its effects follow
    RIC_EVENT_TECHNIQUE = 4,
    // unit's technique `id` comes to nothing, for `reason`
    RIC_EVENT_FAIL = 5,
    // unit's technique `id` is cut short
    RIC_EVENT_INTERRUPT = 6,
    // unit's order for technique `id` is dropped, for `reason`
    RIC_EVENT_REFUSE = 7,
    // unit takes one step, `from` a square to `at`
    RIC_EVENT_MOVE = 8,
    // unit skips `from` a square to `at`; a swap is two of these
    RIC_EVENT_TELEPORT = 9,
    // unit takes a new `facing`
    RIC_EVENT_TURN = 10,
    // unit strikes `other` with technique `id`: arc, angle, result
    RIC_EVENT_STRIKE = 11,
    // unit enters state `id`, by the doing of `other`
    RIC_EVENT_STATE = 12,
    // unit gains or renews status `id` for `amount` beats; 0 is ever
    RIC_EVENT_STATUS = 13,
    // unit loses status `id`
    RIC_EVENT_STATUS_END = 14,
    // an effect changes unit's health by `amount`
    RIC_EVENT_HEALTH = 15,
    // an effect takes `amount` off unit's wounds, in all
    RIC_EVENT_HEAL = 16,
    // an effect changes what unit has to spend by `amount`
    RIC_EVENT_FATIGUE = 17,
    // unit's attribute `id` is now `amount`
    RIC_EVENT_ATTRIBUTE = 18,
    // unit joins team `id`
    RIC_EVENT_TEAM = 19,
    // the square `at` becomes terrain `id`
    RIC_EVENT_TERRAIN = 20,
    // counter `id` is now `amount`
    RIC_EVENT_COUNTER = 21,
    // `text`, from unit if there is one
    RIC_EVENT_SAY = 22,
    // signal `id` for the game, with `amount`, unit and `other`
    RIC_EVENT_SIGNAL = 23,
    // trigger `id` fires, raised by unit
    RIC_EVENT_TRIGGER = 24,
    // outcome `id` ends the scene; `amount` is its ric_verdict
    RIC_EVENT_OUTCOME = 25,
    // the scene is over, and scene `id` comes next
    RIC_EVENT_NEXT_SCENE = 26,
    // unit has `stacks` of status `id` left
    RIC_EVENT_STACKS = 27,
    // unit takes up weapon `id`
    RIC_EVENT_WIELD = 28,
    // unit loses weapon `id`, by the doing of `other`
    RIC_EVENT_DISARM = 29,
    // unit puts on armor `id`
    RIC_EVENT_WEAR = 30,
    // unit's armor `id` comes off, by the doing of `other`
    RIC_EVENT_TAKE_OFF = 31,
    // unit's armor `id` is used up, and is off
    RIC_EVENT_BREAK = 32,
    // an effect puts unit in stance `id`
    RIC_EVENT_STANCE = 33,
    // an effect hurts a part of unit, as `result` says; `other` did it
    RIC_EVENT_WOUND = 34,
    // unit is now of creature `id`, and was of `amount`
    RIC_EVENT_BECOME = 35,
    // `amount` of creature `id`, whom unit summoned, cannot come
    RIC_EVENT_NO_ROOM = 36,
    // in a scene with turns, unit's begins
    RIC_EVENT_UNIT_TURN = 37,
    // likewise team `id`'s
    RIC_EVENT_TEAM_TURN = 38,
} ric_event_type;

// An outcome's `result`.
typedef enum ric_verdict {
    RIC_VERDICT_NONE = 0,
    RIC_VERDICT_VICTORY = 1,
    RIC_VERDICT_DEFEAT = 2,
    RIC_VERDICT_DRAW = 3,
} ric_verdict;

typedef enum ric_step_status {
    // the start, or a beat, is complete
    RIC_STEP_BEAT = 0,
    // the game's requests are carried out, and no time has passed
    RIC_STEP_SETTLED = 1,
    // `unit` is the game's to control, and the beat waits for its order
    RIC_STEP_ORDER = 2,
    // the events filled their buffer: step again for the rest
    RIC_STEP_MORE = 3,
    // the scene is over; further steps return this again, with no events
    RIC_STEP_ENDED = 4,
    // content has run away, and the world has stopped for good; likewise
    RIC_STEP_FAILED = 5,
    // only in a scene with turns: that of `unit`, or else of all `team`, begins
    RIC_STEP_TURN = 6,
} ric_step_status;

typedef enum ric_turns {
    // there are none: all decide, and then all resolve
    RIC_TURNS_TOGETHER = 0,
    RIC_TURNS_UNITS = 1,
    RIC_TURNS_TEAMS = 2,
} ric_turns;

// What a technique needs from an order.
typedef enum ric_aim {
    RIC_AIM_NOTHING = 0,
    // a target that fits
    RIC_AIM_UNIT = 1,
    // a target, an area or a square
    RIC_AIM_ANYWHERE = 2,
} ric_aim;

// The xoshiro128++ generator of Blackman and Vigna. It is plain data: copy it to replay, and store it to save.
struct ric_rng {
    uint32_t state[4];
};

// Only the fingerprint is public. Generated files fill in the rest, whose meaning may change in any version.
struct ric_pack {
    // changes with the content, but not with its comments or layout
    uint64_t fingerprint;
    uint16_t counts[26];
    const void *tables[65];
    const uint32_t *lengths;
};

// One entry of a `data` map. `number` is in millionths: 1.5 is 1500000, and `true` is RIC_ONE.
struct ric_datum {
    bool found;
    bool is_number;
    int64_t number;
    // "" for a number written without quotes
    const char *text;
};

struct ric_part_info {
    // "left_finger_2"; "" if the body has no such part
    const char *id_text;
    // the part's `name`, which its copies share, or else its id
    const char *name;
    // XXH64, seed 0, of "parts/humanoid/left_finger_2"
    uint64_t stable_id;
    // a RIC_KIND_PART_TAG: "finger"
    ric_id tag;
    // 0 for the root
    ric_id parent;
    ric_side side;
    ric_limb limb;
    bool vital;
    // the wound that disables it; 0 if none does
    uint16_t capacity;
};

struct ric_attack {
    // gives the height aimed at, and any called shot
    ric_id technique;
    ric_angle angle;
};

struct ric_defender {
    // 0 for the body's default
    ric_id stance;
    // 0 for the stance's own; give one of the two
    ric_id body;
    // what the defender is performing: its guard, arms and footwork count
    ric_id technique;
    // a technique whose footwork is used instead
    ric_id footwork;
    ric_id grip;
    bool left_handed;
    // a set of parts (body.h); null, which is fastest, when none is
    const uint32_t *missing;
};

struct ric_hit {
    // 0 unless `end` is RIC_END_HIT
    ric_id part;
    // a ric_end
    uint8_t end;
    // a ric_error
    uint8_t error;
};

struct ric_odds {
    ric_error error;
    // if not, every chance is 0
    bool has_target;
    ric_chance blocked;
    // of a blow that lands, by ric_height
    ric_chance heights[3];
};

// A sampler makes many draws from one context, each in constant time, and repays its preparation after a few dozen.
// Its draws have the odds of ric_pick_hit, though one roll need not give the same part in both.
//
//     ric_sampler_slot slots[GAME_MAX_PARTS + 1];
//     ric_sampler sampler;
//     ric_prepare_sampler(&game_pack, &slash, &knight, slots, GAME_MAX_PARTS + 1, &sampler);
//     ric_hit hit = ric_sample(&sampler, &rng);
//
// The fields of both structs are private.
struct ric_sampler_slot {
    uint32_t threshold;
    ric_hit hits[2];
};

struct ric_sampler {
    const ric_sampler_slot *slots;
    uint32_t count;
};

struct ric_worn {
    ric_id armor;
    // Added to the piece's protection against every type of damage: +2 mail, or -1 for rust.
    int16_t bonus;
    // How much of its durability it has used up, if it has any. The game may lower it, to mend it.
    uint32_t spent;
};

// The head of a fighter's memory; the state of each part follows it. The whole is plain data with no pointers, so
// memcpy moves it. Assigning a bare ric_fighter would leave the wounds behind.
struct ric_fighter {
    // The game may set these at any time.
    // 0 for a fighter with no health, who falls only by losing a vital part.
    int32_t max_health;
    // 0 for a fighter who never tires.
    int32_t max_fatigue;
    // What is left to spend, 0..max_fatigue.
    int32_t fatigue;
    // One that fits the body, or 0 with no body.
    ric_id stance;
    // ric_wield sets the weapon's own. Change it to hold a sword by the blade.
    ric_id grip;
    bool left_handed;
    // These are for reading. The functions below keep them consistent.
    // Out of health, or without a vital part.
    bool down;
    // Between beginning a technique and finishing or interrupting it.
    bool performing;
    uint8_t armor_count;
    int32_t health;
    ric_id body;
    ric_id weapon;
    // The one being performed, or the guard that still holds.
    ric_id technique;
    // The technique whose footwork holds.
    ric_id footwork;
    // The stance to go back to, while performing.
    ric_id prior_stance;
    uint16_t part_count;
    // What is left of its speed on the legs it can use; RIC_ONE when sound.
    ric_factor pace;
    // From the outside in.
    ric_worn armor[12];
    // Private: these may change in any version.
    // A bit, 1 << side, for each side that has hands and can use none of them.
    uint8_t lost_holds;
    bool lost_vital;
    // Some part is missing.
    bool maimed;
    // Those that work: the left ones, then the right.
    uint16_t hands[2];
    uint16_t legs;
    uint16_t lame_legs;
    // What pairings do to the technique being performed.
    ric_factor paired_accuracy;
    ric_factor paired_damage;
};

// What performing a technique would cost and gain.
struct ric_terms {
    // Its own cost, plus moving the guard, plus pairings.
    uint32_t fatigue;
    // The beats that pairings add before the fighter's next technique.
    uint32_t recovery;
    // What pairings do to its blows.
    ric_factor accuracy;
    ric_factor damage;
    // The pairing that forbids it, or else the first that applies, or 0.
    ric_id pairing;
};

// Everything that the attacker brings. ric_plan_blow fills it in, and the game may then change any field. A trap or a
// falling rock can write one from nothing, and must then set `accuracy` and `scale`.
struct ric_blow {
    ric_attack attack;
    // The chance not to miss. Anything from RIC_ONE up never misses.
    ric_factor accuracy;
    // The chance to strike the back of the part.
    ric_factor hook;
    // Multiplies the roll. The product is rounded once, to nearest.
    ric_factor scale;
    // With 0, nothing is severed and only a piece's bonus protects.
    ric_id damage_type;
    // The roll is even over min..max. For a roll of your own, set both to it.
    uint16_t min_damage;
    uint16_t max_damage;
    // The game's own, taken off after the armor's.
    uint16_t protection;
    // Points of the armor's protection that it ignores, from the outside in.
    uint16_t piercing;
    // Millionths of a point that are added to the scaled roll, before it is rounded. May be negative.
    int64_t bonus;
    // The share of each ric_height that cover hides. It counts as blocked.
    ric_factor hidden[3];
};

struct ric_armor_layer {
    ric_id armor;
    // A ric_cover.
    uint8_t cover;
    // This blow used up its durability, and it is off.
    bool broke;
    uint32_t absorbed;
};

// The story of one blow. Unless it ends in a hit, all but `end` and `covered` is zero.
struct ric_result {
    // A ric_end.
    uint8_t end;
    // A ric_surface.
    uint8_t surface;
    // A ric_harm: what became of the part.
    uint8_t harm;
    // A ric_harm.
    uint8_t organ_harm;
    bool hooked;
    // This blow put the defender down.
    bool felled;
    uint8_t layer_count;
    // It was blocked by cover, and not by a guard.
    bool covered;
    // 0 on a defender with no body.
    ric_id part;
    // The organ that the damage passed on to, or 0.
    ric_id organ;
    // The damage before armor.
    uint32_t force;
    // What got through.
    uint32_t damage;
    // Every piece worn, from the outside in. Only layer_count are written.
    ric_armor_layer layers[12];
};

// What ric_strike would do. The first four chances total RIC_CERTAIN.
struct ric_preview {
    ric_chance missed;
    ric_chance blocked;
    ric_chance no_target;
    ric_chance hit;
    // That a blow meets no armor, given that it lands.
    ric_chance gap;
    // That the blow lands and some damage gets through.
    ric_chance wounds;
    // That it disables or severs the part it lands on.
    ric_chance disables;
    // The mean of what gets through, in millionths of a point, with a miss counted as 0.
    uint64_t damage;
};

// Two squares that are compared may be at most 32,767 apart on each axis.
struct ric_square {
    int16_t x;
    int16_t y;
};

// A rectangle of squares, with both corners included. `from` is the northwest one.
struct ric_rect {
    ric_square from;
    ric_square to;
};

// A walk along the line between two centers, through each square whose interior it crosses. Sight follows this line.
//
//     for (ric_line_start(&line, archer, orc); ric_line_next(&line);) { ... line.at ... }
struct ric_line {
    ric_square at;
    // The square before `at`. Where the line passes through a corner, the two are diagonal.
    ric_square before;
    ric_square end;
    // Private.
    int32_t east;
    int32_t south;
    int32_t lean;
};

// A mover's view of the game's map: one byte for each square, row by row from the north. The game says which bits
// matter, so the rest are its own, and a ghost or a bird can view the same bytes through other masks. Sides are at most
// 32,767, and everything off the map is solid. The members after `taken` may be left at zero.
struct ric_grid {
    const uint8_t *squares;
    uint16_t width;
    uint16_t height;
    // Any of these bits stops movement.
    uint8_t solid;
    // Any of these bits means that a unit stands there, which stops movement only.
    uint8_t taken;
    // Any of these bits stops sight. 0 means the same as `solid`.
    uint8_t opaque;
    // The mover fills so many squares each way, and is at the northwest one. 0 means 1.
    uint8_t size;
    // Each is null, or has a byte for each square. A large mover counts the highest of the squares that it fills.
    // How many squares of a move it takes to enter. 0 means 1.
    const uint8_t *costs;
    // Added to that in choosing a route, but never paid.
    const uint8_t *avoid;
};

// Where a route leads. A single square is an area whose corners are equal.
struct ric_goal {
    ric_rect area;
    // 0 enters the area. Otherwise the route leads beside it, and ends once it is this near.
    uint16_t within;
    // Near is not enough: the route goes on until the goal's nearest square is in sight too.
    bool in_sight;
};

// What a mover flees from.
struct ric_threats {
    const ric_square *squares;
    uint32_t count;
    // How many steps the mover thinks ahead; never fewer than it takes. 12 gets out of a room.
    uint16_t lookahead;
};

// A field left at zero takes its default.
struct ric_world_desc {
    // 0 for an empty stage with no triggers and no outcomes
    ric_id scene;
    uint64_t seed;
    // The game's own map, instead of the scene's. It is copied. With neither, the map is 51 by 51 and open.
    uint16_t width;
    uint16_t height;
    // width * height ids, row by row from the north; 0 is open ground, and so is null
    const ric_id *terrain;
    // The world of the last scene, in another block, which is only read. The counters go on, and each of the scene's
    // units takes over from the one of its name: state, wounds, equipment and all else but its place and its timed
    // statuses.
    const ric_world *previous;
    // The game's own units, which are numbered after the scene's. The formation places them, whatever their `at`,
    // together with those of the scene's units that have no square.
    const ric_unit_desc *roster;
    uint16_t roster_count;
    // by default, the scene's
    ric_id formation;
    // room for units that the game adds later
    uint16_t extra_units;
    // on one unit at once; by default all of the pack's, up to 32
    uint16_t max_statuses;
    // triggers and uses that wait their turn, and as many timers; by default, what the content can need
    uint32_t max_queued;
    // a step returns early at so many, or a few dozen more; 64 by default
    uint32_t max_events;
};

// Fields that a type does not name are zero, except that an event with a unit has `at` and `facing` as they then are.
// A unit's statuses follow its spawn as events of their own, so the first map and the events are a replay.
struct ric_event {
    // 0 for the start
    uint32_t beat;
    // a ric_event_type
    uint8_t type;
    // a ric_direction
    uint8_t facing;
    // a ric_error
    uint8_t reason;
    // a ric_arc
    uint8_t arc;
    // a ric_angle
    uint8_t angle;
    ric_unit unit;
    ric_unit other;
    ric_id id;
    ric_square at;
    ric_square from;
    int32_t amount;
    // for ric_event_text
    uint32_t text;
    // of a status, as it is gained or renewed
    uint16_t stacks;
    // of the unit that a strike or a wound hurts, which `result` names parts of
    ric_id body;
    // of a strike or a wound
    ric_result result;
    // The rest of an order's aim, in `begin`, `technique`, `fail` and `refuse`.
    ric_id area;
    ric_square square;
    bool at_square;
};

struct ric_step {
    ric_step_status status;
    uint32_t beat;
    // in the world's memory, until its next step
    const ric_event *events;
    uint32_t event_count;
    // with RIC_STEP_ORDER, and RIC_STEP_TURN
    ric_unit unit;
    // With RIC_STEP_ENDED; any may be 0.
    ric_id outcome;
    ric_verdict verdict;
    ric_id next_scene;
    // With RIC_STEP_FAILED: RIC_ERROR_ENDLESS_CHAIN, RIC_ERROR_QUEUE_FULL or RIC_ERROR_TOO_MANY_STATUSES, and the
    // trigger or else the technique at fault.
    ric_error error;
    ric_id trigger;
    ric_id technique;
    // in a scene with turns, with RIC_STEP_TURN and RIC_STEP_ORDER
    ric_id team;
};

// In a scene with turns, a step also returns as each begins. A controlled unit is asked for an order for each of its
// actions, and an order with no technique ends its turn. In a team's turn the game may answer with an order for any of
// the team that has actions left, and that one goes next.
struct ric_turn_info {
    ric_turns turns;
    // whose turn it is, if units take turns; 0 between rounds
    ric_unit unit;
    // likewise the team
    ric_id team;
};

// A technique and what it is aimed at: a target, an area or a square. With none of them, a technique that says whom it
// targets takes the nearest who fits, and picks again if that one no longer does when it resolves. A target that the
// order names is never exchanged for another. For a technique that is aimed at units, a bare square or area names
// whoever stands there.
struct ric_order {
    // 0 waits for a beat
    ric_id technique;
    ric_unit target;
    ric_id area;
    ric_square square;
    // whether `square` is meant
    bool at_square;
    // a ric_direction, for the technique's `turn: toward` to take instead
    uint8_t facing;
};

struct ric_unit_desc {
    ric_id creature;
    // if it is not free, the nearest square that is
    ric_square at;
    // a ric_direction; by default, toward the center of its enemies
    uint8_t facing;
    // by the game, rather than by its behavior
    bool controlled;
    // the game's own, which the world only keeps
    uint64_t key;
    // a unit name that no other unit here has, so that content can speak of it
    ric_id name;
    // these three are the creature's by default
    ric_id team;
    ric_id state;
    ric_id behavior;
    // A unit of the last scene's world, to take over from as the scene's own units do; that includes its key, its state
    // and who controls it. One that did not survive is refused with RIC_ERROR_OFFSTAGE.
    ric_unit forerunner;
    const ric_world *previous;
};

struct ric_world_info {
    const ric_pack *pack;
    ric_id scene;
    uint32_t beat;
    // every unit is in 1..last_unit
    ric_unit last_unit;
    // for the questions of grid.h; it points into the world
    ric_grid grid;
};

struct ric_unit_info {
    // 0 if there is no such unit
    ric_id creature;
    ric_id name;
    ric_id team;
    // the first of its allied teams: units are enemies if theirs differ
    ric_id alliance;
    ric_id state;
    uint64_t key;
    ric_square at;
    // a ric_direction
    uint8_t facing;
    bool on_stage;
    bool can_act;
    bool controlled;
    // its team is no one's enemy or ally
    bool neutral;
    bool summoned;
    // before modifiers
    uint16_t speed;
    // that it is winding up, or 0
    ric_id technique;
    // of that technique
    ric_unit target;
    // until it is idle
    uint32_t busy_beats;
    // it fills so many squares each way, and `at` is the northwest one
    uint8_t size;
    // that it has left in this round of turns
    uint8_t actions;
    // in that round, by speed, from 1; or 0
    uint16_t place;
};

struct ric_bounds {
    int32_t least;
    int32_t most;
};

struct ric_status_info {
    ric_id status;
    bool permanent;
    // further ones that it lasts through
    uint32_t beats;
    uint16_t stacks;
};

struct ric_option {
    ric_id technique;
    ric_aim aim;
    // why it cannot be used now; with RIC_AIM_ANYWHERE, the aim may yet be refused
    ric_error refusal;
    uint32_t beats;
    uint32_t fatigue;
    // so ric_unit_plan_blow has something to say of it
    bool strikes;
    // the beats until its cooldown is over
    uint32_t cooling;
};

struct ric_cost {
    ric_id attribute;
    // it is a formula
    bool varies;
    int32_t amount;
};

struct ric_proximity {
    ric_unit unit;
    bool enemy;
    bool in_sight;
    uint32_t distance;
    // of the asking unit, in which this one stands
    ric_arc arc;
    // this one's arc, in which the asking unit stands
    ric_arc exposes;
};

struct ric_technique_info {
    uint32_t beats;
    uint32_t fatigue;
    // 0 if it is a formula
    uint32_t cooldown;
    bool cooldown_varies;
    int32_t range;
    ric_aim aim;
    bool needs_sight;
    // it acts on everyone who fits
    bool takes_all;
    // its user
    bool moves;
    bool strikes;
    bool guards;
    // Of its attack.
    ric_factor accuracy;
    ric_factor damage;
    // 0 for the one in hand
    ric_id weapon;
    // 0 for the weapon's
    ric_id damage_type;
};

// ric_armor_protection gives what it stops, and a fighter's ric_worn how much of its durability is spent.
struct ric_armor_info {
    uint32_t layer;
    // 0 if it never breaks
    uint32_t durability;
    bool held;
};

struct ric_weapon_info {
    ric_id damage_type;
    ric_id grip;
    uint16_t min_damage;
    uint16_t max_damage;
    uint32_t reach;
    bool hooked;
};

struct ric_creature_info {
    ric_id team;
    ric_id state;
    ric_id behavior;
    ric_id body;
    // 0 for the body's default
    ric_id stance;
    ric_id weapon;
    int32_t health;
    int32_t fatigue;
    uint32_t rest;
    uint16_t speed;
    uint8_t size;
    uint8_t actions;
    bool left_handed;
};

struct ric_status_definition {
    // 0 is permanent
    uint32_t beats;
    // the most that it can have
    uint16_t stacks;
    bool can_act;
    bool until_strike;
    bool until_struck;
    // that it imposes, or 0
    ric_id behavior;
};

struct ric_terrain_info {
    bool solid;
    bool opaque;
    // it has effects
    bool acts;
    // on the units that are this near
    uint32_t within;
    uint32_t cost;
    uint32_t avoid;
    int32_t elevation;
    // by ric_height
    ric_factor cover[3];
};

struct ric_blow_forecast {
    ric_unit attacker;
    ric_unit target;
    // 0 for a trigger's bare `strike`
    ric_id technique;
    // that it is dealt at all: the first blow may fell the target, or throw it out of reach
    ric_chance dealt;
    // given that it is
    ric_preview odds;
    // If chance decides these too, they are one way that it can go.
    // a ric_arc
    uint8_t arc;
    ric_blow blow;
};

// A unit whose health may change or that may go down, by any cause. It may be the user.
struct ric_unit_forecast {
    ric_unit unit;
    ric_chance felled;
    // the mean change, in millionths of a point; a loss is negative
    int64_t health;
    // in whole points
    int32_t most_lost;
};

struct ric_forecast {
    // every way was followed; if not, these figures come from a sample
    bool exact;
    // there were more blows or units than fit
    bool cut_short;
    // Where the user is likeliest to end, and the chance that it does.
    ric_square at;
    // a ric_direction
    uint8_t facing;
    ric_chance ends_there;
    uint32_t blow_count;
    uint32_t unit_count;
    ric_blow_forecast blows[32];
    ric_unit_forecast units[32];
};

// Both members are "" for something that does not exist, or has no text.
struct ric_phrase {
    // gettext's msgid; it lives as long as the pack
    const char *text;
    // its msgctxt, such as "weapon/dagger", in ASCII and terminated
    char key[96];
};

struct ric_save {
    // at any alignment, but outside the memory that is loaded into
    const void *bytes;
    size_t length;
    // Goes on without a weapon, a wound, a timer or the like whose id the pack no longer has, instead of failing. A
    // scene, creature, body, state or team is needed even so.
    bool lenient;
};

struct ric_load_report {
    // that the world or the fighter needs; set on success and with RIC_ERROR_NO_ROOM
    size_t size;
    // how many times a lenient load went on without something
    uint32_t dropped;
    // The id behind RIC_ERROR_MISSING_ID, or else the last that was dropped.
    // RIC_KIND_PART_TAG stands for a part
    ric_kind kind;
    uint64_t stable_id;
    // as the content spelled it then: "left_hand", "moria/drums"; cut short if need be
    char id[128];
};

// The RIC_VERSION of the runtime that is linked or loaded, to compare with the one that the game was compiled for.
uint32_t ric_version(void);

// A sentence for a log. It lives forever.
const char *ric_error_text(ric_error error);

// Any seed will do, and neighboring seeds give unrelated sequences.
ric_rng ric_rng_seed(uint64_t seed);

// The next 32 random bits.
uint32_t ric_rng_next(ric_rng *rng);

// A number below `bound`, each equally likely; 0 if `bound` is 0.
uint32_t ric_rng_below(ric_rng *rng, uint32_t bound);

// Checks the bytes of a file from `ricasso build --binary`, and makes `pack` point into them. They must be aligned to 4
// and stay as they are for as long as it is used. The errors are RIC_ERROR_BAD_PACK, RIC_ERROR_PACK_FORMAT
// and RIC_ERROR_MISALIGNED. docs/packs.md says what is checked.
ric_error ric_pack_open(ric_pack *pack, const void *bytes, size_t length);

// A runtime that is compiled with NAME_features.h refuses a pack that needs more, with RIC_ERROR_MISSING_FEATURE. This
// names the first thing that it lacks, such as "armor" or "effect teleport", or gives null. The text lives forever.
const char *ric_missing_feature(const ric_pack *pack);

// The ids of a kind are 1 to this.
ric_id ric_count(const ric_pack *pack, ric_kind kind);

// From the id as content spells it ("high_guard") to its number, and back.
ric_id ric_find(const ric_pack *pack, ric_kind kind, const char *text);

// From the id as content spells it ("high_guard") to its number, and back.
const char *ric_id_text(const ric_pack *pack, ric_kind kind, ric_id id);

// The definition's `name`, or if it has none, its id without any owner.
const char *ric_name(const ric_pack *pack, ric_kind kind, ric_id id);

// One entry of the definition's `data`.
ric_datum ric_data(const ric_pack *pack, ric_kind kind, ric_id id, const char *key);

// A stable id outlives changes to the content: it is XXH64, seed 0, of "stances/prone". Finding one also follows
// `was`. Part tags have none.
uint64_t ric_stable_id(const ric_pack *pack, ric_kind kind, ric_id id);

// A stable id outlives changes to the content: it is XXH64, seed 0, of "stances/prone". Finding one also follows
// `was`. Part tags have none.
ric_id ric_find_stable(const ric_pack *pack, ric_kind kind, uint64_t stable_id);

ric_id ric_part_count(const ric_pack *pack, ric_id body);

ric_part_info ric_part(const ric_pack *pack, ric_id body, ric_id part);

// One entry of the part's `data`.
ric_datum ric_part_data(const ric_pack *pack, ric_id body, ric_id part, const char *key);

// From a part's id as text, or its stable id (following `was`), to its number; 0 if the body has no such part.
ric_id ric_find_part(const ric_pack *pack, ric_id body, const char *text);

// From a part's id as text, or its stable id (following `was`), to its number; 0 if the body has no such part.
ric_id ric_find_stable_part(const ric_pack *pack, ric_id body, uint64_t stable_id);

// The body's `default_stance`, or 0.
ric_id ric_default_stance(const ric_pack *pack, ric_id body);

// The body that a stance was written for.
ric_id ric_stance_body(const ric_pack *pack, ric_id stance);

// Whether the stance was written for this body, or for one that it extends.
bool ric_stance_fits(const ric_pack *pack, ric_id stance, ric_id body);

// Adds a part and all its descendants to a set, as when it is severed.
ric_error ric_part_set_add(const ric_pack *pack, ric_id body, ric_id part, uint32_t *set);

// Whether a set holds a part of its body. A null set holds none.
bool ric_part_set_has(const uint32_t *set, ric_id part);

// Picks where one blow lands, with one draw from the generator.
ric_hit ric_pick_hit(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender, ric_rng *rng);

// The same, from the game's own random number, which must be uniform over all 32 bits.
ric_hit ric_pick_hit_from(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender, uint32_t roll);

// The exact odds, for a targeting screen. Unless `parts` is null, parts[p] becomes the chance that a blow that lands
// strikes part p. `capacity` is the length of that array: at least ric_part_count() + 1.
ric_odds ric_hit_odds(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender, ric_chance *parts, size_t capacity);

// `slots` has `capacity` elements, at least ric_part_count() + 1, and must outlive the sampler. Nothing else need.
// If this fails, the sampler's every draw is RIC_ERROR_BAD_ARGUMENT.
ric_error ric_prepare_sampler(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender, ric_sampler_slot *slots, size_t capacity, ric_sampler *sampler);

ric_hit ric_sample(const ric_sampler *sampler, ric_rng *rng);

ric_hit ric_sample_from(const ric_sampler *sampler, uint32_t roll);

// The bytes that a fighter needs, whichever of the pack's bodies it has.
size_t ric_fighter_size(const ric_pack *pack);

// Makes an unhurt, unarmed, right-handed fighter in its body's default stance, with no health or fatigue to lose.
// `size` is the room at `fighter`, which is aligned to 4. With a body of 0 the fighter has no parts, and blows only
// take its health.
ric_error ric_fighter_init(const ric_pack *pack, ric_fighter *fighter, size_t size, ric_id body);

// Takes up a weapon, and its grip with it. A weapon of 0 empties the hands.
ric_error ric_wield(const ric_pack *pack, ric_fighter *fighter, ric_id weapon);

// Puts a piece on, outside the others of its layer. For a piece already worn, it only changes the bonus.
ric_error ric_wear(const ric_pack *pack, ric_fighter *fighter, ric_id armor, int16_t bonus);

bool ric_wears(const ric_fighter *fighter, ric_id armor);

// Does nothing if the piece is not worn.
void ric_take_off(ric_fighter *fighter, ric_id armor);

// How far the fighter's weapon reaches, in feet: 1 with none that it can hold. A technique with a weapon of its own
// uses that.
uint32_t ric_reach(const ric_pack *pack, const ric_fighter *fighter, ric_id technique);

// The fighter as ric_pick_hit and the odds see it. The result points into the fighter's memory.
ric_defender ric_as_defender(const ric_pack *pack, const ric_fighter *fighter);

// A part that the body does not have is missing.
ric_part_state ric_state_of_part(const ric_fighter *fighter, ric_id part);

// The damage that a part has taken. It stops rising at 65,535.
uint32_t ric_wound_of_part(const ric_fighter *fighter, ric_id part);

// Sets a part's wound, to heal it or to hurt it without a blow. A part below its capacity works again, but a missing
// one stays missing. Health is left alone.
ric_error ric_set_wound(const ric_pack *pack, ric_fighter *fighter, ric_id part, uint32_t wound);

// Takes off a part and its descendants, whether or not a blow could.
ric_error ric_sever(const ric_pack *pack, ric_fighter *fighter, ric_id part);

// Brings back a missing part and its descendants, unwounded. The part's parent must be there.
ric_error ric_regrow(const ric_pack *pack, ric_fighter *fighter, ric_id part);

// Sets health, held to 0..max_health. At 0 the fighter goes down; above it, one with its vital parts gets up.
// To give a fighter health, set max_health and then call this.
void ric_set_health(ric_fighter *fighter, int32_t health);

// Says whether the fighter could begin a technique now, and on what terms. `footwork` is a second technique to perform
// with it, or 0. `terms` may be NULL. The refusals are RIC_ERROR_DOWN, RIC_ERROR_NEEDS_PART, RIC_ERROR_CANNOT_HOLD,
// RIC_ERROR_FORBIDDEN and RIC_ERROR_TIRED.
ric_error ric_check_technique(const ric_pack *pack, const ric_fighter *fighter, ric_id technique, ric_id footwork, ric_terms *terms);

// Checks as above; then pays the fatigue, drops the last guard and footwork, and takes the implied stance. A technique
// that was still being performed is interrupted.
ric_error ric_begin_technique(const ric_pack *pack, ric_fighter *fighter, ric_id technique, ric_id footwork, ric_terms *terms);

// Takes the exit stance, or else goes back to the prior one. A guard and footwork go on holding. Does nothing unless
// the fighter is performing.
void ric_finish_technique(const ric_pack *pack, ric_fighter *fighter);

// Goes back to the prior stance, with no guard and no footwork. Going down does this by itself.
void ric_interrupt_technique(ric_fighter *fighter);

// The sentence that content gives for a pairing, to show the player. It lives as long as the pack, and is empty for a
// bad id.
const char *ric_pairing_reason(const ric_pack *pack, ric_id pairing);

// The angle that an attacker has on `defender` after a technique's `angle_change`, starting from `angle`. It draws
// from `rng` only when the defender's grip contests the move. With a NULL `rng` the move succeeds.
ric_angle ric_change_angle(const ric_pack *pack, const ric_fighter *defender, ric_id technique, ric_angle angle, ric_rng *rng);

// The surface of a part that a blow from an angle strikes, unless it hooks.
ric_surface ric_surface_struck(const ric_pack *pack, ric_id body, ric_id part, ric_angle angle);

// Whether a piece is in the way, on a right-handed wearer. It takes no fighter, for games that keep their own.
ric_cover ric_armor_cover(const ric_pack *pack, ric_id armor, ric_id body, ric_id part, ric_surface surface);

// The damage of one type that a piece stops.
uint32_t ric_armor_protection(const ric_pack *pack, ric_id armor, ric_id damage_type);

// Plans the blow of a technique; 0 means the one that the attacker is performing. `counter` is the angle that the
// defender has on the attacker, or RIC_ANGLE_NONE: rules can make a foe at some angles easier to hit back. It refuses
// an attacker who is down, lacks a part that the technique needs, or cannot hold the weapon.
ric_error ric_plan_blow(const ric_pack *pack, const ric_fighter *attacker, ric_id technique, ric_angle angle, ric_angle counter, ric_blow *blow);

// Rolls to hit, picks a part, passes the armor and wounds the defender.
ric_error ric_strike(const ric_pack *pack, const ric_blow *blow, ric_fighter *defender, ric_rng *rng, ric_result *result);

// Plans and strikes in one call, with the technique that the attacker is performing.
ric_error ric_exchange(const ric_pack *pack, const ric_fighter *attacker, ric_fighter *defender, ric_angle angle, ric_rng *rng, ric_result *result);

// Works the chances out from the same integers as ric_strike. It draws nothing and changes nothing.
ric_error ric_preview_blow(const ric_pack *pack, const ric_blow *blow, const ric_fighter *defender, ric_preview *preview);

// Where it would land: parts[p] becomes the chance that the blow strikes part p, given that it hits. Unlike
// ric_hit_odds, this leaves out what cover hides. `capacity` is the length of the array: at least part_count + 1.
ric_error ric_preview_parts(const ric_pack *pack, const ric_blow *blow, const ric_fighter *defender, ric_chance *parts, size_t capacity);

// The straight-line distance, rounded down, so that all eight neighbors are at 1.
uint32_t ric_distance(ric_square a, ric_square b);

// The square of the exact distance. It orders squares that ric_distance cannot tell apart, and is cheaper:
// `ric_distance(a, b) <= n` is `ric_distance_squared(a, b) < (n + 1) * (n + 1)`.
uint32_t ric_distance_squared(ric_square a, ric_square b);

// The nearest of the eight directions, or none from a square to itself.
ric_direction ric_direction_to(ric_square from, ric_square to);

// Turns clockwise by eighths of a circle, or the other way when negative. None stays none.
ric_direction ric_turn(ric_direction direction, int eighths);

// The adjacent square, whether or not it is on any map. With no direction, the square itself.
ric_square ric_neighbor(ric_square square, ric_direction direction);

// Where the attacker stands as the defender sees it. Both are none when the defender has no facing or the two share a
// square. The inside angles are on the defender's right, or its left when it is left-handed.
ric_arc ric_arc_of(ric_square defender, ric_direction facing, ric_square attacker);

// Where the attacker stands as the defender sees it. Both are none when the defender has no facing or the two share a
// square. The inside angles are on the defender's right, or its left when it is left-handed.
ric_angle ric_angle_of(ric_square defender, ric_direction facing, bool left_handed, ric_square attacker);

void ric_line_start(ric_line *line, ric_square from, ric_square to);

// Moves on a square, or returns false if the line is at its end. It visits `to`, but not `from`.
bool ric_line_next(ric_line *line);

// Writes up to 3 squares that could cover `to` from `from`, and returns how many. The first is the last that the line
// crosses before `to`, which is `from` itself for some neighbors. A line that enters by a corner also has the two
// squares that meet there, which makes 3. A square has none from itself.
uint32_t ric_line_approach(ric_square from, ric_square to, ric_square *squares);

// Whether all that the mover would fill from this square is on the map, and neither solid nor taken.
bool ric_grid_is_free(const ric_grid *grid, ric_square square);

// Moves `square` to the nearest free one by exact distance, walls or no walls; the northernmost and then the
// westernmost wins a tie. Returns false, changing nothing, if `square` is off the map or none is free.
bool ric_grid_nearest_free(const ric_grid *grid, ric_square *square);

// Whether a step ends on a free square without squeezing diagonally between two solid ones. Here and in the searches,
// the squares that the mover fills at `from` may be marked as taken.
bool ric_grid_can_step(const ric_grid *grid, ric_square from, ric_direction direction);

// How many squares of a move a step to this one takes: at least 1.
uint32_t ric_grid_cost(const ric_grid *grid, ric_square square);

// Whether the line between two centers stays out of the interior of every opaque square between them, and out of every
// seam where two touch at a corner. The answer is the same both ways, and false if either is off the map.
bool ric_grid_can_see(const ric_grid *grid, ric_square from, ric_square to);

// Writes the first squares of a shortest route into `steps`, up to `max_steps`, and returns how many it wrote: 0 if the
// mover has arrived or cannot take a step. To approach a unit, give its square and a `within` of 1. With `costs` or
// `avoid`, the shortest route is the one on which they add up to least.
//
// Among equally short routes each step is the one that ends nearest the goal, and then the first of north, east, south,
// west, northeast, southeast, southwest and northwest. When units close every route, the mover follows the one that
// ignores them until it meets one. When walls do, it stays.
uint32_t ric_grid_route(const ric_grid *grid, uint32_t *scratch, ric_square from, const ric_goal *goal, ric_square *steps, uint32_t max_steps);

// Whether ric_grid_route would take a step. It mostly knows without finding the route.
bool ric_grid_can_advance(const ric_grid *grid, uint32_t *scratch, ric_square from, const ric_goal *goal);

// Like ric_grid_route, but away. The mover runs straight from the nearest threat if that way is open for the whole
// lookahead and gains ground. Otherwise it heads for the square within the lookahead that is farthest from any threat,
// even if it must pass one to get there. Returns 0 when no such square is better than its own.
uint32_t ric_grid_flee(const ric_grid *grid, uint32_t *scratch, ric_square from, const ric_threats *threats, ric_square *steps, uint32_t max_steps);

// Counts the other squares that a mover can reach in at most `max_steps`, and writes the first `capacity` of them into
// `squares`, those that cost least first. It takes no notice of `avoid`.
uint32_t ric_grid_reachable(const ric_grid *grid, uint32_t *scratch, ric_square from, uint32_t max_steps, ric_square *squares, uint32_t capacity);

// The bytes that such a world needs, or 0 if the description is at fault, which ric_world_init explains.
//
// For static memory, the generated header's NAME_WORLD_SIZE holds any of its scenes with the default limits. Add
// NAME_WORLD_SIZE_PER_UNIT for each extra or roster unit, and NAME_WORLD_SIZE_PER_SQUARE for each square of a map of
// your own.
size_t ric_world_size(const ric_pack *pack, const ric_world_desc *desc);

// Lays out the scene in the `size` bytes at `world`. Until the first step, the game can add to it freely. After an
// error the block holds no world. RIC_ERROR_BAD_SQUARE means that the game's map has no room for the scene's units.
// RIC_ERROR_NO_ZONE and RIC_ERROR_ZONE_FULL mean that the formation has none for the roster.
ric_error ric_world_init(const ric_pack *pack, ric_world *world, size_t size, const ric_world_desc *desc);

// What a `say` says, and "" for any other event. It lives as long as the pack.
const char *ric_event_text(const ric_pack *pack, const ric_event *event);

// Plays on to the end of the beat, or until the game is needed. The first step plays the start, which is beat 0.
//
// No event is ever dropped. When the buffer is nearly full, the step returns RIC_STEP_MORE and the next goes on from
// there. Meanwhile every change is refused with RIC_ERROR_BUSY, so the size of the buffer never alters a fight.
ric_step ric_world_step(ric_world *world);

ric_turn_info ric_world_turn(const ric_world *world);

// Why the unit could not carry the order out if it were idle now, or RIC_OK. ric_error_text words the reason.
ric_error ric_unit_check(ric_world *world, ric_unit unit, const ric_order *order);

// Checks the order, and holds it until the unit is next idle, in place of any earlier one. Any unit takes an order over
// its behavior. If the order no longer passes by then, it is dropped with RIC_EVENT_REFUSE.
ric_error ric_unit_order(ric_world *world, ric_unit unit, const ric_order *order);

// Whether the world is waiting for an order for this unit. A step names only one, but any of them may be given its
// order first: in a team's turn, they are those whom the player can pick.
bool ric_unit_is_awaited(const ric_world *world, ric_unit unit);

// Gives the new unit at once, so that the game can equip it. Before the first step it is also placed at once.
ric_error ric_world_add_unit(ric_world *world, const ric_unit_desc *desc, ric_unit *unit);

// Takes the unit out for good, and with it any waiting order that is aimed at it. Questions about the unit still
// say who it was for as long as the events of its leaving last. After that its number may be given to a new unit.
ric_error ric_world_remove_unit(ric_world *world, ric_unit unit);

ric_error ric_unit_set_state(ric_world *world, ric_unit unit, ric_id state);

// With `beats` of 0, the status lasts as long as its definition says.
ric_error ric_unit_add_status(ric_world *world, ric_unit unit, ric_id status, uint16_t beats);

// With `beats` of 0, the status lasts as long as its definition says.
ric_error ric_unit_remove_status(ric_world *world, ric_unit unit, ric_id status);

ric_error ric_unit_set_team(ric_world *world, ric_unit unit, ric_id team);

// Teleports the unit to a square, or to the nearest that is free. Before the first step, this and the next hold at
// once, so that a player can deploy.
ric_error ric_unit_place(ric_world *world, ric_unit unit, ric_square square);

// Teleports the unit to a square, or to the nearest that is free. Before the first step, this and the next hold at
// once, so that a player can deploy.
ric_error ric_unit_turn(ric_world *world, ric_unit unit, ric_direction facing);

// The unit loses what it is winding up, and any order that it holds.
ric_error ric_unit_interrupt(ric_world *world, ric_unit unit);

// Applies a technique as an item or a trap does: it takes no time or fatigue, and need not be known. Its targets must
// still fit. With no user it acts from the order's square or else its target's, and strikes with its own weapon.
ric_error ric_world_use(ric_world *world, ric_unit user, const ric_order *order);

// Why that would be refused, or would fail if it were carried out now; or RIC_OK. Ask before using up the potion.
ric_error ric_world_check_use(ric_world *world, ric_unit user, const ric_order *order);

// Gives the world new dice. A save holds the old ones, so without this every reload rolls the same.
ric_error ric_world_reseed(ric_world *world, uint64_t seed);

ric_error ric_world_set_area(ric_world *world, ric_id area, ric_rect squares);

ric_error ric_world_set_counter(ric_world *world, ric_id counter, int32_t value);

// Refuses to put solid terrain under a unit.
ric_error ric_world_set_terrain(ric_world *world, ric_square square, ric_id terrain);

ric_error ric_unit_set_controlled(ric_world *world, ric_unit unit, bool controlled);

ric_error ric_unit_set_key(ric_world *world, ric_unit unit, uint64_t key);

ric_error ric_unit_set_speed(ric_world *world, ric_unit unit, uint16_t speed);

// The value is held to the attribute's bounds.
ric_error ric_unit_set_attribute(ric_world *world, ric_unit unit, ric_id attribute, int32_t value);

ric_error ric_unit_set_known(ric_world *world, ric_unit unit, ric_id technique, bool known);

// The unit's health, fatigue, wounds and equipment, to read or to change through fighter.h; null for a bad unit. Leave
// its body and its techniques to the world. A unit that the game puts down falls in the next beat.
ric_fighter *ric_unit_fighter(ric_world *world, ric_unit unit);

// A snapshot is what a world is, without the memory that it works in, for undo, rollback and search. It is quick, but
// only good for this build of this program: anything that is kept or sent should be a save.
//
// `length` gets the bytes that it takes. If that is more than `capacity`, nothing is written, and the error is
// RIC_ERROR_NO_ROOM. `bytes` needs no alignment.
ric_error ric_world_snapshot(const ric_world *world, void *bytes, size_t capacity, size_t *length);

// Puts a world back as it was, even one that has since ended or failed. It may be any world that was made from the
// same pack with the same scene, size of map and limits. The last step's events are no longer good.
ric_error ric_world_restore(ric_world *world, const void *bytes, size_t length);

ric_world_info ric_world_describe(const ric_world *world);

ric_unit_info ric_unit_describe(const ric_world *world, ric_unit unit);

// As ric_unit_fighter, only to read.
const ric_fighter *ric_unit_read_fighter(const ric_world *world, ric_unit unit);

// From a unit to its handle, and back. Once the unit has been removed for good, its handle finds no one.
ric_handle ric_unit_handle(const ric_world *world, ric_unit unit);

// From a unit to its handle, and back. Once the unit has been removed for good, its handle finds no one.
ric_unit ric_world_find_handle(const ric_world *world, ric_handle handle);

// The unit with this name, with this key, or on this square.
ric_unit ric_world_find_unit(const ric_world *world, ric_id name);

// The unit with this name, with this key, or on this square.
ric_unit ric_world_find_key(const ric_world *world, uint64_t key);

// The unit with this name, with this key, or on this square.
ric_unit ric_world_unit_at(const ric_world *world, ric_square square);

ric_id ric_world_terrain(const ric_world *world, ric_square square);

int32_t ric_world_counter(const ric_world *world, ric_id counter);

// Returns false if this world has no such area.
bool ric_world_area(const ric_world *world, ric_id area, ric_rect *squares);

int32_t ric_unit_attribute(const ric_world *world, ric_unit unit, ric_id attribute);

// An attribute's `min` and `max` for this unit, as they are now. With none, they are -INT32_MAX and INT32_MAX.
ric_bounds ric_unit_attribute_bounds(const ric_world *world, ric_unit unit, ric_id attribute);

// A scene can give one of its units a name, a glyph or data of its own. These fall back on the unit's name, and then
// on its creature. The text lives as long as the pack.
const char *ric_unit_name(const ric_world *world, ric_unit unit);

// A scene can give one of its units a name, a glyph or data of its own. These fall back on the unit's name, and then
// on its creature. The text lives as long as the pack.
const char *ric_unit_glyph(const ric_world *world, ric_unit unit);

// A scene can give one of its units a name, a glyph or data of its own. These fall back on the unit's name, and then
// on its creature. The text lives as long as the pack.
ric_datum ric_unit_data(const ric_world *world, ric_unit unit, const char *key);

// How a terrain or a creature is drawn: one character of UTF-8, or "". It lives as long as the pack.
const char *ric_glyph(const ric_pack *pack, ric_kind kind, ric_id id);

uint32_t ric_unit_statuses(const ric_world *world, ric_unit unit, ric_status_info *statuses, uint32_t capacity);

// What can it do? One entry for each technique that the unit knows.
uint32_t ric_unit_options(ric_world *world, ric_unit unit, ric_option *options, uint32_t capacity);

// At what price? What the order would cost of each attribute.
uint32_t ric_unit_costs(const ric_world *world, ric_unit unit, const ric_order *order, ric_cost *costs, uint32_t capacity);

// To whom? The units at which the technique could be ordered.
uint32_t ric_unit_targets(ric_world *world, ric_unit unit, ric_id technique, ric_unit *targets, uint32_t capacity);

// Where can it go? The other squares on which some order for the technique could leave it. There are none while the
// technique cannot be used.
uint32_t ric_unit_destinations(ric_world *world, ric_unit unit, ric_id technique, ric_square *squares, uint32_t capacity);

// By which way? The squares on which the order would put it, in turn, or none if it would be refused. Where chance has
// a say, as when a reaction may stop the unit, this is the longest way that it can go.
uint32_t ric_unit_route(ric_world *world, ric_unit unit, const ric_order *order, ric_square *squares, uint32_t capacity);

// How far is everyone? One entry for each other unit on stage, in the order of their numbers.
uint32_t ric_unit_proximity(const ric_world *world, ric_unit unit, ric_proximity *others, uint32_t capacity);

// The first blow that the order would deal, with its pairings, its arc and all modifiers, and after any move or turn
// that comes before it. ric_preview_blow gives the odds from it, but for modifiers that ask where it lands; forecast.h
// has those too, for a whole order. To follow such a move it borrows the world's memory, const or not, so no other
// thread may be reading the world then.
ric_error ric_unit_plan_blow(const ric_world *world, ric_unit unit, ric_id technique, ric_unit target, ric_blow *blow);

ric_technique_info ric_technique_describe(const ric_pack *pack, ric_id technique);

// It returns how many costs there are, and writes the first `capacity`. One that is a formula has an amount of 0 here;
// ric_unit_costs works it out.
uint32_t ric_technique_costs(const ric_pack *pack, ric_id technique, ric_cost *costs, uint32_t capacity);

ric_armor_info ric_armor_describe(const ric_pack *pack, ric_id armor);

ric_weapon_info ric_weapon_describe(const ric_pack *pack, ric_id weapon);

ric_creature_info ric_creature_describe(const ric_pack *pack, ric_id creature);

// The value that a creature starts with.
int32_t ric_creature_attribute(const ric_pack *pack, ric_id creature, ric_id attribute);

ric_status_definition ric_status_describe(const ric_pack *pack, ric_id status);

ric_terrain_info ric_terrain_describe(const ric_pack *pack, ric_id terrain);

// Lists the ids of one kind that a definition has: a technique's tags or the terrains that it is aimed at, the statuses
// that a weapon or armor grants, or a creature's tags, techniques, statuses, armor or attributes. It returns the full
// length, and writes the first `capacity` entries.
//
//     ric_definition_ids(&game_pack, RIC_KIND_CREATURE, GAME_CREATURE_ORC, RIC_KIND_TECHNIQUE, known, 16)
uint32_t ric_definition_ids(const ric_pack *pack, ric_kind kind, ric_id id, ric_kind listed, ric_id *ids, uint32_t capacity);

// Refuses an order as ric_unit_order would. `effort` is the most ways to follow, and 0 means 16,384, which is enough
// for one blow at a humanoid; in a world of over 32 KB of state it means fewer. If there are more ways, an eighth of
// that many are sampled, always the same ones. 2,048 samples put a chance within about 2 points.
ric_error ric_unit_forecast_order(ric_world *world, ric_unit unit, const ric_order *order, uint32_t effort, ric_forecast *forecast);

// The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text.
ric_phrase ric_name_phrase(const ric_pack *pack, ric_kind kind, ric_id id);

// The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text.
ric_phrase ric_part_phrase(const ric_pack *pack, ric_id body, ric_id part);

// The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text.
ric_phrase ric_reason_phrase(const ric_pack *pack, ric_id pairing);

// The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text.
ric_phrase ric_unit_phrase(const ric_world *world, ric_unit unit);

// The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text.
ric_phrase ric_event_phrase(const ric_pack *pack, const ric_event *event);

// A world can be saved before its first step and after any other, except RIC_STEP_MORE (RIC_ERROR_BUSY) and
// RIC_STEP_FAILED (RIC_ERROR_ENDED). Orders and requests that are waiting are saved with it.
ric_error ric_world_save(const ric_world *world, void *bytes, size_t capacity, size_t *length);

ric_error ric_fighter_save(const ric_pack *pack, const ric_fighter *fighter, void *bytes, size_t capacity, size_t *length);

// A hash of all that a save would say of the game, for players in lockstep to compare between steps. It is the same on
// every platform, and after a save and a load or a snapshot and its restoring. The room that a world was given plays no
// part in it, and nor does the pack's fingerprint. It finds accidents, not cheating, and may change in any version.
uint64_t ric_world_hash(const ric_world *world);

// Both replace whatever the `size` bytes held, which need not be a world or a fighter. `report` may be null. They fail
// with:
//
//     RIC_ERROR_BAD_SAVE     the bytes are damaged, cut short, or no save of this sort
//     RIC_ERROR_NEWER_SAVE   a later version of Ricasso saved something that this one does not know
//     RIC_ERROR_MISSING_ID   the pack, or the scene or creature that had it, lacks something that the save needs
//     RIC_ERROR_NO_ROOM      all is well but `size`; the report has the right one, so null and 0 ask for it
//
// With the same pack, the size that the saved world had is enough. Units keep their numbers.
ric_error ric_world_load(const ric_pack *pack, ric_world *world, size_t size, const ric_save *save, ric_load_report *report);

ric_error ric_fighter_load(const ric_pack *pack, ric_fighter *fighter, size_t size, const ric_save *save, ric_load_report *report);
]==])

return {
    constants = {
        RIC_VERSION_MAJOR = 1,
        RIC_VERSION_MINOR = 1,
        RIC_VERSION_PATCH = 0,
        RIC_VERSION = 10100,
        RIC_ONE = 1000000,
        RIC_CERTAIN = 2147483648,
        RIC_ANGLE_COUNT = 7,
        -- The most parts that any body can have. A generated header has the most that its own bodies do, as NAME_MAX_PARTS.
        RIC_MAX_PARTS = 1024,
        -- In place of a technique's range.
        RIC_RANGE_ANY = -1,
        -- that of its weapon, or else of the one in hand
        RIC_RANGE_REACH = -2,
        -- The most pieces of armor that one fighter wears. It also sizes the list of layers in a result.
        RIC_MAX_ARMOR = 12,
        -- The most blows, and the most units, that one forecast lists.
        RIC_FORECAST_ROOM = 32,
        -- Private: how many tables a pack has.
        RIC_TABLE_SLOTS = 65,
        RIC_HEIGHT_COUNT = 3,
        RIC_PHRASE_KEY_SIZE = 96,
        RIC_MAX_UNITS = 4096,
        RIC_MAX_MAP_SIDE = 1024,
        RIC_MAX_SPEED = 1000,
    },
    macros = {
        -- A set of parts is an array of this many words, zeroed to be empty.
        RIC_PART_SET_WORDS = function(part_count)
            return (math.floor(part_count / 32) + 1)
        end,
        -- The bytes that a fighter with a body of so many parts needs: a multiple of 4, and a constant expression.
        RIC_FIGHTER_SIZE = function(parts)
            return ((156 + ((math.floor(parts / 32) + 1) * 12)) + ((math.floor(parts / 2) + 1) * 4))
        end,
        RIC_GRID_SCRATCH_WORDS = function(width, height)
            return (math.floor(((width * height) * 9) / 4) + 1)
        end,
    },
    enums = {
        ric_error = {
            RIC_OK = 0,
            RIC_ERROR_BAD_ID = 1,
            RIC_ERROR_BAD_ARGUMENT = 2,
            RIC_ERROR_WRONG_BODY = 3,
            RIC_ERROR_NO_ROOM = 4,
            RIC_ERROR_DOWN = 5,
            RIC_ERROR_NEEDS_PART = 6,
            RIC_ERROR_CANNOT_HOLD = 7,
            RIC_ERROR_FORBIDDEN = 8,
            RIC_ERROR_TIRED = 9,
            RIC_ERROR_BAD_UNIT = 10,
            RIC_ERROR_BAD_SQUARE = 11,
            RIC_ERROR_BUSY = 12,
            RIC_ERROR_ENDED = 13,
            RIC_ERROR_QUEUE_FULL = 14,
            RIC_ERROR_TOO_MANY_STATUSES = 15,
            RIC_ERROR_ENDLESS_CHAIN = 16,
            RIC_ERROR_OFFSTAGE = 17,
            RIC_ERROR_CANNOT_ACT = 18,
            RIC_ERROR_NOT_KNOWN = 19,
            RIC_ERROR_REQUIREMENT = 20,
            RIC_ERROR_PREVENTED = 21,
            RIC_ERROR_NO_TARGET = 22,
            RIC_ERROR_WRONG_TARGET = 23,
            RIC_ERROR_OUT_OF_RANGE = 24,
            RIC_ERROR_OUT_OF_SIGHT = 25,
            RIC_ERROR_CANNOT_MOVE = 26,
            RIC_ERROR_NO_ZONE = 27,
            RIC_ERROR_ZONE_FULL = 28,
            RIC_ERROR_BAD_SAVE = 29,
            RIC_ERROR_NEWER_SAVE = 30,
            RIC_ERROR_MISSING_ID = 31,
            RIC_ERROR_BAD_SNAPSHOT = 32,
            RIC_ERROR_MISSING_FEATURE = 33,
            RIC_ERROR_MISALIGNED = 34,
            RIC_ERROR_CANNOT_PAY = 35,
            RIC_ERROR_COOLING = 36,
            RIC_ERROR_WRONG_TERRAIN = 37,
            RIC_ERROR_BAD_PACK = 38,
            RIC_ERROR_PACK_FORMAT = 39,
        },
        ric_angle = {
            RIC_ANGLE_NONE = 0,
            RIC_ANGLE_FRONTAL = 1,
            RIC_ANGLE_INSIDE = 2,
            RIC_ANGLE_OUTSIDE = 3,
            RIC_ANGLE_INSIDE_FLANK = 4,
            RIC_ANGLE_OUTSIDE_FLANK = 5,
            RIC_ANGLE_REAR = 6,
        },
        ric_arc = {
            RIC_ARC_NONE = 0,
            RIC_ARC_FRONT = 1,
            RIC_ARC_FLANK = 2,
            RIC_ARC_DEEP_FLANK = 3,
            RIC_ARC_BACKSTAB = 4,
        },
        ric_kind = {
            RIC_KIND_NONE = 0,
            RIC_KIND_BODY = 1,
            RIC_KIND_STANCE = 2,
            RIC_KIND_GRIP = 3,
            RIC_KIND_TECHNIQUE = 4,
            RIC_KIND_DAMAGE_TYPE = 5,
            RIC_KIND_WEAPON = 6,
            RIC_KIND_ARMOR = 7,
            RIC_KIND_PAIRING = 8,
            RIC_KIND_PART_TAG = 9,
            RIC_KIND_STATE = 10,
            RIC_KIND_STATUS = 11,
            RIC_KIND_TERRAIN = 12,
            RIC_KIND_BEHAVIOR = 13,
            RIC_KIND_CREATURE = 14,
            RIC_KIND_FORMATION = 15,
            RIC_KIND_SCENE = 16,
            RIC_KIND_TRIGGER = 17,
            RIC_KIND_OUTCOME = 18,
            RIC_KIND_AREA = 19,
            RIC_KIND_UNIT_NAME = 20,
            RIC_KIND_COUNTER = 21,
            RIC_KIND_TEAM = 22,
            RIC_KIND_TAG = 23,
            RIC_KIND_ATTRIBUTE = 24,
            RIC_KIND_SIGNAL = 25,
            RIC_KIND_COUNT = 26,
        },
        ric_side = {
            RIC_SIDE_NONE = 0,
            RIC_SIDE_LEFT = 1,
            RIC_SIDE_RIGHT = 2,
        },
        ric_limb = {
            RIC_LIMB_NONE = 0,
            RIC_LIMB_ARM = 1,
            RIC_LIMB_HAND = 2,
            RIC_LIMB_LEG = 3,
        },
        ric_end = {
            RIC_END_NONE = 0,
            RIC_END_HIT = 1,
            RIC_END_BLOCKED = 2,
            RIC_END_NO_TARGET = 3,
            RIC_END_MISSED = 4,
        },
        ric_height = {
            RIC_HEIGHT_LOW = 0,
            RIC_HEIGHT_MID = 1,
            RIC_HEIGHT_HIGH = 2,
        },
        ric_part_state = {
            RIC_PART_SOUND = 0,
            RIC_PART_DISABLED = 1,
            RIC_PART_MISSING = 2,
        },
        ric_surface = {
            RIC_SURFACE_FRONT = 0,
            RIC_SURFACE_SIDES = 1,
            RIC_SURFACE_BACK = 2,
        },
        ric_cover = {
            RIC_COVER_ELSEWHERE = 0,
            RIC_COVER_OPEN = 1,
            RIC_COVER_MET = 2,
        },
        ric_harm = {
            RIC_HARM_NONE = 0,
            RIC_HARM_WOUNDED = 1,
            RIC_HARM_DISABLED = 2,
            RIC_HARM_SEVERED = 3,
        },
        ric_direction = {
            RIC_DIRECTION_NONE = 0,
            RIC_DIRECTION_NORTH = 1,
            RIC_DIRECTION_NORTHEAST = 2,
            RIC_DIRECTION_EAST = 3,
            RIC_DIRECTION_SOUTHEAST = 4,
            RIC_DIRECTION_SOUTH = 5,
            RIC_DIRECTION_SOUTHWEST = 6,
            RIC_DIRECTION_WEST = 7,
            RIC_DIRECTION_NORTHWEST = 8,
        },
        ric_event_type = {
            RIC_EVENT_NONE = 0,
            RIC_EVENT_SPAWN = 1,
            RIC_EVENT_REMOVE = 2,
            RIC_EVENT_BEGIN = 3,
            RIC_EVENT_TECHNIQUE = 4,
            RIC_EVENT_FAIL = 5,
            RIC_EVENT_INTERRUPT = 6,
            RIC_EVENT_REFUSE = 7,
            RIC_EVENT_MOVE = 8,
            RIC_EVENT_TELEPORT = 9,
            RIC_EVENT_TURN = 10,
            RIC_EVENT_STRIKE = 11,
            RIC_EVENT_STATE = 12,
            RIC_EVENT_STATUS = 13,
            RIC_EVENT_STATUS_END = 14,
            RIC_EVENT_HEALTH = 15,
            RIC_EVENT_HEAL = 16,
            RIC_EVENT_FATIGUE = 17,
            RIC_EVENT_ATTRIBUTE = 18,
            RIC_EVENT_TEAM = 19,
            RIC_EVENT_TERRAIN = 20,
            RIC_EVENT_COUNTER = 21,
            RIC_EVENT_SAY = 22,
            RIC_EVENT_SIGNAL = 23,
            RIC_EVENT_TRIGGER = 24,
            RIC_EVENT_OUTCOME = 25,
            RIC_EVENT_NEXT_SCENE = 26,
            RIC_EVENT_STACKS = 27,
            RIC_EVENT_WIELD = 28,
            RIC_EVENT_DISARM = 29,
            RIC_EVENT_WEAR = 30,
            RIC_EVENT_TAKE_OFF = 31,
            RIC_EVENT_BREAK = 32,
            RIC_EVENT_STANCE = 33,
            RIC_EVENT_WOUND = 34,
            RIC_EVENT_BECOME = 35,
            RIC_EVENT_NO_ROOM = 36,
            RIC_EVENT_UNIT_TURN = 37,
            RIC_EVENT_TEAM_TURN = 38,
        },
        ric_verdict = {
            RIC_VERDICT_NONE = 0,
            RIC_VERDICT_VICTORY = 1,
            RIC_VERDICT_DEFEAT = 2,
            RIC_VERDICT_DRAW = 3,
        },
        ric_step_status = {
            RIC_STEP_BEAT = 0,
            RIC_STEP_SETTLED = 1,
            RIC_STEP_ORDER = 2,
            RIC_STEP_MORE = 3,
            RIC_STEP_ENDED = 4,
            RIC_STEP_FAILED = 5,
            RIC_STEP_TURN = 6,
        },
        ric_turns = {
            RIC_TURNS_TOGETHER = 0,
            RIC_TURNS_UNITS = 1,
            RIC_TURNS_TEAMS = 2,
        },
        ric_aim = {
            RIC_AIM_NOTHING = 0,
            RIC_AIM_UNIT = 1,
            RIC_AIM_ANYWHERE = 2,
        },
    },
    words = {
        ric_error = {
            [0] = "ok",
            [1] = "bad_id",
            [2] = "bad_argument",
            [3] = "wrong_body",
            [4] = "no_room",
            [5] = "down",
            [6] = "needs_part",
            [7] = "cannot_hold",
            [8] = "forbidden",
            [9] = "tired",
            [10] = "bad_unit",
            [11] = "bad_square",
            [12] = "busy",
            [13] = "ended",
            [14] = "queue_full",
            [15] = "too_many_statuses",
            [16] = "endless_chain",
            [17] = "offstage",
            [18] = "cannot_act",
            [19] = "not_known",
            [20] = "requirement",
            [21] = "prevented",
            [22] = "no_target",
            [23] = "wrong_target",
            [24] = "out_of_range",
            [25] = "out_of_sight",
            [26] = "cannot_move",
            [27] = "no_zone",
            [28] = "zone_full",
            [29] = "bad_save",
            [30] = "newer_save",
            [31] = "missing_id",
            [32] = "bad_snapshot",
            [33] = "missing_feature",
            [34] = "misaligned",
            [35] = "cannot_pay",
            [36] = "cooling",
            [37] = "wrong_terrain",
            [38] = "bad_pack",
            [39] = "pack_format",
        },
        ric_angle = {
            [0] = "none",
            [1] = "frontal",
            [2] = "inside",
            [3] = "outside",
            [4] = "inside_flank",
            [5] = "outside_flank",
            [6] = "rear",
        },
        ric_arc = {
            [0] = "none",
            [1] = "front",
            [2] = "flank",
            [3] = "deep_flank",
            [4] = "backstab",
        },
        ric_kind = {
            [0] = "none",
            [1] = "body",
            [2] = "stance",
            [3] = "grip",
            [4] = "technique",
            [5] = "damage_type",
            [6] = "weapon",
            [7] = "armor",
            [8] = "pairing",
            [9] = "part_tag",
            [10] = "state",
            [11] = "status",
            [12] = "terrain",
            [13] = "behavior",
            [14] = "creature",
            [15] = "formation",
            [16] = "scene",
            [17] = "trigger",
            [18] = "outcome",
            [19] = "area",
            [20] = "unit_name",
            [21] = "counter",
            [22] = "team",
            [23] = "tag",
            [24] = "attribute",
            [25] = "signal",
            [26] = "count",
        },
        ric_side = {
            [0] = "none",
            [1] = "left",
            [2] = "right",
        },
        ric_limb = {
            [0] = "none",
            [1] = "arm",
            [2] = "hand",
            [3] = "leg",
        },
        ric_end = {
            [0] = "none",
            [1] = "hit",
            [2] = "blocked",
            [3] = "no_target",
            [4] = "missed",
        },
        ric_height = {
            [0] = "low",
            [1] = "mid",
            [2] = "high",
        },
        ric_part_state = {
            [0] = "sound",
            [1] = "disabled",
            [2] = "missing",
        },
        ric_surface = {
            [0] = "front",
            [1] = "sides",
            [2] = "back",
        },
        ric_cover = {
            [0] = "elsewhere",
            [1] = "open",
            [2] = "met",
        },
        ric_harm = {
            [0] = "none",
            [1] = "wounded",
            [2] = "disabled",
            [3] = "severed",
        },
        ric_direction = {
            [0] = "none",
            [1] = "north",
            [2] = "northeast",
            [3] = "east",
            [4] = "southeast",
            [5] = "south",
            [6] = "southwest",
            [7] = "west",
            [8] = "northwest",
        },
        ric_event_type = {
            [0] = "none",
            [1] = "spawn",
            [2] = "remove",
            [3] = "begin",
            [4] = "technique",
            [5] = "fail",
            [6] = "interrupt",
            [7] = "refuse",
            [8] = "move",
            [9] = "teleport",
            [10] = "turn",
            [11] = "strike",
            [12] = "state",
            [13] = "status",
            [14] = "status_end",
            [15] = "health",
            [16] = "heal",
            [17] = "fatigue",
            [18] = "attribute",
            [19] = "team",
            [20] = "terrain",
            [21] = "counter",
            [22] = "say",
            [23] = "signal",
            [24] = "trigger",
            [25] = "outcome",
            [26] = "next_scene",
            [27] = "stacks",
            [28] = "wield",
            [29] = "disarm",
            [30] = "wear",
            [31] = "take_off",
            [32] = "break",
            [33] = "stance",
            [34] = "wound",
            [35] = "become",
            [36] = "no_room",
            [37] = "unit_turn",
            [38] = "team_turn",
        },
        ric_verdict = {
            [0] = "none",
            [1] = "victory",
            [2] = "defeat",
            [3] = "draw",
        },
        ric_step_status = {
            [0] = "beat",
            [1] = "settled",
            [2] = "order",
            [3] = "more",
            [4] = "ended",
            [5] = "failed",
            [6] = "turn",
        },
        ric_turns = {
            [0] = "together",
            [1] = "units",
            [2] = "teams",
        },
        ric_aim = {
            [0] = "nothing",
            [1] = "unit",
            [2] = "anywhere",
        },
    },
    structs = {
        ric_rng = {
            { name = "state", form = "integer", type = "uint32_t", length = 4 },
        },
        ric_pack = {
            { name = "fingerprint", form = "wide", type = "uint64_t" },
            { name = "counts", form = "integer", type = "uint16_t", length = 26 },
            { name = "tables", form = "pointer", type = "void", length = 65 },
            { name = "lengths", form = "pointer", type = "uint32_t" },
        },
        ric_datum = {
            { name = "found", form = "bool", type = "bool" },
            { name = "is_number", form = "bool", type = "bool" },
            { name = "number", form = "integer", type = "int64_t" },
            { name = "text", form = "text", type = "char" },
        },
        ric_part_info = {
            { name = "id_text", form = "text", type = "char" },
            { name = "name", form = "text", type = "char" },
            { name = "stable_id", form = "wide", type = "uint64_t" },
            { name = "tag", form = "integer", type = "uint16_t" },
            { name = "parent", form = "integer", type = "uint16_t" },
            { name = "side", form = "enum", type = "int", enum = "ric_side" },
            { name = "limb", form = "enum", type = "int", enum = "ric_limb" },
            { name = "vital", form = "bool", type = "bool" },
            { name = "capacity", form = "integer", type = "uint16_t" },
        },
        ric_attack = {
            { name = "technique", form = "integer", type = "uint16_t", kind = "technique" },
            { name = "angle", form = "enum", type = "int", enum = "ric_angle" },
        },
        ric_defender = {
            { name = "stance", form = "integer", type = "uint16_t", kind = "stance" },
            { name = "body", form = "integer", type = "uint16_t", kind = "body" },
            { name = "technique", form = "integer", type = "uint16_t", kind = "technique" },
            { name = "footwork", form = "integer", type = "uint16_t", kind = "technique" },
            { name = "grip", form = "integer", type = "uint16_t", kind = "grip" },
            { name = "left_handed", form = "bool", type = "bool" },
            { name = "missing", form = "pointer", type = "uint32_t" },
        },
        ric_hit = {
            { name = "part", form = "integer", type = "uint16_t" },
            { name = "end", form = "enum", type = "uint8_t", enum = "ric_end" },
            { name = "error", form = "enum", type = "uint8_t", enum = "ric_error" },
        },
        ric_odds = {
            { name = "error", form = "enum", type = "int", enum = "ric_error" },
            { name = "has_target", form = "bool", type = "bool" },
            { name = "blocked", form = "chance", type = "uint32_t" },
            { name = "heights", form = "chance", type = "uint32_t", length = 3 },
        },
        ric_sampler_slot = {
            { name = "threshold", form = "integer", type = "uint32_t" },
            { name = "hits", form = "struct", type = "ric_hit", length = 2 },
        },
        ric_sampler = {
            { name = "slots", form = "pointer", type = "ric_sampler_slot" },
            { name = "count", form = "integer", type = "uint32_t" },
        },
        ric_worn = {
            { name = "armor", form = "integer", type = "uint16_t", kind = "armor" },
            { name = "bonus", form = "integer", type = "int16_t" },
            { name = "spent", form = "integer", type = "uint32_t" },
        },
        ric_fighter = {
            { name = "max_health", form = "integer", type = "int32_t" },
            { name = "max_fatigue", form = "integer", type = "int32_t" },
            { name = "fatigue", form = "integer", type = "int32_t" },
            { name = "stance", form = "integer", type = "uint16_t", kind = "stance" },
            { name = "grip", form = "integer", type = "uint16_t", kind = "grip" },
            { name = "left_handed", form = "bool", type = "bool" },
            { name = "down", form = "bool", type = "bool" },
            { name = "performing", form = "bool", type = "bool" },
            { name = "armor_count", form = "integer", type = "uint8_t" },
            { name = "health", form = "integer", type = "int32_t" },
            { name = "body", form = "integer", type = "uint16_t", kind = "body" },
            { name = "weapon", form = "integer", type = "uint16_t", kind = "weapon" },
            { name = "technique", form = "integer", type = "uint16_t", kind = "technique" },
            { name = "footwork", form = "integer", type = "uint16_t", kind = "technique" },
            { name = "prior_stance", form = "integer", type = "uint16_t" },
            { name = "part_count", form = "integer", type = "uint16_t" },
            { name = "pace", form = "integer", type = "uint32_t" },
            { name = "armor", form = "struct", type = "ric_worn", length = 12, count = "armor_count" },
            { name = "lost_holds", form = "integer", type = "uint8_t", private = true },
            { name = "lost_vital", form = "bool", type = "bool", private = true },
            { name = "maimed", form = "bool", type = "bool", private = true },
            { name = "hands", form = "integer", type = "uint16_t", length = 2, private = true },
            { name = "legs", form = "integer", type = "uint16_t", private = true },
            { name = "lame_legs", form = "integer", type = "uint16_t", private = true },
            { name = "paired_accuracy", form = "integer", type = "uint32_t", private = true },
            { name = "paired_damage", form = "integer", type = "uint32_t", private = true },
        },
        ric_terms = {
            { name = "fatigue", form = "integer", type = "uint32_t" },
            { name = "recovery", form = "integer", type = "uint32_t" },
            { name = "accuracy", form = "integer", type = "uint32_t" },
            { name = "damage", form = "integer", type = "uint32_t" },
            { name = "pairing", form = "integer", type = "uint16_t", kind = "pairing" },
        },
        ric_blow = {
            { name = "attack", form = "struct", type = "ric_attack" },
            { name = "accuracy", form = "integer", type = "uint32_t" },
            { name = "hook", form = "integer", type = "uint32_t" },
            { name = "scale", form = "integer", type = "uint32_t" },
            { name = "damage_type", form = "integer", type = "uint16_t", kind = "damage_type" },
            { name = "min_damage", form = "integer", type = "uint16_t" },
            { name = "max_damage", form = "integer", type = "uint16_t" },
            { name = "protection", form = "integer", type = "uint16_t" },
            { name = "piercing", form = "integer", type = "uint16_t" },
            { name = "bonus", form = "integer", type = "int64_t" },
            { name = "hidden", form = "integer", type = "uint32_t", length = 3 },
        },
        ric_armor_layer = {
            { name = "armor", form = "integer", type = "uint16_t", kind = "armor" },
            { name = "cover", form = "enum", type = "uint8_t", enum = "ric_cover" },
            { name = "broke", form = "bool", type = "bool" },
            { name = "absorbed", form = "integer", type = "uint32_t" },
        },
        ric_result = {
            { name = "end", form = "enum", type = "uint8_t", enum = "ric_end" },
            { name = "surface", form = "enum", type = "uint8_t", enum = "ric_surface" },
            { name = "harm", form = "enum", type = "uint8_t", enum = "ric_harm" },
            { name = "organ_harm", form = "enum", type = "uint8_t", enum = "ric_harm" },
            { name = "hooked", form = "bool", type = "bool" },
            { name = "felled", form = "bool", type = "bool" },
            { name = "layer_count", form = "integer", type = "uint8_t" },
            { name = "covered", form = "bool", type = "bool" },
            { name = "part", form = "integer", type = "uint16_t" },
            { name = "organ", form = "integer", type = "uint16_t" },
            { name = "force", form = "integer", type = "uint32_t" },
            { name = "damage", form = "integer", type = "uint32_t" },
            { name = "layers", form = "struct", type = "ric_armor_layer", length = 12, count = "layer_count" },
        },
        ric_preview = {
            { name = "missed", form = "chance", type = "uint32_t" },
            { name = "blocked", form = "chance", type = "uint32_t" },
            { name = "no_target", form = "chance", type = "uint32_t" },
            { name = "hit", form = "chance", type = "uint32_t" },
            { name = "gap", form = "chance", type = "uint32_t" },
            { name = "wounds", form = "chance", type = "uint32_t" },
            { name = "disables", form = "chance", type = "uint32_t" },
            { name = "damage", form = "integer", type = "uint64_t" },
        },
        ric_square = {
            { name = "x", form = "integer", type = "int16_t" },
            { name = "y", form = "integer", type = "int16_t" },
        },
        ric_rect = {
            { name = "from", form = "struct", type = "ric_square" },
            { name = "to", form = "struct", type = "ric_square" },
        },
        ric_line = {
            { name = "at", form = "struct", type = "ric_square" },
            { name = "before", form = "struct", type = "ric_square" },
            { name = "end", form = "struct", type = "ric_square" },
            { name = "east", form = "integer", type = "int32_t", private = true },
            { name = "south", form = "integer", type = "int32_t", private = true },
            { name = "lean", form = "integer", type = "int32_t", private = true },
        },
        ric_grid = {
            { name = "squares", form = "pointer", type = "uint8_t" },
            { name = "width", form = "integer", type = "uint16_t" },
            { name = "height", form = "integer", type = "uint16_t" },
            { name = "solid", form = "integer", type = "uint8_t" },
            { name = "taken", form = "integer", type = "uint8_t" },
            { name = "opaque", form = "integer", type = "uint8_t" },
            { name = "size", form = "integer", type = "uint8_t" },
            { name = "costs", form = "pointer", type = "uint8_t" },
            { name = "avoid", form = "pointer", type = "uint8_t" },
        },
        ric_goal = {
            { name = "area", form = "struct", type = "ric_rect" },
            { name = "within", form = "integer", type = "uint16_t" },
            { name = "in_sight", form = "bool", type = "bool" },
        },
        ric_threats = {
            { name = "squares", form = "pointer", type = "ric_square" },
            { name = "count", form = "integer", type = "uint32_t" },
            { name = "lookahead", form = "integer", type = "uint16_t" },
        },
        ric_world_desc = {
            { name = "scene", form = "integer", type = "uint16_t", kind = "scene" },
            { name = "seed", form = "wide", type = "uint64_t" },
            { name = "width", form = "integer", type = "uint16_t" },
            { name = "height", form = "integer", type = "uint16_t" },
            { name = "terrain", form = "pointer", type = "uint16_t", kind = "terrain" },
            { name = "previous", form = "pointer", type = "ric_world" },
            { name = "roster", form = "pointer", type = "ric_unit_desc" },
            { name = "roster_count", form = "integer", type = "uint16_t" },
            { name = "formation", form = "integer", type = "uint16_t", kind = "formation" },
            { name = "extra_units", form = "integer", type = "uint16_t" },
            { name = "max_statuses", form = "integer", type = "uint16_t" },
            { name = "max_queued", form = "integer", type = "uint32_t" },
            { name = "max_events", form = "integer", type = "uint32_t" },
        },
        ric_event = {
            { name = "beat", form = "integer", type = "uint32_t" },
            { name = "type", form = "enum", type = "uint8_t", enum = "ric_event_type" },
            { name = "facing", form = "enum", type = "uint8_t", enum = "ric_direction" },
            { name = "reason", form = "enum", type = "uint8_t", enum = "ric_error" },
            { name = "arc", form = "enum", type = "uint8_t", enum = "ric_arc" },
            { name = "angle", form = "enum", type = "uint8_t", enum = "ric_angle" },
            { name = "unit", form = "unit", type = "uint16_t" },
            { name = "other", form = "unit", type = "uint16_t" },
            { name = "id", form = "integer", type = "uint16_t" },
            { name = "at", form = "struct", type = "ric_square" },
            { name = "from", form = "struct", type = "ric_square" },
            { name = "amount", form = "integer", type = "int32_t" },
            { name = "text", form = "integer", type = "uint32_t" },
            { name = "stacks", form = "integer", type = "uint16_t" },
            { name = "body", form = "integer", type = "uint16_t", kind = "body" },
            { name = "result", form = "struct", type = "ric_result" },
            { name = "area", form = "integer", type = "uint16_t", kind = "area" },
            { name = "square", form = "struct", type = "ric_square" },
            { name = "at_square", form = "bool", type = "bool" },
        },
        ric_step = {
            { name = "status", form = "enum", type = "int", enum = "ric_step_status" },
            { name = "beat", form = "integer", type = "uint32_t" },
            { name = "events", form = "pointer", type = "ric_event" },
            { name = "event_count", form = "integer", type = "uint32_t" },
            { name = "unit", form = "unit", type = "uint16_t" },
            { name = "outcome", form = "integer", type = "uint16_t" },
            { name = "verdict", form = "enum", type = "int", enum = "ric_verdict" },
            { name = "next_scene", form = "integer", type = "uint16_t" },
            { name = "error", form = "enum", type = "int", enum = "ric_error" },
            { name = "trigger", form = "integer", type = "uint16_t" },
            { name = "technique", form = "integer", type = "uint16_t", kind = "technique" },
            { name = "team", form = "integer", type = "uint16_t", kind = "team" },
        },
        ric_turn_info = {
            { name = "turns", form = "enum", type = "int", enum = "ric_turns" },
            { name = "unit", form = "unit", type = "uint16_t" },
            { name = "team", form = "integer", type = "uint16_t", kind = "team" },
        },
        ric_order = {
            { name = "technique", form = "integer", type = "uint16_t", kind = "technique" },
            { name = "target", form = "unit", type = "uint16_t" },
            { name = "area", form = "integer", type = "uint16_t", kind = "area" },
            { name = "square", form = "struct", type = "ric_square" },
            { name = "at_square", form = "bool", type = "bool" },
            { name = "facing", form = "enum", type = "uint8_t", enum = "ric_direction" },
        },
        ric_unit_desc = {
            { name = "creature", form = "integer", type = "uint16_t", kind = "creature" },
            { name = "at", form = "struct", type = "ric_square" },
            { name = "facing", form = "enum", type = "uint8_t", enum = "ric_direction" },
            { name = "controlled", form = "bool", type = "bool" },
            { name = "key", form = "wide", type = "uint64_t" },
            { name = "name", form = "integer", type = "uint16_t", kind = "unit_name" },
            { name = "team", form = "integer", type = "uint16_t", kind = "team" },
            { name = "state", form = "integer", type = "uint16_t", kind = "state" },
            { name = "behavior", form = "integer", type = "uint16_t", kind = "behavior" },
            { name = "forerunner", form = "unit", type = "uint16_t" },
            { name = "previous", form = "pointer", type = "ric_world" },
        },
        ric_world_info = {
            { name = "pack", form = "pointer", type = "ric_pack" },
            { name = "scene", form = "integer", type = "uint16_t", kind = "scene" },
            { name = "beat", form = "integer", type = "uint32_t" },
            { name = "last_unit", form = "unit", type = "uint16_t" },
            { name = "grid", form = "struct", type = "ric_grid" },
        },
        ric_unit_info = {
            { name = "creature", form = "integer", type = "uint16_t", kind = "creature" },
            { name = "name", form = "integer", type = "uint16_t", kind = "unit_name" },
            { name = "team", form = "integer", type = "uint16_t", kind = "team" },
            { name = "alliance", form = "integer", type = "uint16_t" },
            { name = "state", form = "integer", type = "uint16_t", kind = "state" },
            { name = "key", form = "wide", type = "uint64_t" },
            { name = "at", form = "struct", type = "ric_square" },
            { name = "facing", form = "enum", type = "uint8_t", enum = "ric_direction" },
            { name = "on_stage", form = "bool", type = "bool" },
            { name = "can_act", form = "bool", type = "bool" },
            { name = "controlled", form = "bool", type = "bool" },
            { name = "neutral", form = "bool", type = "bool" },
            { name = "summoned", form = "bool", type = "bool" },
            { name = "speed", form = "integer", type = "uint16_t" },
            { name = "technique", form = "integer", type = "uint16_t", kind = "technique" },
            { name = "target", form = "unit", type = "uint16_t" },
            { name = "busy_beats", form = "integer", type = "uint32_t" },
            { name = "size", form = "integer", type = "uint8_t" },
            { name = "actions", form = "integer", type = "uint8_t" },
            { name = "place", form = "integer", type = "uint16_t" },
        },
        ric_bounds = {
            { name = "least", form = "integer", type = "int32_t" },
            { name = "most", form = "integer", type = "int32_t" },
        },
        ric_status_info = {
            { name = "status", form = "integer", type = "uint16_t", kind = "status" },
            { name = "permanent", form = "bool", type = "bool" },
            { name = "beats", form = "integer", type = "uint32_t" },
            { name = "stacks", form = "integer", type = "uint16_t" },
        },
        ric_option = {
            { name = "technique", form = "integer", type = "uint16_t", kind = "technique" },
            { name = "aim", form = "enum", type = "int", enum = "ric_aim" },
            { name = "refusal", form = "enum", type = "int", enum = "ric_error" },
            { name = "beats", form = "integer", type = "uint32_t" },
            { name = "fatigue", form = "integer", type = "uint32_t" },
            { name = "strikes", form = "bool", type = "bool" },
            { name = "cooling", form = "integer", type = "uint32_t" },
        },
        ric_cost = {
            { name = "attribute", form = "integer", type = "uint16_t", kind = "attribute" },
            { name = "varies", form = "bool", type = "bool" },
            { name = "amount", form = "integer", type = "int32_t" },
        },
        ric_proximity = {
            { name = "unit", form = "unit", type = "uint16_t" },
            { name = "enemy", form = "bool", type = "bool" },
            { name = "in_sight", form = "bool", type = "bool" },
            { name = "distance", form = "integer", type = "uint32_t" },
            { name = "arc", form = "enum", type = "int", enum = "ric_arc" },
            { name = "exposes", form = "enum", type = "int", enum = "ric_arc" },
        },
        ric_technique_info = {
            { name = "beats", form = "integer", type = "uint32_t" },
            { name = "fatigue", form = "integer", type = "uint32_t" },
            { name = "cooldown", form = "integer", type = "uint32_t" },
            { name = "cooldown_varies", form = "bool", type = "bool" },
            { name = "range", form = "integer", type = "int32_t" },
            { name = "aim", form = "enum", type = "int", enum = "ric_aim" },
            { name = "needs_sight", form = "bool", type = "bool" },
            { name = "takes_all", form = "bool", type = "bool" },
            { name = "moves", form = "bool", type = "bool" },
            { name = "strikes", form = "bool", type = "bool" },
            { name = "guards", form = "bool", type = "bool" },
            { name = "accuracy", form = "integer", type = "uint32_t" },
            { name = "damage", form = "integer", type = "uint32_t" },
            { name = "weapon", form = "integer", type = "uint16_t", kind = "weapon" },
            { name = "damage_type", form = "integer", type = "uint16_t", kind = "damage_type" },
        },
        ric_armor_info = {
            { name = "layer", form = "integer", type = "uint32_t" },
            { name = "durability", form = "integer", type = "uint32_t" },
            { name = "held", form = "bool", type = "bool" },
        },
        ric_weapon_info = {
            { name = "damage_type", form = "integer", type = "uint16_t", kind = "damage_type" },
            { name = "grip", form = "integer", type = "uint16_t", kind = "grip" },
            { name = "min_damage", form = "integer", type = "uint16_t" },
            { name = "max_damage", form = "integer", type = "uint16_t" },
            { name = "reach", form = "integer", type = "uint32_t" },
            { name = "hooked", form = "bool", type = "bool" },
        },
        ric_creature_info = {
            { name = "team", form = "integer", type = "uint16_t", kind = "team" },
            { name = "state", form = "integer", type = "uint16_t", kind = "state" },
            { name = "behavior", form = "integer", type = "uint16_t", kind = "behavior" },
            { name = "body", form = "integer", type = "uint16_t", kind = "body" },
            { name = "stance", form = "integer", type = "uint16_t", kind = "stance" },
            { name = "weapon", form = "integer", type = "uint16_t", kind = "weapon" },
            { name = "health", form = "integer", type = "int32_t" },
            { name = "fatigue", form = "integer", type = "int32_t" },
            { name = "rest", form = "integer", type = "uint32_t" },
            { name = "speed", form = "integer", type = "uint16_t" },
            { name = "size", form = "integer", type = "uint8_t" },
            { name = "actions", form = "integer", type = "uint8_t" },
            { name = "left_handed", form = "bool", type = "bool" },
        },
        ric_status_definition = {
            { name = "beats", form = "integer", type = "uint32_t" },
            { name = "stacks", form = "integer", type = "uint16_t" },
            { name = "can_act", form = "bool", type = "bool" },
            { name = "until_strike", form = "bool", type = "bool" },
            { name = "until_struck", form = "bool", type = "bool" },
            { name = "behavior", form = "integer", type = "uint16_t", kind = "behavior" },
        },
        ric_terrain_info = {
            { name = "solid", form = "bool", type = "bool" },
            { name = "opaque", form = "bool", type = "bool" },
            { name = "acts", form = "bool", type = "bool" },
            { name = "within", form = "integer", type = "uint32_t" },
            { name = "cost", form = "integer", type = "uint32_t" },
            { name = "avoid", form = "integer", type = "uint32_t" },
            { name = "elevation", form = "integer", type = "int32_t" },
            { name = "cover", form = "integer", type = "uint32_t", length = 3 },
        },
        ric_blow_forecast = {
            { name = "attacker", form = "unit", type = "uint16_t" },
            { name = "target", form = "unit", type = "uint16_t" },
            { name = "technique", form = "integer", type = "uint16_t", kind = "technique" },
            { name = "dealt", form = "chance", type = "uint32_t" },
            { name = "odds", form = "struct", type = "ric_preview" },
            { name = "arc", form = "enum", type = "uint8_t", enum = "ric_arc" },
            { name = "blow", form = "struct", type = "ric_blow" },
        },
        ric_unit_forecast = {
            { name = "unit", form = "unit", type = "uint16_t" },
            { name = "felled", form = "chance", type = "uint32_t" },
            { name = "health", form = "integer", type = "int64_t" },
            { name = "most_lost", form = "integer", type = "int32_t" },
        },
        ric_forecast = {
            { name = "exact", form = "bool", type = "bool" },
            { name = "cut_short", form = "bool", type = "bool" },
            { name = "at", form = "struct", type = "ric_square" },
            { name = "facing", form = "enum", type = "uint8_t", enum = "ric_direction" },
            { name = "ends_there", form = "chance", type = "uint32_t" },
            { name = "blow_count", form = "integer", type = "uint32_t" },
            { name = "unit_count", form = "integer", type = "uint32_t" },
            { name = "blows", form = "struct", type = "ric_blow_forecast", length = 32, count = "blow_count" },
            { name = "units", form = "struct", type = "ric_unit_forecast", length = 32, count = "unit_count" },
        },
        ric_phrase = {
            { name = "text", form = "text", type = "char" },
            { name = "key", form = "letters", type = "char", length = 96 },
        },
        ric_save = {
            { name = "bytes", form = "pointer", type = "void" },
            { name = "length", form = "integer", type = "size_t" },
            { name = "lenient", form = "bool", type = "bool" },
        },
        ric_load_report = {
            { name = "size", form = "integer", type = "size_t" },
            { name = "dropped", form = "integer", type = "uint32_t" },
            { name = "kind", form = "enum", type = "int", enum = "ric_kind" },
            { name = "stable_id", form = "wide", type = "uint64_t" },
            { name = "id", form = "letters", type = "char", length = 128 },
        },
    },
    methods = {
        { owner = "library", name = "version", call = "ric_version", result = { name = "result", form = "integer", type = "uint32_t" }, arguments = {
        } },
        { owner = "library", name = "error_text", call = "ric_error_text", result = { name = "result", form = "text", type = "char" }, arguments = {
            { role = "value", name = "error", form = "enum", type = "int", enum = "ric_error" },
        } },
        { owner = "library", name = "rng_seed", call = "ric_rng_seed", result = { name = "result", form = "struct", type = "ric_rng" }, arguments = {
            { role = "value", name = "seed", form = "wide", type = "uint64_t" },
        } },
        { owner = "pack", name = "missing_feature", call = "ric_missing_feature", result = { name = "result", form = "text", type = "char" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
        } },
        { owner = "pack", name = "count", call = "ric_count", result = { name = "result", form = "integer", type = "uint16_t" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "kind", form = "enum", type = "int", enum = "ric_kind" },
        } },
        { owner = "pack", name = "find", call = "ric_find", result = { name = "result", form = "integer", type = "uint16_t" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "kind", form = "enum", type = "int", enum = "ric_kind" },
            { role = "value", name = "text", form = "text", type = "char" },
        } },
        { owner = "pack", name = "id_text", call = "ric_id_text", result = { name = "result", form = "text", type = "char" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "kind", form = "enum", type = "int", enum = "ric_kind" },
            { role = "value", name = "id", form = "integer", type = "uint16_t" },
        } },
        { owner = "pack", name = "name", call = "ric_name", result = { name = "result", form = "text", type = "char" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "kind", form = "enum", type = "int", enum = "ric_kind" },
            { role = "value", name = "id", form = "integer", type = "uint16_t" },
        } },
        { owner = "pack", name = "data", call = "ric_data", result = { name = "result", form = "struct", type = "ric_datum" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "kind", form = "enum", type = "int", enum = "ric_kind" },
            { role = "value", name = "id", form = "integer", type = "uint16_t" },
            { role = "value", name = "key", form = "text", type = "char" },
        } },
        { owner = "pack", name = "stable_id", call = "ric_stable_id", result = { name = "result", form = "wide", type = "uint64_t" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "kind", form = "enum", type = "int", enum = "ric_kind" },
            { role = "value", name = "id", form = "integer", type = "uint16_t" },
        } },
        { owner = "pack", name = "find_stable", call = "ric_find_stable", result = { name = "result", form = "integer", type = "uint16_t" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "kind", form = "enum", type = "int", enum = "ric_kind" },
            { role = "value", name = "stable_id", form = "wide", type = "uint64_t" },
        } },
        { owner = "pack", name = "part_count", call = "ric_part_count", result = { name = "result", form = "integer", type = "uint16_t" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "body", form = "integer", type = "uint16_t", kind = "body" },
        } },
        { owner = "pack", name = "part", call = "ric_part", result = { name = "result", form = "struct", type = "ric_part_info" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "body", form = "integer", type = "uint16_t", kind = "body" },
            { role = "value", name = "part", form = "integer", type = "uint16_t" },
        } },
        { owner = "pack", name = "part_data", call = "ric_part_data", result = { name = "result", form = "struct", type = "ric_datum" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "body", form = "integer", type = "uint16_t", kind = "body" },
            { role = "value", name = "part", form = "integer", type = "uint16_t" },
            { role = "value", name = "key", form = "text", type = "char" },
        } },
        { owner = "pack", name = "find_part", call = "ric_find_part", result = { name = "result", form = "integer", type = "uint16_t" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "body", form = "integer", type = "uint16_t", kind = "body" },
            { role = "value", name = "text", form = "text", type = "char" },
        } },
        { owner = "pack", name = "find_stable_part", call = "ric_find_stable_part", result = { name = "result", form = "integer", type = "uint16_t" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "body", form = "integer", type = "uint16_t", kind = "body" },
            { role = "value", name = "stable_id", form = "wide", type = "uint64_t" },
        } },
        { owner = "pack", name = "default_stance", call = "ric_default_stance", result = { name = "result", form = "integer", type = "uint16_t" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "body", form = "integer", type = "uint16_t", kind = "body" },
        } },
        { owner = "pack", name = "stance_body", call = "ric_stance_body", result = { name = "result", form = "integer", type = "uint16_t" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "stance", form = "integer", type = "uint16_t", kind = "stance" },
        } },
        { owner = "pack", name = "stance_fits", call = "ric_stance_fits", result = { name = "result", form = "bool", type = "bool" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "stance", form = "integer", type = "uint16_t", kind = "stance" },
            { role = "value", name = "body", form = "integer", type = "uint16_t", kind = "body" },
        } },
        { owner = "pack", name = "pick_hit_from", call = "ric_pick_hit_from", result = { name = "result", form = "struct", type = "ric_hit" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "in", name = "attack", form = "struct", type = "ric_attack" },
            { role = "in", name = "defender", form = "struct", type = "ric_defender" },
            { role = "value", name = "roll", form = "integer", type = "uint32_t" },
        } },
        { owner = "pack", name = "fighter_size", call = "ric_fighter_size", result = { name = "result", form = "integer", type = "size_t" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
        } },
        { owner = "unit", name = "wield", call = "ric_wield", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "fighter", name = "fighter", form = "struct", type = "ric_fighter" },
            { role = "value", name = "weapon", form = "integer", type = "uint16_t", kind = "weapon" },
        } },
        { owner = "unit", name = "wear", call = "ric_wear", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "fighter", name = "fighter", form = "struct", type = "ric_fighter" },
            { role = "value", name = "armor", form = "integer", type = "uint16_t", kind = "armor" },
            { role = "value", name = "bonus", form = "integer", type = "int16_t" },
        } },
        { owner = "unit", name = "wears", call = "ric_wears", result = { name = "result", form = "bool", type = "bool" }, arguments = {
            { role = "fighter", name = "fighter", form = "struct", type = "ric_fighter" },
            { role = "value", name = "armor", form = "integer", type = "uint16_t", kind = "armor" },
        } },
        { owner = "unit", name = "take_off", call = "ric_take_off", arguments = {
            { role = "fighter", name = "fighter", form = "struct", type = "ric_fighter" },
            { role = "value", name = "armor", form = "integer", type = "uint16_t", kind = "armor" },
        } },
        { owner = "unit", name = "reach", call = "ric_reach", result = { name = "result", form = "integer", type = "uint32_t" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "fighter", name = "fighter", form = "struct", type = "ric_fighter" },
            { role = "value", name = "technique", form = "integer", type = "uint16_t", kind = "technique" },
        } },
        { owner = "unit", name = "state_of_part", call = "ric_state_of_part", result = { name = "result", form = "enum", type = "int", enum = "ric_part_state" }, arguments = {
            { role = "fighter", name = "fighter", form = "struct", type = "ric_fighter" },
            { role = "value", name = "part", form = "integer", type = "uint16_t" },
        } },
        { owner = "unit", name = "wound_of_part", call = "ric_wound_of_part", result = { name = "result", form = "integer", type = "uint32_t" }, arguments = {
            { role = "fighter", name = "fighter", form = "struct", type = "ric_fighter" },
            { role = "value", name = "part", form = "integer", type = "uint16_t" },
        } },
        { owner = "unit", name = "set_wound", call = "ric_set_wound", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "fighter", name = "fighter", form = "struct", type = "ric_fighter" },
            { role = "value", name = "part", form = "integer", type = "uint16_t" },
            { role = "value", name = "wound", form = "integer", type = "uint32_t" },
        } },
        { owner = "unit", name = "sever", call = "ric_sever", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "fighter", name = "fighter", form = "struct", type = "ric_fighter" },
            { role = "value", name = "part", form = "integer", type = "uint16_t" },
        } },
        { owner = "unit", name = "regrow", call = "ric_regrow", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "fighter", name = "fighter", form = "struct", type = "ric_fighter" },
            { role = "value", name = "part", form = "integer", type = "uint16_t" },
        } },
        { owner = "unit", name = "set_health", call = "ric_set_health", arguments = {
            { role = "fighter", name = "fighter", form = "struct", type = "ric_fighter" },
            { role = "value", name = "health", form = "integer", type = "int32_t" },
        } },
        { owner = "pack", name = "pairing_reason", call = "ric_pairing_reason", result = { name = "result", form = "text", type = "char" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "pairing", form = "integer", type = "uint16_t", kind = "pairing" },
        } },
        { owner = "pack", name = "surface_struck", call = "ric_surface_struck", result = { name = "result", form = "enum", type = "int", enum = "ric_surface" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "body", form = "integer", type = "uint16_t", kind = "body" },
            { role = "value", name = "part", form = "integer", type = "uint16_t" },
            { role = "value", name = "angle", form = "enum", type = "int", enum = "ric_angle" },
        } },
        { owner = "pack", name = "armor_cover", call = "ric_armor_cover", result = { name = "result", form = "enum", type = "int", enum = "ric_cover" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "armor", form = "integer", type = "uint16_t", kind = "armor" },
            { role = "value", name = "body", form = "integer", type = "uint16_t", kind = "body" },
            { role = "value", name = "part", form = "integer", type = "uint16_t" },
            { role = "value", name = "surface", form = "enum", type = "int", enum = "ric_surface" },
        } },
        { owner = "pack", name = "armor_protection", call = "ric_armor_protection", result = { name = "result", form = "integer", type = "uint32_t" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "armor", form = "integer", type = "uint16_t", kind = "armor" },
            { role = "value", name = "damage_type", form = "integer", type = "uint16_t", kind = "damage_type" },
        } },
        { owner = "unit", name = "preview_blow", call = "ric_preview_blow", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "in", name = "blow", form = "struct", type = "ric_blow" },
            { role = "fighter", name = "defender", form = "struct", type = "ric_fighter" },
            { role = "out", name = "preview", form = "struct", type = "ric_preview" },
        } },
        { owner = "library", name = "distance", call = "ric_distance", result = { name = "result", form = "integer", type = "uint32_t" }, arguments = {
            { role = "value", name = "a", form = "struct", type = "ric_square" },
            { role = "value", name = "b", form = "struct", type = "ric_square" },
        } },
        { owner = "library", name = "distance_squared", call = "ric_distance_squared", result = { name = "result", form = "integer", type = "uint32_t" }, arguments = {
            { role = "value", name = "a", form = "struct", type = "ric_square" },
            { role = "value", name = "b", form = "struct", type = "ric_square" },
        } },
        { owner = "library", name = "direction_to", call = "ric_direction_to", result = { name = "result", form = "enum", type = "int", enum = "ric_direction" }, arguments = {
            { role = "value", name = "from", form = "struct", type = "ric_square" },
            { role = "value", name = "to", form = "struct", type = "ric_square" },
        } },
        { owner = "library", name = "turn", call = "ric_turn", result = { name = "result", form = "enum", type = "int", enum = "ric_direction" }, arguments = {
            { role = "value", name = "direction", form = "enum", type = "int", enum = "ric_direction" },
            { role = "value", name = "eighths", form = "integer", type = "int" },
        } },
        { owner = "library", name = "neighbor", call = "ric_neighbor", result = { name = "result", form = "struct", type = "ric_square" }, arguments = {
            { role = "value", name = "square", form = "struct", type = "ric_square" },
            { role = "value", name = "direction", form = "enum", type = "int", enum = "ric_direction" },
        } },
        { owner = "library", name = "arc_of", call = "ric_arc_of", result = { name = "result", form = "enum", type = "int", enum = "ric_arc" }, arguments = {
            { role = "value", name = "defender", form = "struct", type = "ric_square" },
            { role = "value", name = "facing", form = "enum", type = "int", enum = "ric_direction" },
            { role = "value", name = "attacker", form = "struct", type = "ric_square" },
        } },
        { owner = "library", name = "angle_of", call = "ric_angle_of", result = { name = "result", form = "enum", type = "int", enum = "ric_angle" }, arguments = {
            { role = "value", name = "defender", form = "struct", type = "ric_square" },
            { role = "value", name = "facing", form = "enum", type = "int", enum = "ric_direction" },
            { role = "value", name = "left_handed", form = "bool", type = "bool" },
            { role = "value", name = "attacker", form = "struct", type = "ric_square" },
        } },
        { owner = "world", name = "turn", call = "ric_world_turn", result = { name = "result", form = "struct", type = "ric_turn_info" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
        } },
        { owner = "unit", name = "check", call = "ric_unit_check", result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "in", name = "order", form = "struct", type = "ric_order" },
        } },
        { owner = "unit", name = "order", call = "ric_unit_order", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "in", name = "order", form = "struct", type = "ric_order" },
        } },
        { owner = "unit", name = "is_awaited", call = "ric_unit_is_awaited", result = { name = "result", form = "bool", type = "bool" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
        } },
        { owner = "world", name = "add_unit", call = "ric_world_add_unit", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "in", name = "desc", form = "struct", type = "ric_unit_desc" },
            { role = "out", name = "unit", form = "unit", type = "uint16_t" },
        } },
        { owner = "world", name = "remove_unit", call = "ric_world_remove_unit", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "value", name = "unit", form = "unit", type = "uint16_t" },
        } },
        { owner = "unit", name = "set_state", call = "ric_unit_set_state", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "value", name = "state", form = "integer", type = "uint16_t", kind = "state" },
        } },
        { owner = "unit", name = "add_status", call = "ric_unit_add_status", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "value", name = "status", form = "integer", type = "uint16_t", kind = "status" },
            { role = "value", name = "beats", form = "integer", type = "uint16_t" },
        } },
        { owner = "unit", name = "remove_status", call = "ric_unit_remove_status", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "value", name = "status", form = "integer", type = "uint16_t", kind = "status" },
        } },
        { owner = "unit", name = "set_team", call = "ric_unit_set_team", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "value", name = "team", form = "integer", type = "uint16_t", kind = "team" },
        } },
        { owner = "unit", name = "place", call = "ric_unit_place", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "value", name = "square", form = "struct", type = "ric_square" },
        } },
        { owner = "unit", name = "turn", call = "ric_unit_turn", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "value", name = "facing", form = "enum", type = "int", enum = "ric_direction" },
        } },
        { owner = "unit", name = "interrupt", call = "ric_unit_interrupt", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
        } },
        { owner = "world", name = "use", call = "ric_world_use", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "value", name = "user", form = "unit", type = "uint16_t" },
            { role = "in", name = "order", form = "struct", type = "ric_order" },
        } },
        { owner = "world", name = "check_use", call = "ric_world_check_use", result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "value", name = "user", form = "unit", type = "uint16_t" },
            { role = "in", name = "order", form = "struct", type = "ric_order" },
        } },
        { owner = "world", name = "reseed", call = "ric_world_reseed", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "value", name = "seed", form = "wide", type = "uint64_t" },
        } },
        { owner = "world", name = "set_area", call = "ric_world_set_area", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "value", name = "area", form = "integer", type = "uint16_t", kind = "area" },
            { role = "value", name = "squares", form = "struct", type = "ric_rect" },
        } },
        { owner = "world", name = "set_counter", call = "ric_world_set_counter", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "value", name = "counter", form = "integer", type = "uint16_t", kind = "counter" },
            { role = "value", name = "value", form = "integer", type = "int32_t" },
        } },
        { owner = "world", name = "set_terrain", call = "ric_world_set_terrain", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "value", name = "square", form = "struct", type = "ric_square" },
            { role = "value", name = "terrain", form = "integer", type = "uint16_t", kind = "terrain" },
        } },
        { owner = "unit", name = "set_controlled", call = "ric_unit_set_controlled", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "value", name = "controlled", form = "bool", type = "bool" },
        } },
        { owner = "unit", name = "set_key", call = "ric_unit_set_key", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "value", name = "key", form = "wide", type = "uint64_t" },
        } },
        { owner = "unit", name = "set_speed", call = "ric_unit_set_speed", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "value", name = "speed", form = "integer", type = "uint16_t" },
        } },
        { owner = "unit", name = "set_attribute", call = "ric_unit_set_attribute", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "value", name = "attribute", form = "integer", type = "uint16_t", kind = "attribute" },
            { role = "value", name = "value", form = "integer", type = "int32_t" },
        } },
        { owner = "unit", name = "set_known", call = "ric_unit_set_known", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "value", name = "technique", form = "integer", type = "uint16_t", kind = "technique" },
            { role = "value", name = "known", form = "bool", type = "bool" },
        } },
        { owner = "world", name = "describe", call = "ric_world_describe", result = { name = "result", form = "struct", type = "ric_world_info" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
        } },
        { owner = "unit", name = "describe", call = "ric_unit_describe", result = { name = "result", form = "struct", type = "ric_unit_info" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
        } },
        { owner = "unit", name = "handle", call = "ric_unit_handle", result = { name = "result", form = "integer", type = "uint32_t" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
        } },
        { owner = "world", name = "find_handle", call = "ric_world_find_handle", result = { name = "result", form = "unit", type = "uint16_t" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "value", name = "handle", form = "integer", type = "uint32_t" },
        } },
        { owner = "world", name = "find_unit", call = "ric_world_find_unit", result = { name = "result", form = "unit", type = "uint16_t" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "value", name = "name", form = "integer", type = "uint16_t", kind = "unit_name" },
        } },
        { owner = "world", name = "find_key", call = "ric_world_find_key", result = { name = "result", form = "unit", type = "uint16_t" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "value", name = "key", form = "wide", type = "uint64_t" },
        } },
        { owner = "world", name = "unit_at", call = "ric_world_unit_at", result = { name = "result", form = "unit", type = "uint16_t" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "value", name = "square", form = "struct", type = "ric_square" },
        } },
        { owner = "world", name = "terrain", call = "ric_world_terrain", result = { name = "result", form = "integer", type = "uint16_t" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "value", name = "square", form = "struct", type = "ric_square" },
        } },
        { owner = "world", name = "counter", call = "ric_world_counter", result = { name = "result", form = "integer", type = "int32_t" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "value", name = "counter", form = "integer", type = "uint16_t", kind = "counter" },
        } },
        { owner = "world", name = "area", call = "ric_world_area", result = { name = "result", form = "bool", type = "bool" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "value", name = "area", form = "integer", type = "uint16_t", kind = "area" },
            { role = "out", name = "squares", form = "struct", type = "ric_rect" },
        } },
        { owner = "unit", name = "attribute", call = "ric_unit_attribute", result = { name = "result", form = "integer", type = "int32_t" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "value", name = "attribute", form = "integer", type = "uint16_t", kind = "attribute" },
        } },
        { owner = "unit", name = "attribute_bounds", call = "ric_unit_attribute_bounds", result = { name = "result", form = "struct", type = "ric_bounds" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "value", name = "attribute", form = "integer", type = "uint16_t", kind = "attribute" },
        } },
        { owner = "unit", name = "name", call = "ric_unit_name", result = { name = "result", form = "text", type = "char" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
        } },
        { owner = "unit", name = "glyph", call = "ric_unit_glyph", result = { name = "result", form = "text", type = "char" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
        } },
        { owner = "unit", name = "data", call = "ric_unit_data", result = { name = "result", form = "struct", type = "ric_datum" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "value", name = "key", form = "text", type = "char" },
        } },
        { owner = "pack", name = "glyph", call = "ric_glyph", result = { name = "result", form = "text", type = "char" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "kind", form = "enum", type = "int", enum = "ric_kind" },
            { role = "value", name = "id", form = "integer", type = "uint16_t" },
        } },
        { owner = "unit", name = "statuses", call = "ric_unit_statuses", result = { name = "result", form = "integer", type = "uint32_t" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "list", name = "statuses", form = "struct", type = "ric_status_info" },
            { role = "capacity", name = "capacity", form = "integer", type = "uint32_t" },
        } },
        { owner = "unit", name = "options", call = "ric_unit_options", result = { name = "result", form = "integer", type = "uint32_t" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "list", name = "options", form = "struct", type = "ric_option" },
            { role = "capacity", name = "capacity", form = "integer", type = "uint32_t" },
        } },
        { owner = "unit", name = "costs", call = "ric_unit_costs", result = { name = "result", form = "integer", type = "uint32_t" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "in", name = "order", form = "struct", type = "ric_order" },
            { role = "list", name = "costs", form = "struct", type = "ric_cost" },
            { role = "capacity", name = "capacity", form = "integer", type = "uint32_t" },
        } },
        { owner = "unit", name = "targets", call = "ric_unit_targets", result = { name = "result", form = "integer", type = "uint32_t" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "value", name = "technique", form = "integer", type = "uint16_t", kind = "technique" },
            { role = "list", name = "targets", form = "unit", type = "uint16_t" },
            { role = "capacity", name = "capacity", form = "integer", type = "uint32_t" },
        } },
        { owner = "unit", name = "destinations", call = "ric_unit_destinations", result = { name = "result", form = "integer", type = "uint32_t" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "value", name = "technique", form = "integer", type = "uint16_t", kind = "technique" },
            { role = "list", name = "squares", form = "struct", type = "ric_square" },
            { role = "capacity", name = "capacity", form = "integer", type = "uint32_t" },
        } },
        { owner = "unit", name = "route", call = "ric_unit_route", result = { name = "result", form = "integer", type = "uint32_t" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "in", name = "order", form = "struct", type = "ric_order" },
            { role = "list", name = "squares", form = "struct", type = "ric_square" },
            { role = "capacity", name = "capacity", form = "integer", type = "uint32_t" },
        } },
        { owner = "unit", name = "proximity", call = "ric_unit_proximity", result = { name = "result", form = "integer", type = "uint32_t" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "list", name = "others", form = "struct", type = "ric_proximity" },
            { role = "capacity", name = "capacity", form = "integer", type = "uint32_t" },
        } },
        { owner = "unit", name = "plan_blow", call = "ric_unit_plan_blow", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "value", name = "technique", form = "integer", type = "uint16_t", kind = "technique" },
            { role = "value", name = "target", form = "unit", type = "uint16_t" },
            { role = "out", name = "blow", form = "struct", type = "ric_blow" },
        } },
        { owner = "pack", name = "technique_describe", call = "ric_technique_describe", result = { name = "result", form = "struct", type = "ric_technique_info" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "technique", form = "integer", type = "uint16_t", kind = "technique" },
        } },
        { owner = "pack", name = "technique_costs", call = "ric_technique_costs", result = { name = "result", form = "integer", type = "uint32_t" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "technique", form = "integer", type = "uint16_t", kind = "technique" },
            { role = "list", name = "costs", form = "struct", type = "ric_cost" },
            { role = "capacity", name = "capacity", form = "integer", type = "uint32_t" },
        } },
        { owner = "pack", name = "armor_describe", call = "ric_armor_describe", result = { name = "result", form = "struct", type = "ric_armor_info" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "armor", form = "integer", type = "uint16_t", kind = "armor" },
        } },
        { owner = "pack", name = "weapon_describe", call = "ric_weapon_describe", result = { name = "result", form = "struct", type = "ric_weapon_info" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "weapon", form = "integer", type = "uint16_t", kind = "weapon" },
        } },
        { owner = "pack", name = "creature_describe", call = "ric_creature_describe", result = { name = "result", form = "struct", type = "ric_creature_info" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "creature", form = "integer", type = "uint16_t", kind = "creature" },
        } },
        { owner = "pack", name = "creature_attribute", call = "ric_creature_attribute", result = { name = "result", form = "integer", type = "int32_t" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "creature", form = "integer", type = "uint16_t", kind = "creature" },
            { role = "value", name = "attribute", form = "integer", type = "uint16_t", kind = "attribute" },
        } },
        { owner = "pack", name = "status_describe", call = "ric_status_describe", result = { name = "result", form = "struct", type = "ric_status_definition" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "status", form = "integer", type = "uint16_t", kind = "status" },
        } },
        { owner = "pack", name = "terrain_describe", call = "ric_terrain_describe", result = { name = "result", form = "struct", type = "ric_terrain_info" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "terrain", form = "integer", type = "uint16_t", kind = "terrain" },
        } },
        { owner = "pack", name = "definition_ids", call = "ric_definition_ids", result = { name = "result", form = "integer", type = "uint32_t" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "kind", form = "enum", type = "int", enum = "ric_kind" },
            { role = "value", name = "id", form = "integer", type = "uint16_t" },
            { role = "value", name = "listed", form = "enum", type = "int", enum = "ric_kind" },
            { role = "list", name = "ids", form = "integer", type = "uint16_t" },
            { role = "capacity", name = "capacity", form = "integer", type = "uint32_t" },
        } },
        { owner = "unit", name = "forecast_order", call = "ric_unit_forecast_order", throws = true, result = { name = "result", form = "enum", type = "int", enum = "ric_error" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
            { role = "in", name = "order", form = "struct", type = "ric_order" },
            { role = "value", name = "effort", form = "integer", type = "uint32_t" },
            { role = "out", name = "forecast", form = "struct", type = "ric_forecast" },
        } },
        { owner = "pack", name = "name_phrase", call = "ric_name_phrase", result = { name = "result", form = "struct", type = "ric_phrase" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "kind", form = "enum", type = "int", enum = "ric_kind" },
            { role = "value", name = "id", form = "integer", type = "uint16_t" },
        } },
        { owner = "pack", name = "part_phrase", call = "ric_part_phrase", result = { name = "result", form = "struct", type = "ric_phrase" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "body", form = "integer", type = "uint16_t", kind = "body" },
            { role = "value", name = "part", form = "integer", type = "uint16_t" },
        } },
        { owner = "pack", name = "reason_phrase", call = "ric_reason_phrase", result = { name = "result", form = "struct", type = "ric_phrase" }, arguments = {
            { role = "pack", name = "pack", form = "struct", type = "ric_pack" },
            { role = "value", name = "pairing", form = "integer", type = "uint16_t", kind = "pairing" },
        } },
        { owner = "unit", name = "phrase", call = "ric_unit_phrase", result = { name = "result", form = "struct", type = "ric_phrase" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
            { role = "unit", name = "unit", form = "unit", type = "uint16_t" },
        } },
        { owner = "world", name = "hash", call = "ric_world_hash", result = { name = "result", form = "wide", type = "uint64_t" }, arguments = {
            { role = "world", name = "world", form = "struct", type = "ric_world" },
        } },
    },
    functions = {
        "ric_version",
        "ric_error_text",
        "ric_rng_seed",
        "ric_rng_next",
        "ric_rng_below",
        "ric_pack_open",
        "ric_missing_feature",
        "ric_count",
        "ric_find",
        "ric_id_text",
        "ric_name",
        "ric_data",
        "ric_stable_id",
        "ric_find_stable",
        "ric_part_count",
        "ric_part",
        "ric_part_data",
        "ric_find_part",
        "ric_find_stable_part",
        "ric_default_stance",
        "ric_stance_body",
        "ric_stance_fits",
        "ric_part_set_add",
        "ric_part_set_has",
        "ric_pick_hit",
        "ric_pick_hit_from",
        "ric_hit_odds",
        "ric_prepare_sampler",
        "ric_sample",
        "ric_sample_from",
        "ric_fighter_size",
        "ric_fighter_init",
        "ric_wield",
        "ric_wear",
        "ric_wears",
        "ric_take_off",
        "ric_reach",
        "ric_as_defender",
        "ric_state_of_part",
        "ric_wound_of_part",
        "ric_set_wound",
        "ric_sever",
        "ric_regrow",
        "ric_set_health",
        "ric_check_technique",
        "ric_begin_technique",
        "ric_finish_technique",
        "ric_interrupt_technique",
        "ric_pairing_reason",
        "ric_change_angle",
        "ric_surface_struck",
        "ric_armor_cover",
        "ric_armor_protection",
        "ric_plan_blow",
        "ric_strike",
        "ric_exchange",
        "ric_preview_blow",
        "ric_preview_parts",
        "ric_distance",
        "ric_distance_squared",
        "ric_direction_to",
        "ric_turn",
        "ric_neighbor",
        "ric_arc_of",
        "ric_angle_of",
        "ric_line_start",
        "ric_line_next",
        "ric_line_approach",
        "ric_grid_is_free",
        "ric_grid_nearest_free",
        "ric_grid_can_step",
        "ric_grid_cost",
        "ric_grid_can_see",
        "ric_grid_route",
        "ric_grid_can_advance",
        "ric_grid_flee",
        "ric_grid_reachable",
        "ric_world_size",
        "ric_world_init",
        "ric_event_text",
        "ric_world_step",
        "ric_world_turn",
        "ric_unit_check",
        "ric_unit_order",
        "ric_unit_is_awaited",
        "ric_world_add_unit",
        "ric_world_remove_unit",
        "ric_unit_set_state",
        "ric_unit_add_status",
        "ric_unit_remove_status",
        "ric_unit_set_team",
        "ric_unit_place",
        "ric_unit_turn",
        "ric_unit_interrupt",
        "ric_world_use",
        "ric_world_check_use",
        "ric_world_reseed",
        "ric_world_set_area",
        "ric_world_set_counter",
        "ric_world_set_terrain",
        "ric_unit_set_controlled",
        "ric_unit_set_key",
        "ric_unit_set_speed",
        "ric_unit_set_attribute",
        "ric_unit_set_known",
        "ric_unit_fighter",
        "ric_world_snapshot",
        "ric_world_restore",
        "ric_world_describe",
        "ric_unit_describe",
        "ric_unit_read_fighter",
        "ric_unit_handle",
        "ric_world_find_handle",
        "ric_world_find_unit",
        "ric_world_find_key",
        "ric_world_unit_at",
        "ric_world_terrain",
        "ric_world_counter",
        "ric_world_area",
        "ric_unit_attribute",
        "ric_unit_attribute_bounds",
        "ric_unit_name",
        "ric_unit_glyph",
        "ric_unit_data",
        "ric_glyph",
        "ric_unit_statuses",
        "ric_unit_options",
        "ric_unit_costs",
        "ric_unit_targets",
        "ric_unit_destinations",
        "ric_unit_route",
        "ric_unit_proximity",
        "ric_unit_plan_blow",
        "ric_technique_describe",
        "ric_technique_costs",
        "ric_armor_describe",
        "ric_weapon_describe",
        "ric_creature_describe",
        "ric_creature_attribute",
        "ric_status_describe",
        "ric_terrain_describe",
        "ric_definition_ids",
        "ric_unit_forecast_order",
        "ric_name_phrase",
        "ric_part_phrase",
        "ric_reason_phrase",
        "ric_unit_phrase",
        "ric_event_phrase",
        "ric_world_save",
        "ric_fighter_save",
        "ric_world_hash",
        "ric_world_load",
        "ric_fighter_load",
    },
}
