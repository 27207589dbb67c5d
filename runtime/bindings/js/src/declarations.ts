// Written by tools/bindings/generate.py from the runtime's public headers. Do not edit.

import type { IdInput, Layout, Method, UnitInput, WideInput } from "./shapes.js";

/** Why a call did nothing. Unless it says otherwise, a call that fails leaves its arguments as they were. */
export type ErrorCode =
    | "ok"
    | "bad_id"
    | "bad_argument"
    | "wrong_body"
    | "no_room"
    | "down"
    | "needs_part"
    | "cannot_hold"
    | "forbidden"
    | "tired"
    | "bad_unit"
    | "bad_square"
    | "busy"
    | "ended"
    | "queue_full"
    | "too_many_statuses"
    | "endless_chain"
    | "offstage"
    | "cannot_act"
    | "not_known"
    | "requirement"
    | "prevented"
    | "no_target"
    | "wrong_target"
    | "out_of_range"
    | "out_of_sight"
    | "cannot_move"
    | "no_zone"
    | "zone_full"
    | "bad_save"
    | "newer_save"
    | "missing_id"
    | "bad_snapshot"
    | "missing_feature"
    | "misaligned"
    | "cannot_pay"
    | "cooling"
    | "wrong_terrain"
    | "bad_pack"
    | "pack_format";

/** Where an attacker stands, as the defender sees it. Inside is toward its weapon arm. */
export type Angle =
    /** the game has no facing: every part is equally in reach */
    | "none"
    | "frontal"
    | "inside"
    | "outside"
    | "inside_flank"
    | "outside_flank"
    | "rear";

/** How far around the defender an attacker stands, which scales accuracy and damage. */
export type Arc =
    | "none"
    | "front"
    | "flank"
    | "deep_flank"
    | "backstab";

export type Kind =
    | "none"
    | "body"
    | "stance"
    | "grip"
    | "technique"
    | "damage_type"
    | "weapon"
    | "armor"
    | "pairing"
    | "part_tag"
    | "state"
    | "status"
    | "terrain"
    | "behavior"
    | "creature"
    | "formation"
    | "scene"
    | "trigger"
    | "outcome"
    | "area"
    | "unit_name"
    | "counter"
    | "team"
    | "tag"
    | "attribute"
    | "signal"
    | "count";

export type Side =
    | "none"
    | "left"
    | "right";

export type Limb =
    | "none"
    | "arm"
    | "hand"
    | "leg";

/** How a blow ends. */
export type End =
    /** the call failed */
    | "none"
    /** it landed on a part */
    | "hit"
    /** the guard stopped it */
    | "blocked"
    /** no part was in its reach */
    | "no_target"
    /** it failed its roll to hit, which only an exchange makes */
    | "missed";

export type Height =
    | "low"
    | "mid"
    | "high";

export type PartState =
    /** In working order, though it may be wounded. */
    | "sound"
    /** Wounded to its capacity, or further down a limb than a part that is. */
    | "disabled"
    /** Severed, or attached to a part that was. */
    | "missing";

export type Surface =
    | "front"
    | "sides"
    | "back";

export type Cover =
    /** Bypassed: the piece is not on that part, or is a shield with no hand to hold it. */
    | "elsewhere"
    /** Bypassed: it is on the part, but not on that surface. */
    | "open"
    /** In the way of the blow. */
    | "met";

export type Harm =
    | "none"
    | "wounded"
    /** By this blow. More damage to a part that was at its capacity only wounds it. */
    | "disabled"
    | "severed";

export type Direction =
    | "none"
    | "north"
    | "northeast"
    | "east"
    | "southeast"
    | "south"
    | "southwest"
    | "west"
    | "northwest";

export type EventType =
    | "none"
    /** unit, of creature `id`, appears in state `amount`; `other` summoned it */
    | "spawn"
    /** unit leaves the stage, from `at` */
    | "remove"
    /** unit starts technique `id` on `other`; it takes `amount` beats */
    | "begin"
    /** unit's technique `id` resolves, on `other`; its effects follow */
    | "technique"
    /** unit's technique `id` comes to nothing, for `reason` */
    | "fail"
    /** unit's technique `id` is cut short */
    | "interrupt"
    /** unit's order for technique `id` is dropped, for `reason` */
    | "refuse"
    /** unit takes one step, `from` a square to `at` */
    | "move"
    /** unit skips `from` a square to `at`; a swap is two of these */
    | "teleport"
    /** unit takes a new `facing` */
    | "turn"
    /** unit strikes `other` with technique `id`: arc, angle, result */
    | "strike"
    /** unit enters state `id`, by the doing of `other` */
    | "state"
    /** unit gains or renews status `id` for `amount` beats; 0 is ever */
    | "status"
    /** unit loses status `id` */
    | "status_end"
    /** an effect changes unit's health by `amount` */
    | "health"
    /** an effect takes `amount` off unit's wounds, in all */
    | "heal"
    /** an effect changes what unit has to spend by `amount` */
    | "fatigue"
    /** unit's attribute `id` is now `amount` */
    | "attribute"
    /** unit joins team `id` */
    | "team"
    /** the square `at` becomes terrain `id` */
    | "terrain"
    /** counter `id` is now `amount` */
    | "counter"
    /** `text`, from unit if there is one */
    | "say"
    /** signal `id` for the game, with `amount`, unit and `other` */
    | "signal"
    /** trigger `id` fires, raised by unit */
    | "trigger"
    /** outcome `id` ends the scene; `amount` is its ric_verdict */
    | "outcome"
    /** the scene is over, and scene `id` comes next */
    | "next_scene"
    /** unit has `stacks` of status `id` left */
    | "stacks"
    /** unit takes up weapon `id` */
    | "wield"
    /** unit loses weapon `id`, by the doing of `other` */
    | "disarm"
    /** unit puts on armor `id` */
    | "wear"
    /** unit's armor `id` comes off, by the doing of `other` */
    | "take_off"
    /** unit's armor `id` is used up, and is off */
    | "break"
    /** an effect puts unit in stance `id` */
    | "stance"
    /** an effect hurts a part of unit, as `result` says; `other` did it */
    | "wound"
    /** unit is now of creature `id`, and was of `amount` */
    | "become"
    /** `amount` of creature `id`, whom unit summoned, cannot come */
    | "no_room"
    /** in a scene with turns, unit's begins */
    | "unit_turn"
    /** likewise team `id`'s */
    | "team_turn";

/** An outcome's `result`. */
export type Verdict =
    | "none"
    | "victory"
    | "defeat"
    | "draw";

export type StepStatus =
    /** the start, or a beat, is complete */
    | "beat"
    /** the game's requests are carried out, and no time has passed */
    | "settled"
    /** `unit` is the game's to control, and the beat waits for its order */
    | "order"
    /** the events filled their buffer: step again for the rest */
    | "more"
    /** the scene is over; further steps return this again, with no events */
    | "ended"
    /** content has run away, and the world has stopped for good; likewise */
    | "failed"
    /** only in a scene with turns: that of `unit`, or else of all `team`, begins */
    | "turn";

export type Turns =
    /** there are none: all decide, and then all resolve */
    | "together"
    | "units"
    | "teams";

/** What a technique needs from an order. */
export type Aim =
    | "nothing"
    /** a target that fits */
    | "unit"
    /** a target, an area or a square */
    | "anywhere";

/** The xoshiro128++ generator of Blackman and Vigna. It is plain data: copy it to replay, and store it to save. */
export interface Rng {
    state: number[];
}

/** Only the fingerprint is public. Generated files fill in the rest, whose meaning may change in any version. */
export interface PackFields {
    /** changes with the content, but not with its comments or layout */
    fingerprint: bigint;
    counts: number[];
}

/** Only the fingerprint is public. Generated files fill in the rest, whose meaning may change in any version. */
export interface PackFieldsInput {
    /** changes with the content, but not with its comments or layout */
    fingerprint?: WideInput;
    counts?: number[];
}

/** One entry of a `data` map. `number` is in millionths: 1.5 is 1500000, and `true` is RIC_ONE. */
export interface Datum {
    found: boolean;
    isNumber: boolean;
    number: number;
    /** "" for a number written without quotes */
    text: string;
}

export interface PartInfo {
    /** "left_finger_2"; "" if the body has no such part */
    idText: string;
    /** the part's `name`, which its copies share, or else its id */
    name: string;
    /** XXH64, seed 0, of "parts/humanoid/left_finger_2" */
    stableId: bigint;
    /** a RIC_KIND_PART_TAG: "finger" */
    tag: number;
    /** 0 for the root */
    parent: number;
    side: Side;
    limb: Limb;
    vital: boolean;
    /** the wound that disables it; 0 if none does */
    capacity: number;
}

export interface Attack {
    /** gives the height aimed at, and any called shot */
    technique: number;
    angle: Angle;
}

export interface AttackInput {
    /** gives the height aimed at, and any called shot */
    technique?: IdInput;
    angle?: Angle;
}

export interface Defender {
    /** 0 for the body's default */
    stance: number;
    /** 0 for the stance's own; give one of the two */
    body: number;
    /** what the defender is performing: its guard, arms and footwork count */
    technique: number;
    /** a technique whose footwork is used instead */
    footwork: number;
    grip: number;
    leftHanded: boolean;
}

export interface DefenderInput {
    /** 0 for the body's default */
    stance?: IdInput;
    /** 0 for the stance's own; give one of the two */
    body?: IdInput;
    /** what the defender is performing: its guard, arms and footwork count */
    technique?: IdInput;
    /** a technique whose footwork is used instead */
    footwork?: IdInput;
    grip?: IdInput;
    leftHanded?: boolean;
}

export interface Hit {
    /** 0 unless `end` is RIC_END_HIT */
    part: number;
    /** a ric_end */
    end: End;
    /** a ric_error */
    error: ErrorCode;
}

export interface HitInput {
    /** 0 unless `end` is RIC_END_HIT */
    part?: number;
    /** a ric_end */
    end?: End;
    /** a ric_error */
    error?: ErrorCode;
}

export interface Odds {
    error: ErrorCode;
    /** if not, every chance is 0 */
    hasTarget: boolean;
    blocked: number;
    /** of a blow that lands, by ric_height */
    heights: number[];
}

/**
 * A sampler makes many draws from one context, each in constant time, and repays its preparation after a few dozen.
 * Its draws have the odds of ric_pick_hit, though one roll need not give the same part in both.
 *
 *     ric_sampler_slot slots[GAME_MAX_PARTS + 1];
 *     ric_sampler sampler;
 *     ric_prepare_sampler(&game_pack, &slash, &knight, slots, GAME_MAX_PARTS + 1, &sampler);
 *     ric_hit hit = ric_sample(&sampler, &rng);
 *
 * The fields of both structs are private.
 */
export interface SamplerSlot {
    threshold: number;
    hits: Hit[];
}

/**
 * A sampler makes many draws from one context, each in constant time, and repays its preparation after a few dozen.
 * Its draws have the odds of ric_pick_hit, though one roll need not give the same part in both.
 *
 *     ric_sampler_slot slots[GAME_MAX_PARTS + 1];
 *     ric_sampler sampler;
 *     ric_prepare_sampler(&game_pack, &slash, &knight, slots, GAME_MAX_PARTS + 1, &sampler);
 *     ric_hit hit = ric_sample(&sampler, &rng);
 *
 * The fields of both structs are private.
 */
export interface SamplerSlotInput {
    threshold?: number;
    hits?: HitInput[];
}

export interface Sampler {
    count: number;
}

export interface SamplerInput {
    count?: number;
}

export interface Worn {
    armor: number;
    /** Added to the piece's protection against every type of damage: +2 mail, or -1 for rust. */
    bonus: number;
    /** How much of its durability it has used up, if it has any. The game may lower it, to mend it. */
    spent: number;
}

export interface WornInput {
    armor?: IdInput;
    /** Added to the piece's protection against every type of damage: +2 mail, or -1 for rust. */
    bonus?: number;
    /** How much of its durability it has used up, if it has any. The game may lower it, to mend it. */
    spent?: number;
}

/**
 * The head of a fighter's memory; the state of each part follows it. The whole is plain data with no pointers, so
 * memcpy moves it. Assigning a bare ric_fighter would leave the wounds behind.
 */
export interface Fighter {
    /**
     * The game may set these at any time.
     * 0 for a fighter with no health, who falls only by losing a vital part.
     */
    maxHealth: number;
    /** 0 for a fighter who never tires. */
    maxFatigue: number;
    /** What is left to spend, 0..max_fatigue. */
    fatigue: number;
    /** One that fits the body, or 0 with no body. */
    stance: number;
    /** ric_wield sets the weapon's own. Change it to hold a sword by the blade. */
    grip: number;
    leftHanded: boolean;
    /**
     * These are for reading. The functions below keep them consistent.
     * Out of health, or without a vital part.
     */
    down: boolean;
    /** Between beginning a technique and finishing or interrupting it. */
    performing: boolean;
    armorCount: number;
    health: number;
    body: number;
    weapon: number;
    /** The one being performed, or the guard that still holds. */
    technique: number;
    /** The technique whose footwork holds. */
    footwork: number;
    /** The stance to go back to, while performing. */
    priorStance: number;
    partCount: number;
    /** What is left of its speed on the legs it can use; RIC_ONE when sound. */
    pace: number;
    /** From the outside in. */
    armor: Worn[];
}

/**
 * The head of a fighter's memory; the state of each part follows it. The whole is plain data with no pointers, so
 * memcpy moves it. Assigning a bare ric_fighter would leave the wounds behind.
 */
export interface FighterInput {
    /**
     * The game may set these at any time.
     * 0 for a fighter with no health, who falls only by losing a vital part.
     */
    maxHealth?: number;
    /** 0 for a fighter who never tires. */
    maxFatigue?: number;
    /** What is left to spend, 0..max_fatigue. */
    fatigue?: number;
    /** One that fits the body, or 0 with no body. */
    stance?: IdInput;
    /** ric_wield sets the weapon's own. Change it to hold a sword by the blade. */
    grip?: IdInput;
    leftHanded?: boolean;
    /**
     * These are for reading. The functions below keep them consistent.
     * Out of health, or without a vital part.
     */
    down?: boolean;
    /** Between beginning a technique and finishing or interrupting it. */
    performing?: boolean;
    armorCount?: number;
    health?: number;
    body?: IdInput;
    weapon?: IdInput;
    /** The one being performed, or the guard that still holds. */
    technique?: IdInput;
    /** The technique whose footwork holds. */
    footwork?: IdInput;
    /** The stance to go back to, while performing. */
    priorStance?: number;
    partCount?: number;
    /** What is left of its speed on the legs it can use; RIC_ONE when sound. */
    pace?: number;
    /** From the outside in. */
    armor?: WornInput[];
}

/** What performing a technique would cost and gain. */
export interface Terms {
    /** Its own cost, plus moving the guard, plus pairings. */
    fatigue: number;
    /** The beats that pairings add before the fighter's next technique. */
    recovery: number;
    /** What pairings do to its blows. */
    accuracy: number;
    damage: number;
    /** The pairing that forbids it, or else the first that applies, or 0. */
    pairing: number;
}

/**
 * Everything that the attacker brings. ric_plan_blow fills it in, and the game may then change any field. A trap or a
 * falling rock can write one from nothing, and must then set `accuracy` and `scale`.
 */
export interface Blow {
    attack: Attack;
    /** The chance not to miss. Anything from RIC_ONE up never misses. */
    accuracy: number;
    /** The chance to strike the back of the part. */
    hook: number;
    /** Multiplies the roll. The product is rounded once, to nearest. */
    scale: number;
    /** With 0, nothing is severed and only a piece's bonus protects. */
    damageType: number;
    /** The roll is even over min..max. For a roll of your own, set both to it. */
    minDamage: number;
    maxDamage: number;
    /** The game's own, taken off after the armor's. */
    protection: number;
    /** Points of the armor's protection that it ignores, from the outside in. */
    piercing: number;
    /** Millionths of a point that are added to the scaled roll, before it is rounded. May be negative. */
    bonus: number;
    /** The share of each ric_height that cover hides. It counts as blocked. */
    hidden: number[];
}

/**
 * Everything that the attacker brings. ric_plan_blow fills it in, and the game may then change any field. A trap or a
 * falling rock can write one from nothing, and must then set `accuracy` and `scale`.
 */
export interface BlowInput {
    attack?: AttackInput;
    /** The chance not to miss. Anything from RIC_ONE up never misses. */
    accuracy?: number;
    /** The chance to strike the back of the part. */
    hook?: number;
    /** Multiplies the roll. The product is rounded once, to nearest. */
    scale?: number;
    /** With 0, nothing is severed and only a piece's bonus protects. */
    damageType?: IdInput;
    /** The roll is even over min..max. For a roll of your own, set both to it. */
    minDamage?: number;
    maxDamage?: number;
    /** The game's own, taken off after the armor's. */
    protection?: number;
    /** Points of the armor's protection that it ignores, from the outside in. */
    piercing?: number;
    /** Millionths of a point that are added to the scaled roll, before it is rounded. May be negative. */
    bonus?: number;
    /** The share of each ric_height that cover hides. It counts as blocked. */
    hidden?: number[];
}

export interface ArmorLayer {
    armor: number;
    /** A ric_cover. */
    cover: Cover;
    /** This blow used up its durability, and it is off. */
    broke: boolean;
    absorbed: number;
}

export interface ArmorLayerInput {
    armor?: IdInput;
    /** A ric_cover. */
    cover?: Cover;
    /** This blow used up its durability, and it is off. */
    broke?: boolean;
    absorbed?: number;
}

/** The story of one blow. Unless it ends in a hit, all but `end` and `covered` is zero. */
export interface Result {
    /** A ric_end. */
    end: End;
    /** A ric_surface. */
    surface: Surface;
    /** A ric_harm: what became of the part. */
    harm: Harm;
    /** A ric_harm. */
    organHarm: Harm;
    hooked: boolean;
    /** This blow put the defender down. */
    felled: boolean;
    layerCount: number;
    /** It was blocked by cover, and not by a guard. */
    covered: boolean;
    /** 0 on a defender with no body. */
    part: number;
    /** The organ that the damage passed on to, or 0. */
    organ: number;
    /** The damage before armor. */
    force: number;
    /** What got through. */
    damage: number;
    /** Every piece worn, from the outside in. Only layer_count are written. */
    layers: ArmorLayer[];
}

/** The story of one blow. Unless it ends in a hit, all but `end` and `covered` is zero. */
export interface ResultInput {
    /** A ric_end. */
    end?: End;
    /** A ric_surface. */
    surface?: Surface;
    /** A ric_harm: what became of the part. */
    harm?: Harm;
    /** A ric_harm. */
    organHarm?: Harm;
    hooked?: boolean;
    /** This blow put the defender down. */
    felled?: boolean;
    layerCount?: number;
    /** It was blocked by cover, and not by a guard. */
    covered?: boolean;
    /** 0 on a defender with no body. */
    part?: number;
    /** The organ that the damage passed on to, or 0. */
    organ?: number;
    /** The damage before armor. */
    force?: number;
    /** What got through. */
    damage?: number;
    /** Every piece worn, from the outside in. Only layer_count are written. */
    layers?: ArmorLayerInput[];
}

/** What ric_strike would do. The first four chances total RIC_CERTAIN. */
export interface Preview {
    missed: number;
    blocked: number;
    noTarget: number;
    hit: number;
    /** That a blow meets no armor, given that it lands. */
    gap: number;
    /** That the blow lands and some damage gets through. */
    wounds: number;
    /** That it disables or severs the part it lands on. */
    disables: number;
    /** The mean of what gets through, in millionths of a point, with a miss counted as 0. */
    damage: number;
}

/** Two squares that are compared may be at most 32,767 apart on each axis. */
export interface Square {
    x: number;
    y: number;
}

/** Two squares that are compared may be at most 32,767 apart on each axis. */
export interface SquareInput {
    x?: number;
    y?: number;
}

/** A rectangle of squares, with both corners included. `from` is the northwest one. */
export interface Rect {
    from: Square;
    to: Square;
}

/** A rectangle of squares, with both corners included. `from` is the northwest one. */
export interface RectInput {
    from?: SquareInput;
    to?: SquareInput;
}

/**
 * A walk along the line between two centers, through each square whose interior it crosses. Sight follows this line.
 *
 *     for (ric_line_start(&line, archer, orc); ric_line_next(&line);) { ... line.at ... }
 */
export interface Line {
    at: Square;
    /** The square before `at`. Where the line passes through a corner, the two are diagonal. */
    before: Square;
    end: Square;
}

/**
 * A mover's view of the game's map: one byte for each square, row by row from the north. The game says which bits
 * matter, so the rest are its own, and a ghost or a bird can view the same bytes through other masks. Sides are at most
 * 32,767, and everything off the map is solid. The members after `taken` may be left at zero.
 */
export interface Grid {
    width: number;
    height: number;
    /** Any of these bits stops movement. */
    solid: number;
    /** Any of these bits means that a unit stands there, which stops movement only. */
    taken: number;
    /** Any of these bits stops sight. 0 means the same as `solid`. */
    opaque: number;
    /** The mover fills so many squares each way, and is at the northwest one. 0 means 1. */
    size: number;
}

/**
 * A mover's view of the game's map: one byte for each square, row by row from the north. The game says which bits
 * matter, so the rest are its own, and a ghost or a bird can view the same bytes through other masks. Sides are at most
 * 32,767, and everything off the map is solid. The members after `taken` may be left at zero.
 */
export interface GridInput {
    width?: number;
    height?: number;
    /** Any of these bits stops movement. */
    solid?: number;
    /** Any of these bits means that a unit stands there, which stops movement only. */
    taken?: number;
    /** Any of these bits stops sight. 0 means the same as `solid`. */
    opaque?: number;
    /** The mover fills so many squares each way, and is at the northwest one. 0 means 1. */
    size?: number;
}

/** Where a route leads. A single square is an area whose corners are equal. */
export interface Goal {
    area: Rect;
    /** 0 enters the area. Otherwise the route leads beside it, and ends once it is this near. */
    within: number;
    /** Near is not enough: the route goes on until the goal's nearest square is in sight too. */
    inSight: boolean;
}

/** Where a route leads. A single square is an area whose corners are equal. */
export interface GoalInput {
    area?: RectInput;
    /** 0 enters the area. Otherwise the route leads beside it, and ends once it is this near. */
    within?: number;
    /** Near is not enough: the route goes on until the goal's nearest square is in sight too. */
    inSight?: boolean;
}

/** What a mover flees from. */
export interface Threats {
    count: number;
    /** How many steps the mover thinks ahead; never fewer than it takes. 12 gets out of a room. */
    lookahead: number;
}

/** What a mover flees from. */
export interface ThreatsInput {
    count?: number;
    /** How many steps the mover thinks ahead; never fewer than it takes. 12 gets out of a room. */
    lookahead?: number;
}

/** A field left at zero takes its default. */
export interface WorldDesc {
    /** 0 for an empty stage with no triggers and no outcomes */
    scene: number;
    seed: bigint;
    /** The game's own map, instead of the scene's. It is copied. With neither, the map is 51 by 51 and open. */
    width: number;
    height: number;
    rosterCount: number;
    /** by default, the scene's */
    formation: number;
    /** room for units that the game adds later */
    extraUnits: number;
    /** on one unit at once; by default all of the pack's, up to 32 */
    maxStatuses: number;
    /** triggers and uses that wait their turn, and as many timers; by default, what the content can need */
    maxQueued: number;
    /** a step returns early at so many, or a few dozen more; 64 by default */
    maxEvents: number;
}

/** A field left at zero takes its default. */
export interface WorldDescInput {
    /** 0 for an empty stage with no triggers and no outcomes */
    scene?: IdInput;
    seed?: WideInput;
    /** The game's own map, instead of the scene's. It is copied. With neither, the map is 51 by 51 and open. */
    width?: number;
    height?: number;
    rosterCount?: number;
    /** by default, the scene's */
    formation?: IdInput;
    /** room for units that the game adds later */
    extraUnits?: number;
    /** on one unit at once; by default all of the pack's, up to 32 */
    maxStatuses?: number;
    /** triggers and uses that wait their turn, and as many timers; by default, what the content can need */
    maxQueued?: number;
    /** a step returns early at so many, or a few dozen more; 64 by default */
    maxEvents?: number;
}

/**
 * Fields that a type does not name are zero, except that an event with a unit has `at` and `facing` as they then are.
 * A unit's statuses follow its spawn as events of their own, so the first map and the events are a replay.
 */
export interface Event {
    /** 0 for the start */
    beat: number;
    /** a ric_event_type */
    type: EventType;
    /** a ric_direction */
    facing: Direction;
    /** a ric_error */
    reason: ErrorCode;
    /** a ric_arc */
    arc: Arc;
    /** a ric_angle */
    angle: Angle;
    unit: number;
    other: number;
    id: number;
    at: Square;
    from: Square;
    amount: number;
    /** for ric_event_text */
    text: number;
    /** of a status, as it is gained or renewed */
    stacks: number;
    /** of the unit that a strike or a wound hurts, which `result` names parts of */
    body: number;
    /** of a strike or a wound */
    result: Result;
    /** The rest of an order's aim, in `begin`, `technique`, `fail` and `refuse`. */
    area: number;
    square: Square;
    atSquare: boolean;
}

/**
 * Fields that a type does not name are zero, except that an event with a unit has `at` and `facing` as they then are.
 * A unit's statuses follow its spawn as events of their own, so the first map and the events are a replay.
 */
export interface EventInput {
    /** 0 for the start */
    beat?: number;
    /** a ric_event_type */
    type?: EventType;
    /** a ric_direction */
    facing?: Direction;
    /** a ric_error */
    reason?: ErrorCode;
    /** a ric_arc */
    arc?: Arc;
    /** a ric_angle */
    angle?: Angle;
    unit?: UnitInput;
    other?: UnitInput;
    id?: IdInput;
    at?: SquareInput;
    from?: SquareInput;
    amount?: number;
    /** for ric_event_text */
    text?: number;
    /** of a status, as it is gained or renewed */
    stacks?: number;
    /** of the unit that a strike or a wound hurts, which `result` names parts of */
    body?: IdInput;
    /** of a strike or a wound */
    result?: ResultInput;
    /** The rest of an order's aim, in `begin`, `technique`, `fail` and `refuse`. */
    area?: IdInput;
    square?: SquareInput;
    atSquare?: boolean;
}

export interface StepFields {
    status: StepStatus;
    beat: number;
    eventCount: number;
    /** with RIC_STEP_ORDER, and RIC_STEP_TURN */
    unit: number;
    /** With RIC_STEP_ENDED; any may be 0. */
    outcome: number;
    verdict: Verdict;
    nextScene: number;
    /**
     * With RIC_STEP_FAILED: RIC_ERROR_ENDLESS_CHAIN, RIC_ERROR_QUEUE_FULL or RIC_ERROR_TOO_MANY_STATUSES, and the
     * trigger or else the technique at fault.
     */
    error: ErrorCode;
    trigger: number;
    technique: number;
    /** in a scene with turns, with RIC_STEP_TURN and RIC_STEP_ORDER */
    team: number;
}

/**
 * In a scene with turns, a step also returns as each begins. A controlled unit is asked for an order for each of its
 * actions, and an order with no technique ends its turn. In a team's turn the game may answer with an order for any of
 * the team that has actions left, and that one goes next.
 */
export interface TurnInfo {
    turns: Turns;
    /** whose turn it is, if units take turns; 0 between rounds */
    unit: number;
    /** likewise the team */
    team: number;
}

/**
 * A technique and what it is aimed at: a target, an area or a square. With none of them, a technique that says whom it
 * targets takes the nearest who fits, and picks again if that one no longer does when it resolves. A target that the
 * order names is never exchanged for another. For a technique that is aimed at units, a bare square or area names
 * whoever stands there.
 */
export interface Order {
    /** 0 waits for a beat */
    technique: number;
    target: number;
    area: number;
    square: Square;
    /** whether `square` is meant */
    atSquare: boolean;
    /** a ric_direction, for the technique's `turn: toward` to take instead */
    facing: Direction;
}

/**
 * A technique and what it is aimed at: a target, an area or a square. With none of them, a technique that says whom it
 * targets takes the nearest who fits, and picks again if that one no longer does when it resolves. A target that the
 * order names is never exchanged for another. For a technique that is aimed at units, a bare square or area names
 * whoever stands there.
 */
export interface OrderInput {
    /** 0 waits for a beat */
    technique?: IdInput;
    target?: UnitInput;
    area?: IdInput;
    square?: SquareInput;
    /** whether `square` is meant */
    atSquare?: boolean;
    /** a ric_direction, for the technique's `turn: toward` to take instead */
    facing?: Direction;
}

export interface UnitDesc {
    creature: number;
    /** if it is not free, the nearest square that is */
    at: Square;
    /** a ric_direction; by default, toward the center of its enemies */
    facing: Direction;
    /** by the game, rather than by its behavior */
    controlled: boolean;
    /** the game's own, which the world only keeps */
    key: bigint;
    /** a unit name that no other unit here has, so that content can speak of it */
    name: number;
    /** these three are the creature's by default */
    team: number;
    state: number;
    behavior: number;
    /**
     * A unit of the last scene's world, to take over from as the scene's own units do; that includes its key, its state
     * and who controls it. One that did not survive is refused with RIC_ERROR_OFFSTAGE.
     */
    forerunner: number;
}

export interface UnitDescInput {
    creature?: IdInput;
    /** if it is not free, the nearest square that is */
    at?: SquareInput;
    /** a ric_direction; by default, toward the center of its enemies */
    facing?: Direction;
    /** by the game, rather than by its behavior */
    controlled?: boolean;
    /** the game's own, which the world only keeps */
    key?: WideInput;
    /** a unit name that no other unit here has, so that content can speak of it */
    name?: IdInput;
    /** these three are the creature's by default */
    team?: IdInput;
    state?: IdInput;
    behavior?: IdInput;
    /**
     * A unit of the last scene's world, to take over from as the scene's own units do; that includes its key, its state
     * and who controls it. One that did not survive is refused with RIC_ERROR_OFFSTAGE.
     */
    forerunner?: UnitInput;
}

export interface WorldInfo {
    scene: number;
    beat: number;
    /** every unit is in 1..last_unit */
    lastUnit: number;
    /** for the questions of grid.h; it points into the world */
    grid: Grid;
}

export interface UnitInfo {
    /** 0 if there is no such unit */
    creature: number;
    name: number;
    team: number;
    /** the first of its allied teams: units are enemies if theirs differ */
    alliance: number;
    state: number;
    key: bigint;
    at: Square;
    /** a ric_direction */
    facing: Direction;
    onStage: boolean;
    canAct: boolean;
    controlled: boolean;
    /** its team is no one's enemy or ally */
    neutral: boolean;
    summoned: boolean;
    /** before modifiers */
    speed: number;
    /** that it is winding up, or 0 */
    technique: number;
    /** of that technique */
    target: number;
    /** until it is idle */
    busyBeats: number;
    /** it fills so many squares each way, and `at` is the northwest one */
    size: number;
    /** that it has left in this round of turns */
    actions: number;
    /** in that round, by speed, from 1; or 0 */
    place: number;
}

export interface Bounds {
    least: number;
    most: number;
}

export interface StatusInfo {
    status: number;
    permanent: boolean;
    /** further ones that it lasts through */
    beats: number;
    stacks: number;
}

export interface Option {
    technique: number;
    aim: Aim;
    /** why it cannot be used now; with RIC_AIM_ANYWHERE, the aim may yet be refused */
    refusal: ErrorCode;
    beats: number;
    fatigue: number;
    /** so ric_unit_plan_blow has something to say of it */
    strikes: boolean;
    /** the beats until its cooldown is over */
    cooling: number;
}

export interface Cost {
    attribute: number;
    /** it is a formula */
    varies: boolean;
    amount: number;
}

export interface Proximity {
    unit: number;
    enemy: boolean;
    inSight: boolean;
    distance: number;
    /** of the asking unit, in which this one stands */
    arc: Arc;
    /** this one's arc, in which the asking unit stands */
    exposes: Arc;
}

export interface TechniqueInfo {
    beats: number;
    fatigue: number;
    /** 0 if it is a formula */
    cooldown: number;
    cooldownVaries: boolean;
    range: number;
    aim: Aim;
    needsSight: boolean;
    /** it acts on everyone who fits */
    takesAll: boolean;
    /** its user */
    moves: boolean;
    strikes: boolean;
    guards: boolean;
    /** Of its attack. */
    accuracy: number;
    damage: number;
    /** 0 for the one in hand */
    weapon: number;
    /** 0 for the weapon's */
    damageType: number;
}

/** ric_armor_protection gives what it stops, and a fighter's ric_worn how much of its durability is spent. */
export interface ArmorInfo {
    layer: number;
    /** 0 if it never breaks */
    durability: number;
    held: boolean;
}

export interface WeaponInfo {
    damageType: number;
    grip: number;
    minDamage: number;
    maxDamage: number;
    reach: number;
    hooked: boolean;
}

export interface CreatureInfo {
    team: number;
    state: number;
    behavior: number;
    body: number;
    /** 0 for the body's default */
    stance: number;
    weapon: number;
    health: number;
    fatigue: number;
    rest: number;
    speed: number;
    size: number;
    actions: number;
    leftHanded: boolean;
}

export interface StatusDefinition {
    /** 0 is permanent */
    beats: number;
    /** the most that it can have */
    stacks: number;
    canAct: boolean;
    untilStrike: boolean;
    untilStruck: boolean;
    /** that it imposes, or 0 */
    behavior: number;
}

export interface TerrainInfo {
    solid: boolean;
    opaque: boolean;
    /** it has effects */
    acts: boolean;
    /** on the units that are this near */
    within: number;
    cost: number;
    avoid: number;
    elevation: number;
    /** by ric_height */
    cover: number[];
}

export interface BlowForecast {
    attacker: number;
    target: number;
    /** 0 for a trigger's bare `strike` */
    technique: number;
    /** that it is dealt at all: the first blow may fell the target, or throw it out of reach */
    dealt: number;
    /** given that it is */
    odds: Preview;
    /**
     * If chance decides these too, they are one way that it can go.
     * a ric_arc
     */
    arc: Arc;
    blow: Blow;
}

/** A unit whose health may change or that may go down, by any cause. It may be the user. */
export interface UnitForecast {
    unit: number;
    felled: number;
    /** the mean change, in millionths of a point; a loss is negative */
    health: number;
    /** in whole points */
    mostLost: number;
}

export interface Forecast {
    /** every way was followed; if not, these figures come from a sample */
    exact: boolean;
    /** there were more blows or units than fit */
    cutShort: boolean;
    /** Where the user is likeliest to end, and the chance that it does. */
    at: Square;
    /** a ric_direction */
    facing: Direction;
    endsThere: number;
    blowCount: number;
    unitCount: number;
    blows: BlowForecast[];
    units: UnitForecast[];
}

/** Both members are "" for something that does not exist, or has no text. */
export interface Phrase {
    /** gettext's msgid; it lives as long as the pack */
    text: string;
    /** its msgctxt, such as "weapon/dagger", in ASCII and terminated */
    key: string;
}

export interface Save {
    length: number;
    /**
     * Goes on without a weapon, a wound, a timer or the like whose id the pack no longer has, instead of failing. A
     * scene, creature, body, state or team is needed even so.
     */
    lenient: boolean;
}

export interface SaveInput {
    length?: number;
    /**
     * Goes on without a weapon, a wound, a timer or the like whose id the pack no longer has, instead of failing. A
     * scene, creature, body, state or team is needed even so.
     */
    lenient?: boolean;
}

export interface LoadReport {
    /** that the world or the fighter needs; set on success and with RIC_ERROR_NO_ROOM */
    size: number;
    /** how many times a lenient load went on without something */
    dropped: number;
    /**
     * The id behind RIC_ERROR_MISSING_ID, or else the last that was dropped.
     * RIC_KIND_PART_TAG stands for a part
     */
    kind: Kind;
    stableId: bigint;
    /** as the content spelled it then: "left_hand", "moria/drums"; cut short if need be */
    id: string;
}

export interface LibraryMethods {
    /** The RIC_VERSION of the runtime that is linked or loaded, to compare with the one that the game was compiled for. */
    version(): number;
    /** A sentence for a log. It lives forever. */
    errorText(error: ErrorCode): string;
    /** Any seed will do, and neighboring seeds give unrelated sequences. */
    rngSeed(seed: WideInput): Rng;
    /** The straight-line distance, rounded down, so that all eight neighbors are at 1. */
    distance(a: SquareInput, b: SquareInput): number;
    /**
     * The square of the exact distance. It orders squares that ric_distance cannot tell apart, and is cheaper:
     * `ric_distance(a, b) <= n` is `ric_distance_squared(a, b) < (n + 1) * (n + 1)`.
     */
    distanceSquared(a: SquareInput, b: SquareInput): number;
    /** The nearest of the eight directions, or none from a square to itself. */
    directionTo(from: SquareInput, to: SquareInput): Direction;
    /** Turns clockwise by eighths of a circle, or the other way when negative. None stays none. */
    turn(direction: Direction, eighths: number): Direction;
    /** The adjacent square, whether or not it is on any map. With no direction, the square itself. */
    neighbor(square: SquareInput, direction: Direction): Square;
    /**
     * Where the attacker stands as the defender sees it. Both are none when the defender has no facing or the two share a
     * square. The inside angles are on the defender's right, or its left when it is left-handed.
     */
    arcOf(defender: SquareInput, facing: Direction, attacker: SquareInput): Arc;
    /**
     * Where the attacker stands as the defender sees it. Both are none when the defender has no facing or the two share a
     * square. The inside angles are on the defender's right, or its left when it is left-handed.
     */
    angleOf(defender: SquareInput, facing: Direction, leftHanded: boolean, attacker: SquareInput): Angle;
}

export interface PackMethods {
    /**
     * A runtime that is compiled with NAME_features.h refuses a pack that needs more, with RIC_ERROR_MISSING_FEATURE. This
     * names the first thing that it lacks, such as "armor" or "effect teleport", or gives null. The text lives forever.
     */
    missingFeature(): string | null;
    /** The ids of a kind are 1 to this. */
    count(kind: Kind): number;
    /** From the id as content spells it ("high_guard") to its number, and back. */
    find(kind: Kind, text: string): number;
    /** From the id as content spells it ("high_guard") to its number, and back. */
    idText(kind: Kind, id: IdInput): string;
    /** The definition's `name`, or if it has none, its id without any owner. */
    name(kind: Kind, id: IdInput): string;
    /** One entry of the definition's `data`. */
    data(kind: Kind, id: IdInput, key: string): Datum;
    /**
     * A stable id outlives changes to the content: it is XXH64, seed 0, of "stances/prone". Finding one also follows
     * `was`. Part tags have none.
     */
    stableId(kind: Kind, id: IdInput): bigint;
    /**
     * A stable id outlives changes to the content: it is XXH64, seed 0, of "stances/prone". Finding one also follows
     * `was`. Part tags have none.
     */
    findStable(kind: Kind, stableId: WideInput): number;
    partCount(body: IdInput): number;
    part(body: IdInput, part: number): PartInfo;
    /** One entry of the part's `data`. */
    partData(body: IdInput, part: number, key: string): Datum;
    /** From a part's id as text, or its stable id (following `was`), to its number; 0 if the body has no such part. */
    findPart(body: IdInput, text: string): number;
    /** From a part's id as text, or its stable id (following `was`), to its number; 0 if the body has no such part. */
    findStablePart(body: IdInput, stableId: WideInput): number;
    /** The body's `default_stance`, or 0. */
    defaultStance(body: IdInput): number;
    /** The body that a stance was written for. */
    stanceBody(stance: IdInput): number;
    /** Whether the stance was written for this body, or for one that it extends. */
    stanceFits(stance: IdInput, body: IdInput): boolean;
    /** The same, from the game's own random number, which must be uniform over all 32 bits. */
    pickHitFrom(attack: AttackInput, defender: DefenderInput, roll: number): Hit;
    /** The bytes that a fighter needs, whichever of the pack's bodies it has. */
    fighterSize(): number;
    /**
     * The sentence that content gives for a pairing, to show the player. It lives as long as the pack, and is empty for a
     * bad id.
     */
    pairingReason(pairing: IdInput): string;
    /** The surface of a part that a blow from an angle strikes, unless it hooks. */
    surfaceStruck(body: IdInput, part: number, angle: Angle): Surface;
    /** Whether a piece is in the way, on a right-handed wearer. It takes no fighter, for games that keep their own. */
    armorCover(armor: IdInput, body: IdInput, part: number, surface: Surface): Cover;
    /** The damage of one type that a piece stops. */
    armorProtection(armor: IdInput, damageType: IdInput): number;
    /** How a terrain or a creature is drawn: one character of UTF-8, or "". It lives as long as the pack. */
    glyph(kind: Kind, id: IdInput): string;
    techniqueDescribe(technique: IdInput): TechniqueInfo;
    /**
     * It returns how many costs there are, and writes the first `capacity`. One that is a formula has an amount of 0 here;
     * ric_unit_costs works it out.
     */
    techniqueCosts(technique: IdInput): Cost[];
    armorDescribe(armor: IdInput): ArmorInfo;
    weaponDescribe(weapon: IdInput): WeaponInfo;
    creatureDescribe(creature: IdInput): CreatureInfo;
    /** The value that a creature starts with. */
    creatureAttribute(creature: IdInput, attribute: IdInput): number;
    statusDescribe(status: IdInput): StatusDefinition;
    terrainDescribe(terrain: IdInput): TerrainInfo;
    /**
     * Lists the ids of one kind that a definition has: a technique's tags or the terrains that it is aimed at, the statuses
     * that a weapon or armor grants, or a creature's tags, techniques, statuses, armor or attributes. It returns the full
     * length, and writes the first `capacity` entries.
     *
     *     ric_definition_ids(&game_pack, RIC_KIND_CREATURE, GAME_CREATURE_ORC, RIC_KIND_TECHNIQUE, known, 16)
     */
    definitionIds(kind: Kind, id: IdInput, listed: Kind): number[];
    /** The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text. */
    namePhrase(kind: Kind, id: IdInput): Phrase;
    /** The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text. */
    partPhrase(body: IdInput, part: number): Phrase;
    /** The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text. */
    reasonPhrase(pairing: IdInput): Phrase;
}

export interface WorldMethods {
    turn(): TurnInfo;
    /** Gives the new unit at once, so that the game can equip it. Before the first step it is also placed at once. */
    addUnit(desc: UnitDescInput): number;
    /**
     * Takes the unit out for good, and with it any waiting order that is aimed at it. Questions about the unit still
     * say who it was for as long as the events of its leaving last. After that its number may be given to a new unit.
     */
    removeUnit(unit: UnitInput): void;
    /**
     * Applies a technique as an item or a trap does: it takes no time or fatigue, and need not be known. Its targets must
     * still fit. With no user it acts from the order's square or else its target's, and strikes with its own weapon.
     */
    use(user: UnitInput, order: OrderInput): void;
    /** Why that would be refused, or would fail if it were carried out now; or RIC_OK. Ask before using up the potion. */
    checkUse(user: UnitInput, order: OrderInput): ErrorCode;
    /** Gives the world new dice. A save holds the old ones, so without this every reload rolls the same. */
    reseed(seed: WideInput): void;
    setArea(area: IdInput, squares: RectInput): void;
    setCounter(counter: IdInput, value: number): void;
    /** Refuses to put solid terrain under a unit. */
    setTerrain(square: SquareInput, terrain: IdInput): void;
    describe(): WorldInfo;
    /** From a unit to its handle, and back. Once the unit has been removed for good, its handle finds no one. */
    findHandle(handle: number): number;
    /** The unit with this name, with this key, or on this square. */
    findUnit(name: IdInput): number;
    /** The unit with this name, with this key, or on this square. */
    findKey(key: WideInput): number;
    /** The unit with this name, with this key, or on this square. */
    unitAt(square: SquareInput): number;
    terrain(square: SquareInput): number;
    counter(counter: IdInput): number;
    /** Returns false if this world has no such area. */
    area(area: IdInput): Rect | null;
    /**
     * A hash of all that a save would say of the game, for players in lockstep to compare between steps. It is the same on
     * every platform, and after a save and a load or a snapshot and its restoring. The room that a world was given plays no
     * part in it, and nor does the pack's fingerprint. It finds accidents, not cheating, and may change in any version.
     */
    hash(): bigint;
}

export interface UnitMethods {
    /** Takes up a weapon, and its grip with it. A weapon of 0 empties the hands. */
    wield(weapon: IdInput): void;
    /** Puts a piece on, outside the others of its layer. For a piece already worn, it only changes the bonus. */
    wear(armor: IdInput, bonus?: number): void;
    wears(armor: IdInput): boolean;
    /** Does nothing if the piece is not worn. */
    takeOff(armor: IdInput): void;
    /**
     * How far the fighter's weapon reaches, in feet: 1 with none that it can hold. A technique with a weapon of its own
     * uses that.
     */
    reach(technique: IdInput): number;
    /** A part that the body does not have is missing. */
    stateOfPart(part: number): PartState;
    /** The damage that a part has taken. It stops rising at 65,535. */
    woundOfPart(part: number): number;
    /**
     * Sets a part's wound, to heal it or to hurt it without a blow. A part below its capacity works again, but a missing
     * one stays missing. Health is left alone.
     */
    setWound(part: number, wound: number): void;
    /** Takes off a part and its descendants, whether or not a blow could. */
    sever(part: number): void;
    /** Brings back a missing part and its descendants, unwounded. The part's parent must be there. */
    regrow(part: number): void;
    /**
     * Sets health, held to 0..max_health. At 0 the fighter goes down; above it, one with its vital parts gets up.
     * To give a fighter health, set max_health and then call this.
     */
    setHealth(health: number): void;
    /** Works the chances out from the same integers as ric_strike. It draws nothing and changes nothing. */
    previewBlow(blow: BlowInput): Preview;
    /** Why the unit could not carry the order out if it were idle now, or RIC_OK. ric_error_text words the reason. */
    check(order: OrderInput): ErrorCode;
    /**
     * Checks the order, and holds it until the unit is next idle, in place of any earlier one. Any unit takes an order over
     * its behavior. If the order no longer passes by then, it is dropped with RIC_EVENT_REFUSE.
     */
    order(order: OrderInput): void;
    /**
     * Whether the world is waiting for an order for this unit. A step names only one, but any of them may be given its
     * order first: in a team's turn, they are those whom the player can pick.
     */
    isAwaited(): boolean;
    setState(state: IdInput): void;
    /** With `beats` of 0, the status lasts as long as its definition says. */
    addStatus(status: IdInput, beats?: number): void;
    /** With `beats` of 0, the status lasts as long as its definition says. */
    removeStatus(status: IdInput): void;
    setTeam(team: IdInput): void;
    /**
     * Teleports the unit to a square, or to the nearest that is free. Before the first step, this and the next hold at
     * once, so that a player can deploy.
     */
    place(square: SquareInput): void;
    /**
     * Teleports the unit to a square, or to the nearest that is free. Before the first step, this and the next hold at
     * once, so that a player can deploy.
     */
    turn(facing: Direction): void;
    /** The unit loses what it is winding up, and any order that it holds. */
    interrupt(): void;
    setControlled(controlled: boolean): void;
    setKey(key: WideInput): void;
    setSpeed(speed: number): void;
    /** The value is held to the attribute's bounds. */
    setAttribute(attribute: IdInput, value: number): void;
    setKnown(technique: IdInput, known: boolean): void;
    describe(): UnitInfo;
    /** From a unit to its handle, and back. Once the unit has been removed for good, its handle finds no one. */
    handle(): number;
    attribute(attribute: IdInput): number;
    /** An attribute's `min` and `max` for this unit, as they are now. With none, they are -INT32_MAX and INT32_MAX. */
    attributeBounds(attribute: IdInput): Bounds;
    /**
     * A scene can give one of its units a name, a glyph or data of its own. These fall back on the unit's name, and then
     * on its creature. The text lives as long as the pack.
     */
    name(): string;
    /**
     * A scene can give one of its units a name, a glyph or data of its own. These fall back on the unit's name, and then
     * on its creature. The text lives as long as the pack.
     */
    glyph(): string;
    /**
     * A scene can give one of its units a name, a glyph or data of its own. These fall back on the unit's name, and then
     * on its creature. The text lives as long as the pack.
     */
    data(key: string): Datum;
    statuses(): StatusInfo[];
    /** What can it do? One entry for each technique that the unit knows. */
    options(): Option[];
    /** At what price? What the order would cost of each attribute. */
    costs(order: OrderInput): Cost[];
    /** To whom? The units at which the technique could be ordered. */
    targets(technique: IdInput): number[];
    /**
     * Where can it go? The other squares on which some order for the technique could leave it. There are none while the
     * technique cannot be used.
     */
    destinations(technique: IdInput): Square[];
    /**
     * By which way? The squares on which the order would put it, in turn, or none if it would be refused. Where chance has
     * a say, as when a reaction may stop the unit, this is the longest way that it can go.
     */
    route(order: OrderInput): Square[];
    /** How far is everyone? One entry for each other unit on stage, in the order of their numbers. */
    proximity(): Proximity[];
    /**
     * The first blow that the order would deal, with its pairings, its arc and all modifiers, and after any move or turn
     * that comes before it. ric_preview_blow gives the odds from it, but for modifiers that ask where it lands; forecast.h
     * has those too, for a whole order. To follow such a move it borrows the world's memory, const or not, so no other
     * thread may be reading the world then.
     */
    planBlow(technique: IdInput, target: UnitInput): Blow;
    /**
     * Refuses an order as ric_unit_order would. `effort` is the most ways to follow, and 0 means 16,384, which is enough
     * for one blow at a humanoid; in a world of over 32 KB of state it means fewer. If there are more ways, an eighth of
     * that many are sampled, always the same ones. 2,048 samples put a chance within about 2 points.
     */
    forecastOrder(order: OrderInput, effort?: number): Forecast;
    /** The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text. */
    phrase(): Phrase;
}

export interface Functions {
    /** The RIC_VERSION of the runtime that is linked or loaded, to compare with the one that the game was compiled for. */
    ric_version(): number;
    /** A sentence for a log. It lives forever. */
    ric_error_text(error: number): number;
    /** Any seed will do, and neighboring seeds give unrelated sequences. */
    ric_rng_seed(returned: number, seed: bigint): void;
    /** The next 32 random bits. */
    ric_rng_next(rng: number): number;
    /** A number below `bound`, each equally likely; 0 if `bound` is 0. */
    ric_rng_below(rng: number, bound: number): number;
    /**
     * Checks the bytes of a file from `ricasso build --binary`, and makes `pack` point into them. They must be aligned to 4
     * and stay as they are for as long as it is used. The errors are RIC_ERROR_BAD_PACK, RIC_ERROR_PACK_FORMAT
     * and RIC_ERROR_MISALIGNED. docs/packs.md says what is checked.
     */
    ric_pack_open(pack: number, bytes: number, length: number): number;
    /**
     * A runtime that is compiled with NAME_features.h refuses a pack that needs more, with RIC_ERROR_MISSING_FEATURE. This
     * names the first thing that it lacks, such as "armor" or "effect teleport", or gives null. The text lives forever.
     */
    ric_missing_feature(pack: number): number;
    /** The ids of a kind are 1 to this. */
    ric_count(pack: number, kind: number): number;
    /** From the id as content spells it ("high_guard") to its number, and back. */
    ric_find(pack: number, kind: number, text: number): number;
    /** From the id as content spells it ("high_guard") to its number, and back. */
    ric_id_text(pack: number, kind: number, id: number): number;
    /** The definition's `name`, or if it has none, its id without any owner. */
    ric_name(pack: number, kind: number, id: number): number;
    /** One entry of the definition's `data`. */
    ric_data(returned: number, pack: number, kind: number, id: number, key: number): void;
    /**
     * A stable id outlives changes to the content: it is XXH64, seed 0, of "stances/prone". Finding one also follows
     * `was`. Part tags have none.
     */
    ric_stable_id(pack: number, kind: number, id: number): bigint;
    /**
     * A stable id outlives changes to the content: it is XXH64, seed 0, of "stances/prone". Finding one also follows
     * `was`. Part tags have none.
     */
    ric_find_stable(pack: number, kind: number, stableId: bigint): number;
    ric_part_count(pack: number, body: number): number;
    ric_part(returned: number, pack: number, body: number, part: number): void;
    /** One entry of the part's `data`. */
    ric_part_data(returned: number, pack: number, body: number, part: number, key: number): void;
    /** From a part's id as text, or its stable id (following `was`), to its number; 0 if the body has no such part. */
    ric_find_part(pack: number, body: number, text: number): number;
    /** From a part's id as text, or its stable id (following `was`), to its number; 0 if the body has no such part. */
    ric_find_stable_part(pack: number, body: number, stableId: bigint): number;
    /** The body's `default_stance`, or 0. */
    ric_default_stance(pack: number, body: number): number;
    /** The body that a stance was written for. */
    ric_stance_body(pack: number, stance: number): number;
    /** Whether the stance was written for this body, or for one that it extends. */
    ric_stance_fits(pack: number, stance: number, body: number): number;
    /** Adds a part and all its descendants to a set, as when it is severed. */
    ric_part_set_add(pack: number, body: number, part: number, set: number): number;
    /** Whether a set holds a part of its body. A null set holds none. */
    ric_part_set_has(set: number, part: number): number;
    /** Picks where one blow lands, with one draw from the generator. */
    ric_pick_hit(returned: number, pack: number, attack: number, defender: number, rng: number): void;
    /** The same, from the game's own random number, which must be uniform over all 32 bits. */
    ric_pick_hit_from(returned: number, pack: number, attack: number, defender: number, roll: number): void;
    /**
     * The exact odds, for a targeting screen. Unless `parts` is null, parts[p] becomes the chance that a blow that lands
     * strikes part p. `capacity` is the length of that array: at least ric_part_count() + 1.
     */
    ric_hit_odds(returned: number, pack: number, attack: number, defender: number, parts: number, capacity: number): void;
    /**
     * `slots` has `capacity` elements, at least ric_part_count() + 1, and must outlive the sampler. Nothing else need.
     * If this fails, the sampler's every draw is RIC_ERROR_BAD_ARGUMENT.
     */
    ric_prepare_sampler(pack: number, attack: number, defender: number, slots: number, capacity: number, sampler: number): number;
    ric_sample(returned: number, sampler: number, rng: number): void;
    ric_sample_from(returned: number, sampler: number, roll: number): void;
    /** The bytes that a fighter needs, whichever of the pack's bodies it has. */
    ric_fighter_size(pack: number): number;
    /**
     * Makes an unhurt, unarmed, right-handed fighter in its body's default stance, with no health or fatigue to lose.
     * `size` is the room at `fighter`, which is aligned to 4. With a body of 0 the fighter has no parts, and blows only
     * take its health.
     */
    ric_fighter_init(pack: number, fighter: number, size: number, body: number): number;
    /** Takes up a weapon, and its grip with it. A weapon of 0 empties the hands. */
    ric_wield(pack: number, fighter: number, weapon: number): number;
    /** Puts a piece on, outside the others of its layer. For a piece already worn, it only changes the bonus. */
    ric_wear(pack: number, fighter: number, armor: number, bonus: number): number;
    ric_wears(fighter: number, armor: number): number;
    /** Does nothing if the piece is not worn. */
    ric_take_off(fighter: number, armor: number): void;
    /**
     * How far the fighter's weapon reaches, in feet: 1 with none that it can hold. A technique with a weapon of its own
     * uses that.
     */
    ric_reach(pack: number, fighter: number, technique: number): number;
    /** The fighter as ric_pick_hit and the odds see it. The result points into the fighter's memory. */
    ric_as_defender(returned: number, pack: number, fighter: number): void;
    /** A part that the body does not have is missing. */
    ric_state_of_part(fighter: number, part: number): number;
    /** The damage that a part has taken. It stops rising at 65,535. */
    ric_wound_of_part(fighter: number, part: number): number;
    /**
     * Sets a part's wound, to heal it or to hurt it without a blow. A part below its capacity works again, but a missing
     * one stays missing. Health is left alone.
     */
    ric_set_wound(pack: number, fighter: number, part: number, wound: number): number;
    /** Takes off a part and its descendants, whether or not a blow could. */
    ric_sever(pack: number, fighter: number, part: number): number;
    /** Brings back a missing part and its descendants, unwounded. The part's parent must be there. */
    ric_regrow(pack: number, fighter: number, part: number): number;
    /**
     * Sets health, held to 0..max_health. At 0 the fighter goes down; above it, one with its vital parts gets up.
     * To give a fighter health, set max_health and then call this.
     */
    ric_set_health(fighter: number, health: number): void;
    /**
     * Says whether the fighter could begin a technique now, and on what terms. `footwork` is a second technique to perform
     * with it, or 0. `terms` may be NULL. The refusals are RIC_ERROR_DOWN, RIC_ERROR_NEEDS_PART, RIC_ERROR_CANNOT_HOLD,
     * RIC_ERROR_FORBIDDEN and RIC_ERROR_TIRED.
     */
    ric_check_technique(pack: number, fighter: number, technique: number, footwork: number, terms: number): number;
    /**
     * Checks as above; then pays the fatigue, drops the last guard and footwork, and takes the implied stance. A technique
     * that was still being performed is interrupted.
     */
    ric_begin_technique(pack: number, fighter: number, technique: number, footwork: number, terms: number): number;
    /**
     * Takes the exit stance, or else goes back to the prior one. A guard and footwork go on holding. Does nothing unless
     * the fighter is performing.
     */
    ric_finish_technique(pack: number, fighter: number): void;
    /** Goes back to the prior stance, with no guard and no footwork. Going down does this by itself. */
    ric_interrupt_technique(fighter: number): void;
    /**
     * The sentence that content gives for a pairing, to show the player. It lives as long as the pack, and is empty for a
     * bad id.
     */
    ric_pairing_reason(pack: number, pairing: number): number;
    /**
     * The angle that an attacker has on `defender` after a technique's `angle_change`, starting from `angle`. It draws
     * from `rng` only when the defender's grip contests the move. With a NULL `rng` the move succeeds.
     */
    ric_change_angle(pack: number, defender: number, technique: number, angle: number, rng: number): number;
    /** The surface of a part that a blow from an angle strikes, unless it hooks. */
    ric_surface_struck(pack: number, body: number, part: number, angle: number): number;
    /** Whether a piece is in the way, on a right-handed wearer. It takes no fighter, for games that keep their own. */
    ric_armor_cover(pack: number, armor: number, body: number, part: number, surface: number): number;
    /** The damage of one type that a piece stops. */
    ric_armor_protection(pack: number, armor: number, damageType: number): number;
    /**
     * Plans the blow of a technique; 0 means the one that the attacker is performing. `counter` is the angle that the
     * defender has on the attacker, or RIC_ANGLE_NONE: rules can make a foe at some angles easier to hit back. It refuses
     * an attacker who is down, lacks a part that the technique needs, or cannot hold the weapon.
     */
    ric_plan_blow(pack: number, attacker: number, technique: number, angle: number, counter: number, blow: number): number;
    /** Rolls to hit, picks a part, passes the armor and wounds the defender. */
    ric_strike(pack: number, blow: number, defender: number, rng: number, result: number): number;
    /** Plans and strikes in one call, with the technique that the attacker is performing. */
    ric_exchange(pack: number, attacker: number, defender: number, angle: number, rng: number, result: number): number;
    /** Works the chances out from the same integers as ric_strike. It draws nothing and changes nothing. */
    ric_preview_blow(pack: number, blow: number, defender: number, preview: number): number;
    /**
     * Where it would land: parts[p] becomes the chance that the blow strikes part p, given that it hits. Unlike
     * ric_hit_odds, this leaves out what cover hides. `capacity` is the length of the array: at least part_count + 1.
     */
    ric_preview_parts(pack: number, blow: number, defender: number, parts: number, capacity: number): number;
    /** The straight-line distance, rounded down, so that all eight neighbors are at 1. */
    ric_distance(a: number, b: number): number;
    /**
     * The square of the exact distance. It orders squares that ric_distance cannot tell apart, and is cheaper:
     * `ric_distance(a, b) <= n` is `ric_distance_squared(a, b) < (n + 1) * (n + 1)`.
     */
    ric_distance_squared(a: number, b: number): number;
    /** The nearest of the eight directions, or none from a square to itself. */
    ric_direction_to(from: number, to: number): number;
    /** Turns clockwise by eighths of a circle, or the other way when negative. None stays none. */
    ric_turn(direction: number, eighths: number): number;
    /** The adjacent square, whether or not it is on any map. With no direction, the square itself. */
    ric_neighbor(returned: number, square: number, direction: number): void;
    /**
     * Where the attacker stands as the defender sees it. Both are none when the defender has no facing or the two share a
     * square. The inside angles are on the defender's right, or its left when it is left-handed.
     */
    ric_arc_of(defender: number, facing: number, attacker: number): number;
    /**
     * Where the attacker stands as the defender sees it. Both are none when the defender has no facing or the two share a
     * square. The inside angles are on the defender's right, or its left when it is left-handed.
     */
    ric_angle_of(defender: number, facing: number, leftHanded: number, attacker: number): number;
    ric_line_start(line: number, from: number, to: number): void;
    /** Moves on a square, or returns false if the line is at its end. It visits `to`, but not `from`. */
    ric_line_next(line: number): number;
    /**
     * Writes up to 3 squares that could cover `to` from `from`, and returns how many. The first is the last that the line
     * crosses before `to`, which is `from` itself for some neighbors. A line that enters by a corner also has the two
     * squares that meet there, which makes 3. A square has none from itself.
     */
    ric_line_approach(from: number, to: number, squares: number): number;
    /** Whether all that the mover would fill from this square is on the map, and neither solid nor taken. */
    ric_grid_is_free(grid: number, square: number): number;
    /**
     * Moves `square` to the nearest free one by exact distance, walls or no walls; the northernmost and then the
     * westernmost wins a tie. Returns false, changing nothing, if `square` is off the map or none is free.
     */
    ric_grid_nearest_free(grid: number, square: number): number;
    /**
     * Whether a step ends on a free square without squeezing diagonally between two solid ones. Here and in the searches,
     * the squares that the mover fills at `from` may be marked as taken.
     */
    ric_grid_can_step(grid: number, from: number, direction: number): number;
    /** How many squares of a move a step to this one takes: at least 1. */
    ric_grid_cost(grid: number, square: number): number;
    /**
     * Whether the line between two centers stays out of the interior of every opaque square between them, and out of every
     * seam where two touch at a corner. The answer is the same both ways, and false if either is off the map.
     */
    ric_grid_can_see(grid: number, from: number, to: number): number;
    /**
     * Writes the first squares of a shortest route into `steps`, up to `max_steps`, and returns how many it wrote: 0 if the
     * mover has arrived or cannot take a step. To approach a unit, give its square and a `within` of 1. With `costs` or
     * `avoid`, the shortest route is the one on which they add up to least.
     *
     * Among equally short routes each step is the one that ends nearest the goal, and then the first of north, east, south,
     * west, northeast, southeast, southwest and northwest. When units close every route, the mover follows the one that
     * ignores them until it meets one. When walls do, it stays.
     */
    ric_grid_route(grid: number, scratch: number, from: number, goal: number, steps: number, maxSteps: number): number;
    /** Whether ric_grid_route would take a step. It mostly knows without finding the route. */
    ric_grid_can_advance(grid: number, scratch: number, from: number, goal: number): number;
    /**
     * Like ric_grid_route, but away. The mover runs straight from the nearest threat if that way is open for the whole
     * lookahead and gains ground. Otherwise it heads for the square within the lookahead that is farthest from any threat,
     * even if it must pass one to get there. Returns 0 when no such square is better than its own.
     */
    ric_grid_flee(grid: number, scratch: number, from: number, threats: number, steps: number, maxSteps: number): number;
    /**
     * Counts the other squares that a mover can reach in at most `max_steps`, and writes the first `capacity` of them into
     * `squares`, those that cost least first. It takes no notice of `avoid`.
     */
    ric_grid_reachable(grid: number, scratch: number, from: number, maxSteps: number, squares: number, capacity: number): number;
    /**
     * The bytes that such a world needs, or 0 if the description is at fault, which ric_world_init explains.
     *
     * For static memory, the generated header's NAME_WORLD_SIZE holds any of its scenes with the default limits. Add
     * NAME_WORLD_SIZE_PER_UNIT for each extra or roster unit, and NAME_WORLD_SIZE_PER_SQUARE for each square of a map of
     * your own.
     */
    ric_world_size(pack: number, desc: number): number;
    /**
     * Lays out the scene in the `size` bytes at `world`. Until the first step, the game can add to it freely. After an
     * error the block holds no world. RIC_ERROR_BAD_SQUARE means that the game's map has no room for the scene's units.
     * RIC_ERROR_NO_ZONE and RIC_ERROR_ZONE_FULL mean that the formation has none for the roster.
     */
    ric_world_init(pack: number, world: number, size: number, desc: number): number;
    /** What a `say` says, and "" for any other event. It lives as long as the pack. */
    ric_event_text(pack: number, event: number): number;
    /**
     * Plays on to the end of the beat, or until the game is needed. The first step plays the start, which is beat 0.
     *
     * No event is ever dropped. When the buffer is nearly full, the step returns RIC_STEP_MORE and the next goes on from
     * there. Meanwhile every change is refused with RIC_ERROR_BUSY, so the size of the buffer never alters a fight.
     */
    ric_world_step(returned: number, world: number): void;
    ric_world_turn(returned: number, world: number): void;
    /** Why the unit could not carry the order out if it were idle now, or RIC_OK. ric_error_text words the reason. */
    ric_unit_check(world: number, unit: number, order: number): number;
    /**
     * Checks the order, and holds it until the unit is next idle, in place of any earlier one. Any unit takes an order over
     * its behavior. If the order no longer passes by then, it is dropped with RIC_EVENT_REFUSE.
     */
    ric_unit_order(world: number, unit: number, order: number): number;
    /**
     * Whether the world is waiting for an order for this unit. A step names only one, but any of them may be given its
     * order first: in a team's turn, they are those whom the player can pick.
     */
    ric_unit_is_awaited(world: number, unit: number): number;
    /** Gives the new unit at once, so that the game can equip it. Before the first step it is also placed at once. */
    ric_world_add_unit(world: number, desc: number, unit: number): number;
    /**
     * Takes the unit out for good, and with it any waiting order that is aimed at it. Questions about the unit still
     * say who it was for as long as the events of its leaving last. After that its number may be given to a new unit.
     */
    ric_world_remove_unit(world: number, unit: number): number;
    ric_unit_set_state(world: number, unit: number, state: number): number;
    /** With `beats` of 0, the status lasts as long as its definition says. */
    ric_unit_add_status(world: number, unit: number, status: number, beats: number): number;
    /** With `beats` of 0, the status lasts as long as its definition says. */
    ric_unit_remove_status(world: number, unit: number, status: number): number;
    ric_unit_set_team(world: number, unit: number, team: number): number;
    /**
     * Teleports the unit to a square, or to the nearest that is free. Before the first step, this and the next hold at
     * once, so that a player can deploy.
     */
    ric_unit_place(world: number, unit: number, square: number): number;
    /**
     * Teleports the unit to a square, or to the nearest that is free. Before the first step, this and the next hold at
     * once, so that a player can deploy.
     */
    ric_unit_turn(world: number, unit: number, facing: number): number;
    /** The unit loses what it is winding up, and any order that it holds. */
    ric_unit_interrupt(world: number, unit: number): number;
    /**
     * Applies a technique as an item or a trap does: it takes no time or fatigue, and need not be known. Its targets must
     * still fit. With no user it acts from the order's square or else its target's, and strikes with its own weapon.
     */
    ric_world_use(world: number, user: number, order: number): number;
    /** Why that would be refused, or would fail if it were carried out now; or RIC_OK. Ask before using up the potion. */
    ric_world_check_use(world: number, user: number, order: number): number;
    /** Gives the world new dice. A save holds the old ones, so without this every reload rolls the same. */
    ric_world_reseed(world: number, seed: bigint): number;
    ric_world_set_area(world: number, area: number, squares: number): number;
    ric_world_set_counter(world: number, counter: number, value: number): number;
    /** Refuses to put solid terrain under a unit. */
    ric_world_set_terrain(world: number, square: number, terrain: number): number;
    ric_unit_set_controlled(world: number, unit: number, controlled: number): number;
    ric_unit_set_key(world: number, unit: number, key: bigint): number;
    ric_unit_set_speed(world: number, unit: number, speed: number): number;
    /** The value is held to the attribute's bounds. */
    ric_unit_set_attribute(world: number, unit: number, attribute: number, value: number): number;
    ric_unit_set_known(world: number, unit: number, technique: number, known: number): number;
    /**
     * The unit's health, fatigue, wounds and equipment, to read or to change through fighter.h; null for a bad unit. Leave
     * its body and its techniques to the world. A unit that the game puts down falls in the next beat.
     */
    ric_unit_fighter(world: number, unit: number): number;
    /**
     * A snapshot is what a world is, without the memory that it works in, for undo, rollback and search. It is quick, but
     * only good for this build of this program: anything that is kept or sent should be a save.
     *
     * `length` gets the bytes that it takes. If that is more than `capacity`, nothing is written, and the error is
     * RIC_ERROR_NO_ROOM. `bytes` needs no alignment.
     */
    ric_world_snapshot(world: number, bytes: number, capacity: number, length: number): number;
    /**
     * Puts a world back as it was, even one that has since ended or failed. It may be any world that was made from the
     * same pack with the same scene, size of map and limits. The last step's events are no longer good.
     */
    ric_world_restore(world: number, bytes: number, length: number): number;
    ric_world_describe(returned: number, world: number): void;
    ric_unit_describe(returned: number, world: number, unit: number): void;
    /** As ric_unit_fighter, only to read. */
    ric_unit_read_fighter(world: number, unit: number): number;
    /** From a unit to its handle, and back. Once the unit has been removed for good, its handle finds no one. */
    ric_unit_handle(world: number, unit: number): number;
    /** From a unit to its handle, and back. Once the unit has been removed for good, its handle finds no one. */
    ric_world_find_handle(world: number, handle: number): number;
    /** The unit with this name, with this key, or on this square. */
    ric_world_find_unit(world: number, name: number): number;
    /** The unit with this name, with this key, or on this square. */
    ric_world_find_key(world: number, key: bigint): number;
    /** The unit with this name, with this key, or on this square. */
    ric_world_unit_at(world: number, square: number): number;
    ric_world_terrain(world: number, square: number): number;
    ric_world_counter(world: number, counter: number): number;
    /** Returns false if this world has no such area. */
    ric_world_area(world: number, area: number, squares: number): number;
    ric_unit_attribute(world: number, unit: number, attribute: number): number;
    /** An attribute's `min` and `max` for this unit, as they are now. With none, they are -INT32_MAX and INT32_MAX. */
    ric_unit_attribute_bounds(returned: number, world: number, unit: number, attribute: number): void;
    /**
     * A scene can give one of its units a name, a glyph or data of its own. These fall back on the unit's name, and then
     * on its creature. The text lives as long as the pack.
     */
    ric_unit_name(world: number, unit: number): number;
    /**
     * A scene can give one of its units a name, a glyph or data of its own. These fall back on the unit's name, and then
     * on its creature. The text lives as long as the pack.
     */
    ric_unit_glyph(world: number, unit: number): number;
    /**
     * A scene can give one of its units a name, a glyph or data of its own. These fall back on the unit's name, and then
     * on its creature. The text lives as long as the pack.
     */
    ric_unit_data(returned: number, world: number, unit: number, key: number): void;
    /** How a terrain or a creature is drawn: one character of UTF-8, or "". It lives as long as the pack. */
    ric_glyph(pack: number, kind: number, id: number): number;
    ric_unit_statuses(world: number, unit: number, statuses: number, capacity: number): number;
    /** What can it do? One entry for each technique that the unit knows. */
    ric_unit_options(world: number, unit: number, options: number, capacity: number): number;
    /** At what price? What the order would cost of each attribute. */
    ric_unit_costs(world: number, unit: number, order: number, costs: number, capacity: number): number;
    /** To whom? The units at which the technique could be ordered. */
    ric_unit_targets(world: number, unit: number, technique: number, targets: number, capacity: number): number;
    /**
     * Where can it go? The other squares on which some order for the technique could leave it. There are none while the
     * technique cannot be used.
     */
    ric_unit_destinations(world: number, unit: number, technique: number, squares: number, capacity: number): number;
    /**
     * By which way? The squares on which the order would put it, in turn, or none if it would be refused. Where chance has
     * a say, as when a reaction may stop the unit, this is the longest way that it can go.
     */
    ric_unit_route(world: number, unit: number, order: number, squares: number, capacity: number): number;
    /** How far is everyone? One entry for each other unit on stage, in the order of their numbers. */
    ric_unit_proximity(world: number, unit: number, others: number, capacity: number): number;
    /**
     * The first blow that the order would deal, with its pairings, its arc and all modifiers, and after any move or turn
     * that comes before it. ric_preview_blow gives the odds from it, but for modifiers that ask where it lands; forecast.h
     * has those too, for a whole order. To follow such a move it borrows the world's memory, const or not, so no other
     * thread may be reading the world then.
     */
    ric_unit_plan_blow(world: number, unit: number, technique: number, target: number, blow: number): number;
    ric_technique_describe(returned: number, pack: number, technique: number): void;
    /**
     * It returns how many costs there are, and writes the first `capacity`. One that is a formula has an amount of 0 here;
     * ric_unit_costs works it out.
     */
    ric_technique_costs(pack: number, technique: number, costs: number, capacity: number): number;
    ric_armor_describe(returned: number, pack: number, armor: number): void;
    ric_weapon_describe(returned: number, pack: number, weapon: number): void;
    ric_creature_describe(returned: number, pack: number, creature: number): void;
    /** The value that a creature starts with. */
    ric_creature_attribute(pack: number, creature: number, attribute: number): number;
    ric_status_describe(returned: number, pack: number, status: number): void;
    ric_terrain_describe(returned: number, pack: number, terrain: number): void;
    /**
     * Lists the ids of one kind that a definition has: a technique's tags or the terrains that it is aimed at, the statuses
     * that a weapon or armor grants, or a creature's tags, techniques, statuses, armor or attributes. It returns the full
     * length, and writes the first `capacity` entries.
     *
     *     ric_definition_ids(&game_pack, RIC_KIND_CREATURE, GAME_CREATURE_ORC, RIC_KIND_TECHNIQUE, known, 16)
     */
    ric_definition_ids(pack: number, kind: number, id: number, listed: number, ids: number, capacity: number): number;
    /**
     * Refuses an order as ric_unit_order would. `effort` is the most ways to follow, and 0 means 16,384, which is enough
     * for one blow at a humanoid; in a world of over 32 KB of state it means fewer. If there are more ways, an eighth of
     * that many are sampled, always the same ones. 2,048 samples put a chance within about 2 points.
     */
    ric_unit_forecast_order(world: number, unit: number, order: number, effort: number, forecast: number): number;
    /** The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text. */
    ric_name_phrase(returned: number, pack: number, kind: number, id: number): void;
    /** The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text. */
    ric_part_phrase(returned: number, pack: number, body: number, part: number): void;
    /** The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text. */
    ric_reason_phrase(returned: number, pack: number, pairing: number): void;
    /** The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text. */
    ric_unit_phrase(returned: number, world: number, unit: number): void;
    /** The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text. */
    ric_event_phrase(returned: number, pack: number, event: number): void;
    /**
     * A world can be saved before its first step and after any other, except RIC_STEP_MORE (RIC_ERROR_BUSY) and
     * RIC_STEP_FAILED (RIC_ERROR_ENDED). Orders and requests that are waiting are saved with it.
     */
    ric_world_save(world: number, bytes: number, capacity: number, length: number): number;
    ric_fighter_save(pack: number, fighter: number, bytes: number, capacity: number, length: number): number;
    /**
     * A hash of all that a save would say of the game, for players in lockstep to compare between steps. It is the same on
     * every platform, and after a save and a load or a snapshot and its restoring. The room that a world was given plays no
     * part in it, and nor does the pack's fingerprint. It finds accidents, not cheating, and may change in any version.
     */
    ric_world_hash(world: number): bigint;
    /**
     * Both replace whatever the `size` bytes held, which need not be a world or a fighter. `report` may be null. They fail
     * with:
     *
     *     RIC_ERROR_BAD_SAVE     the bytes are damaged, cut short, or no save of this sort
     *     RIC_ERROR_NEWER_SAVE   a later version of Ricasso saved something that this one does not know
     *     RIC_ERROR_MISSING_ID   the pack, or the scene or creature that had it, lacks something that the save needs
     *     RIC_ERROR_NO_ROOM      all is well but `size`; the report has the right one, so null and 0 ask for it
     *
     * With the same pack, the size that the saved world had is enough. Units keep their numbers.
     */
    ric_world_load(pack: number, world: number, size: number, save: number, report: number): number;
    ric_fighter_load(pack: number, fighter: number, size: number, save: number, report: number): number;
}

export const RIC_VERSION_MAJOR = 1;
export const RIC_VERSION_MINOR = 1;
export const RIC_VERSION_PATCH = 0;
export const RIC_VERSION = 10100;
export const RIC_ONE = 1000000;
export const RIC_CERTAIN = 2147483648;
export const RIC_ANGLE_COUNT = 7;
/** The most parts that any body can have. A generated header has the most that its own bodies do, as NAME_MAX_PARTS. */
export const RIC_MAX_PARTS = 1024;
/** In place of a technique's range. */
export const RIC_RANGE_ANY = -1;
/** that of its weapon, or else of the one in hand */
export const RIC_RANGE_REACH = -2;
/** The most pieces of armor that one fighter wears. It also sizes the list of layers in a result. */
export const RIC_MAX_ARMOR = 12;
/** The most blows, and the most units, that one forecast lists. */
export const RIC_FORECAST_ROOM = 32;
/** Private: how many tables a pack has. */
export const RIC_TABLE_SLOTS = 65;
export const RIC_HEIGHT_COUNT = 3;
export const RIC_PHRASE_KEY_SIZE = 96;
export const RIC_MAX_UNITS = 4096;
export const RIC_MAX_MAP_SIDE = 1024;
export const RIC_MAX_SPEED = 1000;

/** A set of parts is an array of this many words, zeroed to be empty. */
export function RIC_PART_SET_WORDS(part_count: number): number {
    return (Math.floor(part_count / 32) + 1);
}

/** The bytes that a fighter with a body of so many parts needs: a multiple of 4, and a constant expression. */
export function RIC_FIGHTER_SIZE(parts: number): number {
    return ((156 + ((Math.floor(parts / 32) + 1) * 12)) + ((Math.floor(parts / 2) + 1) * 4));
}

export function RIC_GRID_SCRATCH_WORDS(width: number, height: number): number {
    return (Math.floor(((width * height) * 9) / 4) + 1);
}

/** The words of each enum, by their numbers. */
export const words: Record<string, string[]> = {
    ric_error: ["ok", "bad_id", "bad_argument", "wrong_body", "no_room", "down", "needs_part", "cannot_hold", "forbidden", "tired", "bad_unit", "bad_square", "busy", "ended", "queue_full", "too_many_statuses", "endless_chain", "offstage", "cannot_act", "not_known", "requirement", "prevented", "no_target", "wrong_target", "out_of_range", "out_of_sight", "cannot_move", "no_zone", "zone_full", "bad_save", "newer_save", "missing_id", "bad_snapshot", "missing_feature", "misaligned", "cannot_pay", "cooling", "wrong_terrain", "bad_pack", "pack_format"],
    ric_angle: ["none", "frontal", "inside", "outside", "inside_flank", "outside_flank", "rear"],
    ric_arc: ["none", "front", "flank", "deep_flank", "backstab"],
    ric_kind: ["none", "body", "stance", "grip", "technique", "damage_type", "weapon", "armor", "pairing", "part_tag", "state", "status", "terrain", "behavior", "creature", "formation", "scene", "trigger", "outcome", "area", "unit_name", "counter", "team", "tag", "attribute", "signal", "count"],
    ric_side: ["none", "left", "right"],
    ric_limb: ["none", "arm", "hand", "leg"],
    ric_end: ["none", "hit", "blocked", "no_target", "missed"],
    ric_height: ["low", "mid", "high"],
    ric_part_state: ["sound", "disabled", "missing"],
    ric_surface: ["front", "sides", "back"],
    ric_cover: ["elsewhere", "open", "met"],
    ric_harm: ["none", "wounded", "disabled", "severed"],
    ric_direction: ["none", "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest"],
    ric_event_type: ["none", "spawn", "remove", "begin", "technique", "fail", "interrupt", "refuse", "move", "teleport", "turn", "strike", "state", "status", "status_end", "health", "heal", "fatigue", "attribute", "team", "terrain", "counter", "say", "signal", "trigger", "outcome", "next_scene", "stacks", "wield", "disarm", "wear", "take_off", "break", "stance", "wound", "become", "no_room", "unit_turn", "team_turn"],
    ric_verdict: ["none", "victory", "defeat", "draw"],
    ric_step_status: ["beat", "settled", "order", "more", "ended", "failed", "turn"],
    ric_turns: ["together", "units", "teams"],
    ric_aim: ["nothing", "unit", "anywhere"],
};

export const layouts: Record<string, Layout> = {
    ric_rng: { size: 16, fields: [
        {"name": "state", "form": "integer", "type": "uint32_t", "length": 4, "offset": 0},
    ] },
    ric_pack: { size: 328, fields: [
        {"name": "fingerprint", "form": "wide", "type": "uint64_t", "offset": 0},
        {"name": "counts", "form": "integer", "type": "uint16_t", "length": 26, "offset": 8},
        {"name": "tables", "form": "pointer", "type": "void", "length": 65, "offset": 60},
        {"name": "lengths", "form": "pointer", "type": "uint32_t", "offset": 320},
    ] },
    ric_datum: { size: 24, fields: [
        {"name": "found", "form": "bool", "type": "bool", "offset": 0},
        {"name": "isNumber", "form": "bool", "type": "bool", "offset": 1},
        {"name": "number", "form": "integer", "type": "int64_t", "offset": 8},
        {"name": "text", "form": "text", "type": "char", "offset": 16},
    ] },
    ric_part_info: { size: 32, fields: [
        {"name": "idText", "form": "text", "type": "char", "offset": 0},
        {"name": "name", "form": "text", "type": "char", "offset": 4},
        {"name": "stableId", "form": "wide", "type": "uint64_t", "offset": 8},
        {"name": "tag", "form": "integer", "type": "uint16_t", "offset": 16},
        {"name": "parent", "form": "integer", "type": "uint16_t", "offset": 18},
        {"name": "side", "form": "enum", "type": "int", "enum": "ric_side", "offset": 20},
        {"name": "limb", "form": "enum", "type": "int", "enum": "ric_limb", "offset": 24},
        {"name": "vital", "form": "bool", "type": "bool", "offset": 28},
        {"name": "capacity", "form": "integer", "type": "uint16_t", "offset": 30},
    ] },
    ric_attack: { size: 8, fields: [
        {"name": "technique", "form": "integer", "type": "uint16_t", "kind": "technique", "offset": 0},
        {"name": "angle", "form": "enum", "type": "int", "enum": "ric_angle", "offset": 4},
    ] },
    ric_defender: { size: 16, fields: [
        {"name": "stance", "form": "integer", "type": "uint16_t", "kind": "stance", "offset": 0},
        {"name": "body", "form": "integer", "type": "uint16_t", "kind": "body", "offset": 2},
        {"name": "technique", "form": "integer", "type": "uint16_t", "kind": "technique", "offset": 4},
        {"name": "footwork", "form": "integer", "type": "uint16_t", "kind": "technique", "offset": 6},
        {"name": "grip", "form": "integer", "type": "uint16_t", "kind": "grip", "offset": 8},
        {"name": "leftHanded", "form": "bool", "type": "bool", "offset": 10},
        {"name": "missing", "form": "pointer", "type": "uint32_t", "offset": 12},
    ] },
    ric_hit: { size: 4, fields: [
        {"name": "part", "form": "integer", "type": "uint16_t", "offset": 0},
        {"name": "end", "form": "enum", "type": "uint8_t", "enum": "ric_end", "offset": 2},
        {"name": "error", "form": "enum", "type": "uint8_t", "enum": "ric_error", "offset": 3},
    ] },
    ric_odds: { size: 24, fields: [
        {"name": "error", "form": "enum", "type": "int", "enum": "ric_error", "offset": 0},
        {"name": "hasTarget", "form": "bool", "type": "bool", "offset": 4},
        {"name": "blocked", "form": "chance", "type": "uint32_t", "offset": 8},
        {"name": "heights", "form": "chance", "type": "uint32_t", "length": 3, "offset": 12},
    ] },
    ric_sampler_slot: { size: 12, fields: [
        {"name": "threshold", "form": "integer", "type": "uint32_t", "offset": 0},
        {"name": "hits", "form": "struct", "type": "ric_hit", "length": 2, "offset": 4},
    ] },
    ric_sampler: { size: 8, fields: [
        {"name": "slots", "form": "pointer", "type": "ric_sampler_slot", "offset": 0},
        {"name": "count", "form": "integer", "type": "uint32_t", "offset": 4},
    ] },
    ric_worn: { size: 8, fields: [
        {"name": "armor", "form": "integer", "type": "uint16_t", "kind": "armor", "offset": 0},
        {"name": "bonus", "form": "integer", "type": "int16_t", "offset": 2},
        {"name": "spent", "form": "integer", "type": "uint32_t", "offset": 4},
    ] },
    ric_fighter: { size: 156, fields: [
        {"name": "maxHealth", "form": "integer", "type": "int32_t", "offset": 0},
        {"name": "maxFatigue", "form": "integer", "type": "int32_t", "offset": 4},
        {"name": "fatigue", "form": "integer", "type": "int32_t", "offset": 8},
        {"name": "stance", "form": "integer", "type": "uint16_t", "kind": "stance", "offset": 12},
        {"name": "grip", "form": "integer", "type": "uint16_t", "kind": "grip", "offset": 14},
        {"name": "leftHanded", "form": "bool", "type": "bool", "offset": 16},
        {"name": "down", "form": "bool", "type": "bool", "offset": 17},
        {"name": "performing", "form": "bool", "type": "bool", "offset": 18},
        {"name": "armorCount", "form": "integer", "type": "uint8_t", "offset": 19},
        {"name": "health", "form": "integer", "type": "int32_t", "offset": 20},
        {"name": "body", "form": "integer", "type": "uint16_t", "kind": "body", "offset": 24},
        {"name": "weapon", "form": "integer", "type": "uint16_t", "kind": "weapon", "offset": 26},
        {"name": "technique", "form": "integer", "type": "uint16_t", "kind": "technique", "offset": 28},
        {"name": "footwork", "form": "integer", "type": "uint16_t", "kind": "technique", "offset": 30},
        {"name": "priorStance", "form": "integer", "type": "uint16_t", "offset": 32},
        {"name": "partCount", "form": "integer", "type": "uint16_t", "offset": 34},
        {"name": "pace", "form": "integer", "type": "uint32_t", "offset": 36},
        {"name": "armor", "form": "struct", "type": "ric_worn", "length": 12, "count": "armorCount", "offset": 40},
        {"name": "lostHolds", "form": "integer", "type": "uint8_t", "private": true, "offset": 136},
        {"name": "lostVital", "form": "bool", "type": "bool", "private": true, "offset": 137},
        {"name": "maimed", "form": "bool", "type": "bool", "private": true, "offset": 138},
        {"name": "hands", "form": "integer", "type": "uint16_t", "length": 2, "private": true, "offset": 140},
        {"name": "legs", "form": "integer", "type": "uint16_t", "private": true, "offset": 144},
        {"name": "lameLegs", "form": "integer", "type": "uint16_t", "private": true, "offset": 146},
        {"name": "pairedAccuracy", "form": "integer", "type": "uint32_t", "private": true, "offset": 148},
        {"name": "pairedDamage", "form": "integer", "type": "uint32_t", "private": true, "offset": 152},
    ] },
    ric_terms: { size: 20, fields: [
        {"name": "fatigue", "form": "integer", "type": "uint32_t", "offset": 0},
        {"name": "recovery", "form": "integer", "type": "uint32_t", "offset": 4},
        {"name": "accuracy", "form": "integer", "type": "uint32_t", "offset": 8},
        {"name": "damage", "form": "integer", "type": "uint32_t", "offset": 12},
        {"name": "pairing", "form": "integer", "type": "uint16_t", "kind": "pairing", "offset": 16},
    ] },
    ric_blow: { size: 56, fields: [
        {"name": "attack", "form": "struct", "type": "ric_attack", "offset": 0},
        {"name": "accuracy", "form": "integer", "type": "uint32_t", "offset": 8},
        {"name": "hook", "form": "integer", "type": "uint32_t", "offset": 12},
        {"name": "scale", "form": "integer", "type": "uint32_t", "offset": 16},
        {"name": "damageType", "form": "integer", "type": "uint16_t", "kind": "damage_type", "offset": 20},
        {"name": "minDamage", "form": "integer", "type": "uint16_t", "offset": 22},
        {"name": "maxDamage", "form": "integer", "type": "uint16_t", "offset": 24},
        {"name": "protection", "form": "integer", "type": "uint16_t", "offset": 26},
        {"name": "piercing", "form": "integer", "type": "uint16_t", "offset": 28},
        {"name": "bonus", "form": "integer", "type": "int64_t", "offset": 32},
        {"name": "hidden", "form": "integer", "type": "uint32_t", "length": 3, "offset": 40},
    ] },
    ric_armor_layer: { size: 8, fields: [
        {"name": "armor", "form": "integer", "type": "uint16_t", "kind": "armor", "offset": 0},
        {"name": "cover", "form": "enum", "type": "uint8_t", "enum": "ric_cover", "offset": 2},
        {"name": "broke", "form": "bool", "type": "bool", "offset": 3},
        {"name": "absorbed", "form": "integer", "type": "uint32_t", "offset": 4},
    ] },
    ric_result: { size: 116, fields: [
        {"name": "end", "form": "enum", "type": "uint8_t", "enum": "ric_end", "offset": 0},
        {"name": "surface", "form": "enum", "type": "uint8_t", "enum": "ric_surface", "offset": 1},
        {"name": "harm", "form": "enum", "type": "uint8_t", "enum": "ric_harm", "offset": 2},
        {"name": "organHarm", "form": "enum", "type": "uint8_t", "enum": "ric_harm", "offset": 3},
        {"name": "hooked", "form": "bool", "type": "bool", "offset": 4},
        {"name": "felled", "form": "bool", "type": "bool", "offset": 5},
        {"name": "layerCount", "form": "integer", "type": "uint8_t", "offset": 6},
        {"name": "covered", "form": "bool", "type": "bool", "offset": 7},
        {"name": "part", "form": "integer", "type": "uint16_t", "offset": 8},
        {"name": "organ", "form": "integer", "type": "uint16_t", "offset": 10},
        {"name": "force", "form": "integer", "type": "uint32_t", "offset": 12},
        {"name": "damage", "form": "integer", "type": "uint32_t", "offset": 16},
        {"name": "layers", "form": "struct", "type": "ric_armor_layer", "length": 12, "count": "layerCount", "offset": 20},
    ] },
    ric_preview: { size: 40, fields: [
        {"name": "missed", "form": "chance", "type": "uint32_t", "offset": 0},
        {"name": "blocked", "form": "chance", "type": "uint32_t", "offset": 4},
        {"name": "noTarget", "form": "chance", "type": "uint32_t", "offset": 8},
        {"name": "hit", "form": "chance", "type": "uint32_t", "offset": 12},
        {"name": "gap", "form": "chance", "type": "uint32_t", "offset": 16},
        {"name": "wounds", "form": "chance", "type": "uint32_t", "offset": 20},
        {"name": "disables", "form": "chance", "type": "uint32_t", "offset": 24},
        {"name": "damage", "form": "integer", "type": "uint64_t", "offset": 32},
    ] },
    ric_square: { size: 4, fields: [
        {"name": "x", "form": "integer", "type": "int16_t", "offset": 0},
        {"name": "y", "form": "integer", "type": "int16_t", "offset": 2},
    ] },
    ric_rect: { size: 8, fields: [
        {"name": "from", "form": "struct", "type": "ric_square", "offset": 0},
        {"name": "to", "form": "struct", "type": "ric_square", "offset": 4},
    ] },
    ric_line: { size: 24, fields: [
        {"name": "at", "form": "struct", "type": "ric_square", "offset": 0},
        {"name": "before", "form": "struct", "type": "ric_square", "offset": 4},
        {"name": "end", "form": "struct", "type": "ric_square", "offset": 8},
        {"name": "east", "form": "integer", "type": "int32_t", "private": true, "offset": 12},
        {"name": "south", "form": "integer", "type": "int32_t", "private": true, "offset": 16},
        {"name": "lean", "form": "integer", "type": "int32_t", "private": true, "offset": 20},
    ] },
    ric_grid: { size: 20, fields: [
        {"name": "squares", "form": "pointer", "type": "uint8_t", "offset": 0},
        {"name": "width", "form": "integer", "type": "uint16_t", "offset": 4},
        {"name": "height", "form": "integer", "type": "uint16_t", "offset": 6},
        {"name": "solid", "form": "integer", "type": "uint8_t", "offset": 8},
        {"name": "taken", "form": "integer", "type": "uint8_t", "offset": 9},
        {"name": "opaque", "form": "integer", "type": "uint8_t", "offset": 10},
        {"name": "size", "form": "integer", "type": "uint8_t", "offset": 11},
        {"name": "costs", "form": "pointer", "type": "uint8_t", "offset": 12},
        {"name": "avoid", "form": "pointer", "type": "uint8_t", "offset": 16},
    ] },
    ric_goal: { size: 12, fields: [
        {"name": "area", "form": "struct", "type": "ric_rect", "offset": 0},
        {"name": "within", "form": "integer", "type": "uint16_t", "offset": 8},
        {"name": "inSight", "form": "bool", "type": "bool", "offset": 10},
    ] },
    ric_threats: { size: 12, fields: [
        {"name": "squares", "form": "pointer", "type": "ric_square", "offset": 0},
        {"name": "count", "form": "integer", "type": "uint32_t", "offset": 4},
        {"name": "lookahead", "form": "integer", "type": "uint16_t", "offset": 8},
    ] },
    ric_world_desc: { size: 48, fields: [
        {"name": "scene", "form": "integer", "type": "uint16_t", "kind": "scene", "offset": 0},
        {"name": "seed", "form": "wide", "type": "uint64_t", "offset": 8},
        {"name": "width", "form": "integer", "type": "uint16_t", "offset": 16},
        {"name": "height", "form": "integer", "type": "uint16_t", "offset": 18},
        {"name": "terrain", "form": "pointer", "type": "uint16_t", "kind": "terrain", "offset": 20},
        {"name": "previous", "form": "pointer", "type": "ric_world", "offset": 24},
        {"name": "roster", "form": "pointer", "type": "ric_unit_desc", "offset": 28},
        {"name": "rosterCount", "form": "integer", "type": "uint16_t", "offset": 32},
        {"name": "formation", "form": "integer", "type": "uint16_t", "kind": "formation", "offset": 34},
        {"name": "extraUnits", "form": "integer", "type": "uint16_t", "offset": 36},
        {"name": "maxStatuses", "form": "integer", "type": "uint16_t", "offset": 38},
        {"name": "maxQueued", "form": "integer", "type": "uint32_t", "offset": 40},
        {"name": "maxEvents", "form": "integer", "type": "uint32_t", "offset": 44},
    ] },
    ric_event: { size: 160, fields: [
        {"name": "beat", "form": "integer", "type": "uint32_t", "offset": 0},
        {"name": "type", "form": "enum", "type": "uint8_t", "enum": "ric_event_type", "offset": 4},
        {"name": "facing", "form": "enum", "type": "uint8_t", "enum": "ric_direction", "offset": 5},
        {"name": "reason", "form": "enum", "type": "uint8_t", "enum": "ric_error", "offset": 6},
        {"name": "arc", "form": "enum", "type": "uint8_t", "enum": "ric_arc", "offset": 7},
        {"name": "angle", "form": "enum", "type": "uint8_t", "enum": "ric_angle", "offset": 8},
        {"name": "unit", "form": "unit", "type": "uint16_t", "offset": 10},
        {"name": "other", "form": "unit", "type": "uint16_t", "offset": 12},
        {"name": "id", "form": "integer", "type": "uint16_t", "offset": 14},
        {"name": "at", "form": "struct", "type": "ric_square", "offset": 16},
        {"name": "from", "form": "struct", "type": "ric_square", "offset": 20},
        {"name": "amount", "form": "integer", "type": "int32_t", "offset": 24},
        {"name": "text", "form": "integer", "type": "uint32_t", "offset": 28},
        {"name": "stacks", "form": "integer", "type": "uint16_t", "offset": 32},
        {"name": "body", "form": "integer", "type": "uint16_t", "kind": "body", "offset": 34},
        {"name": "result", "form": "struct", "type": "ric_result", "offset": 36},
        {"name": "area", "form": "integer", "type": "uint16_t", "kind": "area", "offset": 152},
        {"name": "square", "form": "struct", "type": "ric_square", "offset": 154},
        {"name": "atSquare", "form": "bool", "type": "bool", "offset": 158},
    ] },
    ric_step: { size: 40, fields: [
        {"name": "status", "form": "enum", "type": "int", "enum": "ric_step_status", "offset": 0},
        {"name": "beat", "form": "integer", "type": "uint32_t", "offset": 4},
        {"name": "events", "form": "pointer", "type": "ric_event", "offset": 8},
        {"name": "eventCount", "form": "integer", "type": "uint32_t", "offset": 12},
        {"name": "unit", "form": "unit", "type": "uint16_t", "offset": 16},
        {"name": "outcome", "form": "integer", "type": "uint16_t", "offset": 18},
        {"name": "verdict", "form": "enum", "type": "int", "enum": "ric_verdict", "offset": 20},
        {"name": "nextScene", "form": "integer", "type": "uint16_t", "offset": 24},
        {"name": "error", "form": "enum", "type": "int", "enum": "ric_error", "offset": 28},
        {"name": "trigger", "form": "integer", "type": "uint16_t", "offset": 32},
        {"name": "technique", "form": "integer", "type": "uint16_t", "kind": "technique", "offset": 34},
        {"name": "team", "form": "integer", "type": "uint16_t", "kind": "team", "offset": 36},
    ] },
    ric_turn_info: { size: 8, fields: [
        {"name": "turns", "form": "enum", "type": "int", "enum": "ric_turns", "offset": 0},
        {"name": "unit", "form": "unit", "type": "uint16_t", "offset": 4},
        {"name": "team", "form": "integer", "type": "uint16_t", "kind": "team", "offset": 6},
    ] },
    ric_order: { size: 12, fields: [
        {"name": "technique", "form": "integer", "type": "uint16_t", "kind": "technique", "offset": 0},
        {"name": "target", "form": "unit", "type": "uint16_t", "offset": 2},
        {"name": "area", "form": "integer", "type": "uint16_t", "kind": "area", "offset": 4},
        {"name": "square", "form": "struct", "type": "ric_square", "offset": 6},
        {"name": "atSquare", "form": "bool", "type": "bool", "offset": 10},
        {"name": "facing", "form": "enum", "type": "uint8_t", "enum": "ric_direction", "offset": 11},
    ] },
    ric_unit_desc: { size: 32, fields: [
        {"name": "creature", "form": "integer", "type": "uint16_t", "kind": "creature", "offset": 0},
        {"name": "at", "form": "struct", "type": "ric_square", "offset": 2},
        {"name": "facing", "form": "enum", "type": "uint8_t", "enum": "ric_direction", "offset": 6},
        {"name": "controlled", "form": "bool", "type": "bool", "offset": 7},
        {"name": "key", "form": "wide", "type": "uint64_t", "offset": 8},
        {"name": "name", "form": "integer", "type": "uint16_t", "kind": "unit_name", "offset": 16},
        {"name": "team", "form": "integer", "type": "uint16_t", "kind": "team", "offset": 18},
        {"name": "state", "form": "integer", "type": "uint16_t", "kind": "state", "offset": 20},
        {"name": "behavior", "form": "integer", "type": "uint16_t", "kind": "behavior", "offset": 22},
        {"name": "forerunner", "form": "unit", "type": "uint16_t", "offset": 24},
        {"name": "previous", "form": "pointer", "type": "ric_world", "offset": 28},
    ] },
    ric_world_info: { size: 36, fields: [
        {"name": "pack", "form": "pointer", "type": "ric_pack", "offset": 0},
        {"name": "scene", "form": "integer", "type": "uint16_t", "kind": "scene", "offset": 4},
        {"name": "beat", "form": "integer", "type": "uint32_t", "offset": 8},
        {"name": "lastUnit", "form": "unit", "type": "uint16_t", "offset": 12},
        {"name": "grid", "form": "struct", "type": "ric_grid", "offset": 16},
    ] },
    ric_unit_info: { size: 48, fields: [
        {"name": "creature", "form": "integer", "type": "uint16_t", "kind": "creature", "offset": 0},
        {"name": "name", "form": "integer", "type": "uint16_t", "kind": "unit_name", "offset": 2},
        {"name": "team", "form": "integer", "type": "uint16_t", "kind": "team", "offset": 4},
        {"name": "alliance", "form": "integer", "type": "uint16_t", "offset": 6},
        {"name": "state", "form": "integer", "type": "uint16_t", "kind": "state", "offset": 8},
        {"name": "key", "form": "wide", "type": "uint64_t", "offset": 16},
        {"name": "at", "form": "struct", "type": "ric_square", "offset": 24},
        {"name": "facing", "form": "enum", "type": "uint8_t", "enum": "ric_direction", "offset": 28},
        {"name": "onStage", "form": "bool", "type": "bool", "offset": 29},
        {"name": "canAct", "form": "bool", "type": "bool", "offset": 30},
        {"name": "controlled", "form": "bool", "type": "bool", "offset": 31},
        {"name": "neutral", "form": "bool", "type": "bool", "offset": 32},
        {"name": "summoned", "form": "bool", "type": "bool", "offset": 33},
        {"name": "speed", "form": "integer", "type": "uint16_t", "offset": 34},
        {"name": "technique", "form": "integer", "type": "uint16_t", "kind": "technique", "offset": 36},
        {"name": "target", "form": "unit", "type": "uint16_t", "offset": 38},
        {"name": "busyBeats", "form": "integer", "type": "uint32_t", "offset": 40},
        {"name": "size", "form": "integer", "type": "uint8_t", "offset": 44},
        {"name": "actions", "form": "integer", "type": "uint8_t", "offset": 45},
        {"name": "place", "form": "integer", "type": "uint16_t", "offset": 46},
    ] },
    ric_bounds: { size: 8, fields: [
        {"name": "least", "form": "integer", "type": "int32_t", "offset": 0},
        {"name": "most", "form": "integer", "type": "int32_t", "offset": 4},
    ] },
    ric_status_info: { size: 12, fields: [
        {"name": "status", "form": "integer", "type": "uint16_t", "kind": "status", "offset": 0},
        {"name": "permanent", "form": "bool", "type": "bool", "offset": 2},
        {"name": "beats", "form": "integer", "type": "uint32_t", "offset": 4},
        {"name": "stacks", "form": "integer", "type": "uint16_t", "offset": 8},
    ] },
    ric_option: { size: 28, fields: [
        {"name": "technique", "form": "integer", "type": "uint16_t", "kind": "technique", "offset": 0},
        {"name": "aim", "form": "enum", "type": "int", "enum": "ric_aim", "offset": 4},
        {"name": "refusal", "form": "enum", "type": "int", "enum": "ric_error", "offset": 8},
        {"name": "beats", "form": "integer", "type": "uint32_t", "offset": 12},
        {"name": "fatigue", "form": "integer", "type": "uint32_t", "offset": 16},
        {"name": "strikes", "form": "bool", "type": "bool", "offset": 20},
        {"name": "cooling", "form": "integer", "type": "uint32_t", "offset": 24},
    ] },
    ric_cost: { size: 8, fields: [
        {"name": "attribute", "form": "integer", "type": "uint16_t", "kind": "attribute", "offset": 0},
        {"name": "varies", "form": "bool", "type": "bool", "offset": 2},
        {"name": "amount", "form": "integer", "type": "int32_t", "offset": 4},
    ] },
    ric_proximity: { size: 16, fields: [
        {"name": "unit", "form": "unit", "type": "uint16_t", "offset": 0},
        {"name": "enemy", "form": "bool", "type": "bool", "offset": 2},
        {"name": "inSight", "form": "bool", "type": "bool", "offset": 3},
        {"name": "distance", "form": "integer", "type": "uint32_t", "offset": 4},
        {"name": "arc", "form": "enum", "type": "int", "enum": "ric_arc", "offset": 8},
        {"name": "exposes", "form": "enum", "type": "int", "enum": "ric_arc", "offset": 12},
    ] },
    ric_technique_info: { size: 44, fields: [
        {"name": "beats", "form": "integer", "type": "uint32_t", "offset": 0},
        {"name": "fatigue", "form": "integer", "type": "uint32_t", "offset": 4},
        {"name": "cooldown", "form": "integer", "type": "uint32_t", "offset": 8},
        {"name": "cooldownVaries", "form": "bool", "type": "bool", "offset": 12},
        {"name": "range", "form": "integer", "type": "int32_t", "offset": 16},
        {"name": "aim", "form": "enum", "type": "int", "enum": "ric_aim", "offset": 20},
        {"name": "needsSight", "form": "bool", "type": "bool", "offset": 24},
        {"name": "takesAll", "form": "bool", "type": "bool", "offset": 25},
        {"name": "moves", "form": "bool", "type": "bool", "offset": 26},
        {"name": "strikes", "form": "bool", "type": "bool", "offset": 27},
        {"name": "guards", "form": "bool", "type": "bool", "offset": 28},
        {"name": "accuracy", "form": "integer", "type": "uint32_t", "offset": 32},
        {"name": "damage", "form": "integer", "type": "uint32_t", "offset": 36},
        {"name": "weapon", "form": "integer", "type": "uint16_t", "kind": "weapon", "offset": 40},
        {"name": "damageType", "form": "integer", "type": "uint16_t", "kind": "damage_type", "offset": 42},
    ] },
    ric_armor_info: { size: 12, fields: [
        {"name": "layer", "form": "integer", "type": "uint32_t", "offset": 0},
        {"name": "durability", "form": "integer", "type": "uint32_t", "offset": 4},
        {"name": "held", "form": "bool", "type": "bool", "offset": 8},
    ] },
    ric_weapon_info: { size: 16, fields: [
        {"name": "damageType", "form": "integer", "type": "uint16_t", "kind": "damage_type", "offset": 0},
        {"name": "grip", "form": "integer", "type": "uint16_t", "kind": "grip", "offset": 2},
        {"name": "minDamage", "form": "integer", "type": "uint16_t", "offset": 4},
        {"name": "maxDamage", "form": "integer", "type": "uint16_t", "offset": 6},
        {"name": "reach", "form": "integer", "type": "uint32_t", "offset": 8},
        {"name": "hooked", "form": "bool", "type": "bool", "offset": 12},
    ] },
    ric_creature_info: { size: 32, fields: [
        {"name": "team", "form": "integer", "type": "uint16_t", "kind": "team", "offset": 0},
        {"name": "state", "form": "integer", "type": "uint16_t", "kind": "state", "offset": 2},
        {"name": "behavior", "form": "integer", "type": "uint16_t", "kind": "behavior", "offset": 4},
        {"name": "body", "form": "integer", "type": "uint16_t", "kind": "body", "offset": 6},
        {"name": "stance", "form": "integer", "type": "uint16_t", "kind": "stance", "offset": 8},
        {"name": "weapon", "form": "integer", "type": "uint16_t", "kind": "weapon", "offset": 10},
        {"name": "health", "form": "integer", "type": "int32_t", "offset": 12},
        {"name": "fatigue", "form": "integer", "type": "int32_t", "offset": 16},
        {"name": "rest", "form": "integer", "type": "uint32_t", "offset": 20},
        {"name": "speed", "form": "integer", "type": "uint16_t", "offset": 24},
        {"name": "size", "form": "integer", "type": "uint8_t", "offset": 26},
        {"name": "actions", "form": "integer", "type": "uint8_t", "offset": 27},
        {"name": "leftHanded", "form": "bool", "type": "bool", "offset": 28},
    ] },
    ric_status_definition: { size: 12, fields: [
        {"name": "beats", "form": "integer", "type": "uint32_t", "offset": 0},
        {"name": "stacks", "form": "integer", "type": "uint16_t", "offset": 4},
        {"name": "canAct", "form": "bool", "type": "bool", "offset": 6},
        {"name": "untilStrike", "form": "bool", "type": "bool", "offset": 7},
        {"name": "untilStruck", "form": "bool", "type": "bool", "offset": 8},
        {"name": "behavior", "form": "integer", "type": "uint16_t", "kind": "behavior", "offset": 10},
    ] },
    ric_terrain_info: { size: 32, fields: [
        {"name": "solid", "form": "bool", "type": "bool", "offset": 0},
        {"name": "opaque", "form": "bool", "type": "bool", "offset": 1},
        {"name": "acts", "form": "bool", "type": "bool", "offset": 2},
        {"name": "within", "form": "integer", "type": "uint32_t", "offset": 4},
        {"name": "cost", "form": "integer", "type": "uint32_t", "offset": 8},
        {"name": "avoid", "form": "integer", "type": "uint32_t", "offset": 12},
        {"name": "elevation", "form": "integer", "type": "int32_t", "offset": 16},
        {"name": "cover", "form": "integer", "type": "uint32_t", "length": 3, "offset": 20},
    ] },
    ric_blow_forecast: { size: 120, fields: [
        {"name": "attacker", "form": "unit", "type": "uint16_t", "offset": 0},
        {"name": "target", "form": "unit", "type": "uint16_t", "offset": 2},
        {"name": "technique", "form": "integer", "type": "uint16_t", "kind": "technique", "offset": 4},
        {"name": "dealt", "form": "chance", "type": "uint32_t", "offset": 8},
        {"name": "odds", "form": "struct", "type": "ric_preview", "offset": 16},
        {"name": "arc", "form": "enum", "type": "uint8_t", "enum": "ric_arc", "offset": 56},
        {"name": "blow", "form": "struct", "type": "ric_blow", "offset": 64},
    ] },
    ric_unit_forecast: { size: 24, fields: [
        {"name": "unit", "form": "unit", "type": "uint16_t", "offset": 0},
        {"name": "felled", "form": "chance", "type": "uint32_t", "offset": 4},
        {"name": "health", "form": "integer", "type": "int64_t", "offset": 8},
        {"name": "mostLost", "form": "integer", "type": "int32_t", "offset": 16},
    ] },
    ric_forecast: { size: 4632, fields: [
        {"name": "exact", "form": "bool", "type": "bool", "offset": 0},
        {"name": "cutShort", "form": "bool", "type": "bool", "offset": 1},
        {"name": "at", "form": "struct", "type": "ric_square", "offset": 2},
        {"name": "facing", "form": "enum", "type": "uint8_t", "enum": "ric_direction", "offset": 6},
        {"name": "endsThere", "form": "chance", "type": "uint32_t", "offset": 8},
        {"name": "blowCount", "form": "integer", "type": "uint32_t", "offset": 12},
        {"name": "unitCount", "form": "integer", "type": "uint32_t", "offset": 16},
        {"name": "blows", "form": "struct", "type": "ric_blow_forecast", "length": 32, "count": "blowCount", "offset": 24},
        {"name": "units", "form": "struct", "type": "ric_unit_forecast", "length": 32, "count": "unitCount", "offset": 3864},
    ] },
    ric_phrase: { size: 100, fields: [
        {"name": "text", "form": "text", "type": "char", "offset": 0},
        {"name": "key", "form": "letters", "type": "char", "length": 96, "offset": 4},
    ] },
    ric_save: { size: 12, fields: [
        {"name": "bytes", "form": "pointer", "type": "void", "offset": 0},
        {"name": "length", "form": "integer", "type": "size_t", "offset": 4},
        {"name": "lenient", "form": "bool", "type": "bool", "offset": 8},
    ] },
    ric_load_report: { size: 152, fields: [
        {"name": "size", "form": "integer", "type": "size_t", "offset": 0},
        {"name": "dropped", "form": "integer", "type": "uint32_t", "offset": 4},
        {"name": "kind", "form": "enum", "type": "int", "enum": "ric_kind", "offset": 8},
        {"name": "stableId", "form": "wide", "type": "uint64_t", "offset": 16},
        {"name": "id", "form": "letters", "type": "char", "length": 128, "offset": 24},
    ] },
};

export const methods: Method[] = [
    {"owner": "library", "name": "version", "call": "ric_version", "result": {"name": "result", "form": "integer", "type": "uint32_t"}, "arguments": [
    ]},
    {"owner": "library", "name": "errorText", "call": "ric_error_text", "result": {"name": "result", "form": "text", "type": "char"}, "arguments": [
        {"role": "value", "name": "error", "form": "enum", "type": "int", "enum": "ric_error"},
    ]},
    {"owner": "library", "name": "rngSeed", "call": "ric_rng_seed", "result": {"name": "result", "form": "struct", "type": "ric_rng"}, "arguments": [
        {"role": "value", "name": "seed", "form": "wide", "type": "uint64_t"},
    ]},
    {"owner": "pack", "name": "missingFeature", "call": "ric_missing_feature", "result": {"name": "result", "form": "text", "type": "char"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
    ]},
    {"owner": "pack", "name": "count", "call": "ric_count", "result": {"name": "result", "form": "integer", "type": "uint16_t"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "kind", "form": "enum", "type": "int", "enum": "ric_kind"},
    ]},
    {"owner": "pack", "name": "find", "call": "ric_find", "result": {"name": "result", "form": "integer", "type": "uint16_t"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "kind", "form": "enum", "type": "int", "enum": "ric_kind"},
        {"role": "value", "name": "text", "form": "text", "type": "char"},
    ]},
    {"owner": "pack", "name": "idText", "call": "ric_id_text", "result": {"name": "result", "form": "text", "type": "char"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "kind", "form": "enum", "type": "int", "enum": "ric_kind"},
        {"role": "value", "name": "id", "form": "integer", "type": "uint16_t"},
    ]},
    {"owner": "pack", "name": "name", "call": "ric_name", "result": {"name": "result", "form": "text", "type": "char"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "kind", "form": "enum", "type": "int", "enum": "ric_kind"},
        {"role": "value", "name": "id", "form": "integer", "type": "uint16_t"},
    ]},
    {"owner": "pack", "name": "data", "call": "ric_data", "result": {"name": "result", "form": "struct", "type": "ric_datum"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "kind", "form": "enum", "type": "int", "enum": "ric_kind"},
        {"role": "value", "name": "id", "form": "integer", "type": "uint16_t"},
        {"role": "value", "name": "key", "form": "text", "type": "char"},
    ]},
    {"owner": "pack", "name": "stableId", "call": "ric_stable_id", "result": {"name": "result", "form": "wide", "type": "uint64_t"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "kind", "form": "enum", "type": "int", "enum": "ric_kind"},
        {"role": "value", "name": "id", "form": "integer", "type": "uint16_t"},
    ]},
    {"owner": "pack", "name": "findStable", "call": "ric_find_stable", "result": {"name": "result", "form": "integer", "type": "uint16_t"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "kind", "form": "enum", "type": "int", "enum": "ric_kind"},
        {"role": "value", "name": "stableId", "form": "wide", "type": "uint64_t"},
    ]},
    {"owner": "pack", "name": "partCount", "call": "ric_part_count", "result": {"name": "result", "form": "integer", "type": "uint16_t"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "body", "form": "integer", "type": "uint16_t", "kind": "body"},
    ]},
    {"owner": "pack", "name": "part", "call": "ric_part", "result": {"name": "result", "form": "struct", "type": "ric_part_info"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "body", "form": "integer", "type": "uint16_t", "kind": "body"},
        {"role": "value", "name": "part", "form": "integer", "type": "uint16_t"},
    ]},
    {"owner": "pack", "name": "partData", "call": "ric_part_data", "result": {"name": "result", "form": "struct", "type": "ric_datum"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "body", "form": "integer", "type": "uint16_t", "kind": "body"},
        {"role": "value", "name": "part", "form": "integer", "type": "uint16_t"},
        {"role": "value", "name": "key", "form": "text", "type": "char"},
    ]},
    {"owner": "pack", "name": "findPart", "call": "ric_find_part", "result": {"name": "result", "form": "integer", "type": "uint16_t"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "body", "form": "integer", "type": "uint16_t", "kind": "body"},
        {"role": "value", "name": "text", "form": "text", "type": "char"},
    ]},
    {"owner": "pack", "name": "findStablePart", "call": "ric_find_stable_part", "result": {"name": "result", "form": "integer", "type": "uint16_t"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "body", "form": "integer", "type": "uint16_t", "kind": "body"},
        {"role": "value", "name": "stableId", "form": "wide", "type": "uint64_t"},
    ]},
    {"owner": "pack", "name": "defaultStance", "call": "ric_default_stance", "result": {"name": "result", "form": "integer", "type": "uint16_t"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "body", "form": "integer", "type": "uint16_t", "kind": "body"},
    ]},
    {"owner": "pack", "name": "stanceBody", "call": "ric_stance_body", "result": {"name": "result", "form": "integer", "type": "uint16_t"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "stance", "form": "integer", "type": "uint16_t", "kind": "stance"},
    ]},
    {"owner": "pack", "name": "stanceFits", "call": "ric_stance_fits", "result": {"name": "result", "form": "bool", "type": "bool"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "stance", "form": "integer", "type": "uint16_t", "kind": "stance"},
        {"role": "value", "name": "body", "form": "integer", "type": "uint16_t", "kind": "body"},
    ]},
    {"owner": "pack", "name": "pickHitFrom", "call": "ric_pick_hit_from", "result": {"name": "result", "form": "struct", "type": "ric_hit"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "in", "name": "attack", "form": "struct", "type": "ric_attack"},
        {"role": "in", "name": "defender", "form": "struct", "type": "ric_defender"},
        {"role": "value", "name": "roll", "form": "integer", "type": "uint32_t"},
    ]},
    {"owner": "pack", "name": "fighterSize", "call": "ric_fighter_size", "result": {"name": "result", "form": "integer", "type": "size_t"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
    ]},
    {"owner": "unit", "name": "wield", "call": "ric_wield", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "fighter", "name": "fighter", "form": "struct", "type": "ric_fighter"},
        {"role": "value", "name": "weapon", "form": "integer", "type": "uint16_t", "kind": "weapon"},
    ]},
    {"owner": "unit", "name": "wear", "call": "ric_wear", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "fighter", "name": "fighter", "form": "struct", "type": "ric_fighter"},
        {"role": "value", "name": "armor", "form": "integer", "type": "uint16_t", "kind": "armor"},
        {"role": "value", "name": "bonus", "form": "integer", "type": "int16_t"},
    ]},
    {"owner": "unit", "name": "wears", "call": "ric_wears", "result": {"name": "result", "form": "bool", "type": "bool"}, "arguments": [
        {"role": "fighter", "name": "fighter", "form": "struct", "type": "ric_fighter"},
        {"role": "value", "name": "armor", "form": "integer", "type": "uint16_t", "kind": "armor"},
    ]},
    {"owner": "unit", "name": "takeOff", "call": "ric_take_off", "arguments": [
        {"role": "fighter", "name": "fighter", "form": "struct", "type": "ric_fighter"},
        {"role": "value", "name": "armor", "form": "integer", "type": "uint16_t", "kind": "armor"},
    ]},
    {"owner": "unit", "name": "reach", "call": "ric_reach", "result": {"name": "result", "form": "integer", "type": "uint32_t"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "fighter", "name": "fighter", "form": "struct", "type": "ric_fighter"},
        {"role": "value", "name": "technique", "form": "integer", "type": "uint16_t", "kind": "technique"},
    ]},
    {"owner": "unit", "name": "stateOfPart", "call": "ric_state_of_part", "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_part_state"}, "arguments": [
        {"role": "fighter", "name": "fighter", "form": "struct", "type": "ric_fighter"},
        {"role": "value", "name": "part", "form": "integer", "type": "uint16_t"},
    ]},
    {"owner": "unit", "name": "woundOfPart", "call": "ric_wound_of_part", "result": {"name": "result", "form": "integer", "type": "uint32_t"}, "arguments": [
        {"role": "fighter", "name": "fighter", "form": "struct", "type": "ric_fighter"},
        {"role": "value", "name": "part", "form": "integer", "type": "uint16_t"},
    ]},
    {"owner": "unit", "name": "setWound", "call": "ric_set_wound", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "fighter", "name": "fighter", "form": "struct", "type": "ric_fighter"},
        {"role": "value", "name": "part", "form": "integer", "type": "uint16_t"},
        {"role": "value", "name": "wound", "form": "integer", "type": "uint32_t"},
    ]},
    {"owner": "unit", "name": "sever", "call": "ric_sever", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "fighter", "name": "fighter", "form": "struct", "type": "ric_fighter"},
        {"role": "value", "name": "part", "form": "integer", "type": "uint16_t"},
    ]},
    {"owner": "unit", "name": "regrow", "call": "ric_regrow", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "fighter", "name": "fighter", "form": "struct", "type": "ric_fighter"},
        {"role": "value", "name": "part", "form": "integer", "type": "uint16_t"},
    ]},
    {"owner": "unit", "name": "setHealth", "call": "ric_set_health", "arguments": [
        {"role": "fighter", "name": "fighter", "form": "struct", "type": "ric_fighter"},
        {"role": "value", "name": "health", "form": "integer", "type": "int32_t"},
    ]},
    {"owner": "pack", "name": "pairingReason", "call": "ric_pairing_reason", "result": {"name": "result", "form": "text", "type": "char"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "pairing", "form": "integer", "type": "uint16_t", "kind": "pairing"},
    ]},
    {"owner": "pack", "name": "surfaceStruck", "call": "ric_surface_struck", "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_surface"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "body", "form": "integer", "type": "uint16_t", "kind": "body"},
        {"role": "value", "name": "part", "form": "integer", "type": "uint16_t"},
        {"role": "value", "name": "angle", "form": "enum", "type": "int", "enum": "ric_angle"},
    ]},
    {"owner": "pack", "name": "armorCover", "call": "ric_armor_cover", "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_cover"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "armor", "form": "integer", "type": "uint16_t", "kind": "armor"},
        {"role": "value", "name": "body", "form": "integer", "type": "uint16_t", "kind": "body"},
        {"role": "value", "name": "part", "form": "integer", "type": "uint16_t"},
        {"role": "value", "name": "surface", "form": "enum", "type": "int", "enum": "ric_surface"},
    ]},
    {"owner": "pack", "name": "armorProtection", "call": "ric_armor_protection", "result": {"name": "result", "form": "integer", "type": "uint32_t"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "armor", "form": "integer", "type": "uint16_t", "kind": "armor"},
        {"role": "value", "name": "damageType", "form": "integer", "type": "uint16_t", "kind": "damage_type"},
    ]},
    {"owner": "unit", "name": "previewBlow", "call": "ric_preview_blow", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "in", "name": "blow", "form": "struct", "type": "ric_blow"},
        {"role": "fighter", "name": "defender", "form": "struct", "type": "ric_fighter"},
        {"role": "out", "name": "preview", "form": "struct", "type": "ric_preview"},
    ]},
    {"owner": "library", "name": "distance", "call": "ric_distance", "result": {"name": "result", "form": "integer", "type": "uint32_t"}, "arguments": [
        {"role": "value", "name": "a", "form": "struct", "type": "ric_square"},
        {"role": "value", "name": "b", "form": "struct", "type": "ric_square"},
    ]},
    {"owner": "library", "name": "distanceSquared", "call": "ric_distance_squared", "result": {"name": "result", "form": "integer", "type": "uint32_t"}, "arguments": [
        {"role": "value", "name": "a", "form": "struct", "type": "ric_square"},
        {"role": "value", "name": "b", "form": "struct", "type": "ric_square"},
    ]},
    {"owner": "library", "name": "directionTo", "call": "ric_direction_to", "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_direction"}, "arguments": [
        {"role": "value", "name": "from", "form": "struct", "type": "ric_square"},
        {"role": "value", "name": "to", "form": "struct", "type": "ric_square"},
    ]},
    {"owner": "library", "name": "turn", "call": "ric_turn", "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_direction"}, "arguments": [
        {"role": "value", "name": "direction", "form": "enum", "type": "int", "enum": "ric_direction"},
        {"role": "value", "name": "eighths", "form": "integer", "type": "int"},
    ]},
    {"owner": "library", "name": "neighbor", "call": "ric_neighbor", "result": {"name": "result", "form": "struct", "type": "ric_square"}, "arguments": [
        {"role": "value", "name": "square", "form": "struct", "type": "ric_square"},
        {"role": "value", "name": "direction", "form": "enum", "type": "int", "enum": "ric_direction"},
    ]},
    {"owner": "library", "name": "arcOf", "call": "ric_arc_of", "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_arc"}, "arguments": [
        {"role": "value", "name": "defender", "form": "struct", "type": "ric_square"},
        {"role": "value", "name": "facing", "form": "enum", "type": "int", "enum": "ric_direction"},
        {"role": "value", "name": "attacker", "form": "struct", "type": "ric_square"},
    ]},
    {"owner": "library", "name": "angleOf", "call": "ric_angle_of", "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_angle"}, "arguments": [
        {"role": "value", "name": "defender", "form": "struct", "type": "ric_square"},
        {"role": "value", "name": "facing", "form": "enum", "type": "int", "enum": "ric_direction"},
        {"role": "value", "name": "leftHanded", "form": "bool", "type": "bool"},
        {"role": "value", "name": "attacker", "form": "struct", "type": "ric_square"},
    ]},
    {"owner": "world", "name": "turn", "call": "ric_world_turn", "result": {"name": "result", "form": "struct", "type": "ric_turn_info"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
    ]},
    {"owner": "unit", "name": "check", "call": "ric_unit_check", "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "in", "name": "order", "form": "struct", "type": "ric_order"},
    ]},
    {"owner": "unit", "name": "order", "call": "ric_unit_order", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "in", "name": "order", "form": "struct", "type": "ric_order"},
    ]},
    {"owner": "unit", "name": "isAwaited", "call": "ric_unit_is_awaited", "result": {"name": "result", "form": "bool", "type": "bool"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
    ]},
    {"owner": "world", "name": "addUnit", "call": "ric_world_add_unit", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "in", "name": "desc", "form": "struct", "type": "ric_unit_desc"},
        {"role": "out", "name": "unit", "form": "unit", "type": "uint16_t"},
    ]},
    {"owner": "world", "name": "removeUnit", "call": "ric_world_remove_unit", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "value", "name": "unit", "form": "unit", "type": "uint16_t"},
    ]},
    {"owner": "unit", "name": "setState", "call": "ric_unit_set_state", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "value", "name": "state", "form": "integer", "type": "uint16_t", "kind": "state"},
    ]},
    {"owner": "unit", "name": "addStatus", "call": "ric_unit_add_status", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "value", "name": "status", "form": "integer", "type": "uint16_t", "kind": "status"},
        {"role": "value", "name": "beats", "form": "integer", "type": "uint16_t"},
    ]},
    {"owner": "unit", "name": "removeStatus", "call": "ric_unit_remove_status", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "value", "name": "status", "form": "integer", "type": "uint16_t", "kind": "status"},
    ]},
    {"owner": "unit", "name": "setTeam", "call": "ric_unit_set_team", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "value", "name": "team", "form": "integer", "type": "uint16_t", "kind": "team"},
    ]},
    {"owner": "unit", "name": "place", "call": "ric_unit_place", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "value", "name": "square", "form": "struct", "type": "ric_square"},
    ]},
    {"owner": "unit", "name": "turn", "call": "ric_unit_turn", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "value", "name": "facing", "form": "enum", "type": "int", "enum": "ric_direction"},
    ]},
    {"owner": "unit", "name": "interrupt", "call": "ric_unit_interrupt", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
    ]},
    {"owner": "world", "name": "use", "call": "ric_world_use", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "value", "name": "user", "form": "unit", "type": "uint16_t"},
        {"role": "in", "name": "order", "form": "struct", "type": "ric_order"},
    ]},
    {"owner": "world", "name": "checkUse", "call": "ric_world_check_use", "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "value", "name": "user", "form": "unit", "type": "uint16_t"},
        {"role": "in", "name": "order", "form": "struct", "type": "ric_order"},
    ]},
    {"owner": "world", "name": "reseed", "call": "ric_world_reseed", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "value", "name": "seed", "form": "wide", "type": "uint64_t"},
    ]},
    {"owner": "world", "name": "setArea", "call": "ric_world_set_area", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "value", "name": "area", "form": "integer", "type": "uint16_t", "kind": "area"},
        {"role": "value", "name": "squares", "form": "struct", "type": "ric_rect"},
    ]},
    {"owner": "world", "name": "setCounter", "call": "ric_world_set_counter", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "value", "name": "counter", "form": "integer", "type": "uint16_t", "kind": "counter"},
        {"role": "value", "name": "value", "form": "integer", "type": "int32_t"},
    ]},
    {"owner": "world", "name": "setTerrain", "call": "ric_world_set_terrain", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "value", "name": "square", "form": "struct", "type": "ric_square"},
        {"role": "value", "name": "terrain", "form": "integer", "type": "uint16_t", "kind": "terrain"},
    ]},
    {"owner": "unit", "name": "setControlled", "call": "ric_unit_set_controlled", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "value", "name": "controlled", "form": "bool", "type": "bool"},
    ]},
    {"owner": "unit", "name": "setKey", "call": "ric_unit_set_key", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "value", "name": "key", "form": "wide", "type": "uint64_t"},
    ]},
    {"owner": "unit", "name": "setSpeed", "call": "ric_unit_set_speed", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "value", "name": "speed", "form": "integer", "type": "uint16_t"},
    ]},
    {"owner": "unit", "name": "setAttribute", "call": "ric_unit_set_attribute", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "value", "name": "attribute", "form": "integer", "type": "uint16_t", "kind": "attribute"},
        {"role": "value", "name": "value", "form": "integer", "type": "int32_t"},
    ]},
    {"owner": "unit", "name": "setKnown", "call": "ric_unit_set_known", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "value", "name": "technique", "form": "integer", "type": "uint16_t", "kind": "technique"},
        {"role": "value", "name": "known", "form": "bool", "type": "bool"},
    ]},
    {"owner": "world", "name": "describe", "call": "ric_world_describe", "result": {"name": "result", "form": "struct", "type": "ric_world_info"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
    ]},
    {"owner": "unit", "name": "describe", "call": "ric_unit_describe", "result": {"name": "result", "form": "struct", "type": "ric_unit_info"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
    ]},
    {"owner": "unit", "name": "handle", "call": "ric_unit_handle", "result": {"name": "result", "form": "integer", "type": "uint32_t"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
    ]},
    {"owner": "world", "name": "findHandle", "call": "ric_world_find_handle", "result": {"name": "result", "form": "unit", "type": "uint16_t"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "value", "name": "handle", "form": "integer", "type": "uint32_t"},
    ]},
    {"owner": "world", "name": "findUnit", "call": "ric_world_find_unit", "result": {"name": "result", "form": "unit", "type": "uint16_t"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "value", "name": "name", "form": "integer", "type": "uint16_t", "kind": "unit_name"},
    ]},
    {"owner": "world", "name": "findKey", "call": "ric_world_find_key", "result": {"name": "result", "form": "unit", "type": "uint16_t"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "value", "name": "key", "form": "wide", "type": "uint64_t"},
    ]},
    {"owner": "world", "name": "unitAt", "call": "ric_world_unit_at", "result": {"name": "result", "form": "unit", "type": "uint16_t"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "value", "name": "square", "form": "struct", "type": "ric_square"},
    ]},
    {"owner": "world", "name": "terrain", "call": "ric_world_terrain", "result": {"name": "result", "form": "integer", "type": "uint16_t"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "value", "name": "square", "form": "struct", "type": "ric_square"},
    ]},
    {"owner": "world", "name": "counter", "call": "ric_world_counter", "result": {"name": "result", "form": "integer", "type": "int32_t"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "value", "name": "counter", "form": "integer", "type": "uint16_t", "kind": "counter"},
    ]},
    {"owner": "world", "name": "area", "call": "ric_world_area", "result": {"name": "result", "form": "bool", "type": "bool"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "value", "name": "area", "form": "integer", "type": "uint16_t", "kind": "area"},
        {"role": "out", "name": "squares", "form": "struct", "type": "ric_rect"},
    ]},
    {"owner": "unit", "name": "attribute", "call": "ric_unit_attribute", "result": {"name": "result", "form": "integer", "type": "int32_t"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "value", "name": "attribute", "form": "integer", "type": "uint16_t", "kind": "attribute"},
    ]},
    {"owner": "unit", "name": "attributeBounds", "call": "ric_unit_attribute_bounds", "result": {"name": "result", "form": "struct", "type": "ric_bounds"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "value", "name": "attribute", "form": "integer", "type": "uint16_t", "kind": "attribute"},
    ]},
    {"owner": "unit", "name": "name", "call": "ric_unit_name", "result": {"name": "result", "form": "text", "type": "char"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
    ]},
    {"owner": "unit", "name": "glyph", "call": "ric_unit_glyph", "result": {"name": "result", "form": "text", "type": "char"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
    ]},
    {"owner": "unit", "name": "data", "call": "ric_unit_data", "result": {"name": "result", "form": "struct", "type": "ric_datum"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "value", "name": "key", "form": "text", "type": "char"},
    ]},
    {"owner": "pack", "name": "glyph", "call": "ric_glyph", "result": {"name": "result", "form": "text", "type": "char"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "kind", "form": "enum", "type": "int", "enum": "ric_kind"},
        {"role": "value", "name": "id", "form": "integer", "type": "uint16_t"},
    ]},
    {"owner": "unit", "name": "statuses", "call": "ric_unit_statuses", "result": {"name": "result", "form": "integer", "type": "uint32_t"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "list", "name": "statuses", "form": "struct", "type": "ric_status_info"},
        {"role": "capacity", "name": "capacity", "form": "integer", "type": "uint32_t"},
    ]},
    {"owner": "unit", "name": "options", "call": "ric_unit_options", "result": {"name": "result", "form": "integer", "type": "uint32_t"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "list", "name": "options", "form": "struct", "type": "ric_option"},
        {"role": "capacity", "name": "capacity", "form": "integer", "type": "uint32_t"},
    ]},
    {"owner": "unit", "name": "costs", "call": "ric_unit_costs", "result": {"name": "result", "form": "integer", "type": "uint32_t"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "in", "name": "order", "form": "struct", "type": "ric_order"},
        {"role": "list", "name": "costs", "form": "struct", "type": "ric_cost"},
        {"role": "capacity", "name": "capacity", "form": "integer", "type": "uint32_t"},
    ]},
    {"owner": "unit", "name": "targets", "call": "ric_unit_targets", "result": {"name": "result", "form": "integer", "type": "uint32_t"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "value", "name": "technique", "form": "integer", "type": "uint16_t", "kind": "technique"},
        {"role": "list", "name": "targets", "form": "unit", "type": "uint16_t"},
        {"role": "capacity", "name": "capacity", "form": "integer", "type": "uint32_t"},
    ]},
    {"owner": "unit", "name": "destinations", "call": "ric_unit_destinations", "result": {"name": "result", "form": "integer", "type": "uint32_t"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "value", "name": "technique", "form": "integer", "type": "uint16_t", "kind": "technique"},
        {"role": "list", "name": "squares", "form": "struct", "type": "ric_square"},
        {"role": "capacity", "name": "capacity", "form": "integer", "type": "uint32_t"},
    ]},
    {"owner": "unit", "name": "route", "call": "ric_unit_route", "result": {"name": "result", "form": "integer", "type": "uint32_t"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "in", "name": "order", "form": "struct", "type": "ric_order"},
        {"role": "list", "name": "squares", "form": "struct", "type": "ric_square"},
        {"role": "capacity", "name": "capacity", "form": "integer", "type": "uint32_t"},
    ]},
    {"owner": "unit", "name": "proximity", "call": "ric_unit_proximity", "result": {"name": "result", "form": "integer", "type": "uint32_t"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "list", "name": "others", "form": "struct", "type": "ric_proximity"},
        {"role": "capacity", "name": "capacity", "form": "integer", "type": "uint32_t"},
    ]},
    {"owner": "unit", "name": "planBlow", "call": "ric_unit_plan_blow", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "value", "name": "technique", "form": "integer", "type": "uint16_t", "kind": "technique"},
        {"role": "value", "name": "target", "form": "unit", "type": "uint16_t"},
        {"role": "out", "name": "blow", "form": "struct", "type": "ric_blow"},
    ]},
    {"owner": "pack", "name": "techniqueDescribe", "call": "ric_technique_describe", "result": {"name": "result", "form": "struct", "type": "ric_technique_info"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "technique", "form": "integer", "type": "uint16_t", "kind": "technique"},
    ]},
    {"owner": "pack", "name": "techniqueCosts", "call": "ric_technique_costs", "result": {"name": "result", "form": "integer", "type": "uint32_t"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "technique", "form": "integer", "type": "uint16_t", "kind": "technique"},
        {"role": "list", "name": "costs", "form": "struct", "type": "ric_cost"},
        {"role": "capacity", "name": "capacity", "form": "integer", "type": "uint32_t"},
    ]},
    {"owner": "pack", "name": "armorDescribe", "call": "ric_armor_describe", "result": {"name": "result", "form": "struct", "type": "ric_armor_info"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "armor", "form": "integer", "type": "uint16_t", "kind": "armor"},
    ]},
    {"owner": "pack", "name": "weaponDescribe", "call": "ric_weapon_describe", "result": {"name": "result", "form": "struct", "type": "ric_weapon_info"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "weapon", "form": "integer", "type": "uint16_t", "kind": "weapon"},
    ]},
    {"owner": "pack", "name": "creatureDescribe", "call": "ric_creature_describe", "result": {"name": "result", "form": "struct", "type": "ric_creature_info"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "creature", "form": "integer", "type": "uint16_t", "kind": "creature"},
    ]},
    {"owner": "pack", "name": "creatureAttribute", "call": "ric_creature_attribute", "result": {"name": "result", "form": "integer", "type": "int32_t"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "creature", "form": "integer", "type": "uint16_t", "kind": "creature"},
        {"role": "value", "name": "attribute", "form": "integer", "type": "uint16_t", "kind": "attribute"},
    ]},
    {"owner": "pack", "name": "statusDescribe", "call": "ric_status_describe", "result": {"name": "result", "form": "struct", "type": "ric_status_definition"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "status", "form": "integer", "type": "uint16_t", "kind": "status"},
    ]},
    {"owner": "pack", "name": "terrainDescribe", "call": "ric_terrain_describe", "result": {"name": "result", "form": "struct", "type": "ric_terrain_info"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "terrain", "form": "integer", "type": "uint16_t", "kind": "terrain"},
    ]},
    {"owner": "pack", "name": "definitionIds", "call": "ric_definition_ids", "result": {"name": "result", "form": "integer", "type": "uint32_t"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "kind", "form": "enum", "type": "int", "enum": "ric_kind"},
        {"role": "value", "name": "id", "form": "integer", "type": "uint16_t"},
        {"role": "value", "name": "listed", "form": "enum", "type": "int", "enum": "ric_kind"},
        {"role": "list", "name": "ids", "form": "integer", "type": "uint16_t"},
        {"role": "capacity", "name": "capacity", "form": "integer", "type": "uint32_t"},
    ]},
    {"owner": "unit", "name": "forecastOrder", "call": "ric_unit_forecast_order", "throws": true, "result": {"name": "result", "form": "enum", "type": "int", "enum": "ric_error"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
        {"role": "in", "name": "order", "form": "struct", "type": "ric_order"},
        {"role": "value", "name": "effort", "form": "integer", "type": "uint32_t"},
        {"role": "out", "name": "forecast", "form": "struct", "type": "ric_forecast"},
    ]},
    {"owner": "pack", "name": "namePhrase", "call": "ric_name_phrase", "result": {"name": "result", "form": "struct", "type": "ric_phrase"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "kind", "form": "enum", "type": "int", "enum": "ric_kind"},
        {"role": "value", "name": "id", "form": "integer", "type": "uint16_t"},
    ]},
    {"owner": "pack", "name": "partPhrase", "call": "ric_part_phrase", "result": {"name": "result", "form": "struct", "type": "ric_phrase"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "body", "form": "integer", "type": "uint16_t", "kind": "body"},
        {"role": "value", "name": "part", "form": "integer", "type": "uint16_t"},
    ]},
    {"owner": "pack", "name": "reasonPhrase", "call": "ric_reason_phrase", "result": {"name": "result", "form": "struct", "type": "ric_phrase"}, "arguments": [
        {"role": "pack", "name": "pack", "form": "struct", "type": "ric_pack"},
        {"role": "value", "name": "pairing", "form": "integer", "type": "uint16_t", "kind": "pairing"},
    ]},
    {"owner": "unit", "name": "phrase", "call": "ric_unit_phrase", "result": {"name": "result", "form": "struct", "type": "ric_phrase"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
        {"role": "unit", "name": "unit", "form": "unit", "type": "uint16_t"},
    ]},
    {"owner": "world", "name": "hash", "call": "ric_world_hash", "result": {"name": "result", "form": "wide", "type": "uint64_t"}, "arguments": [
        {"role": "world", "name": "world", "form": "struct", "type": "ric_world"},
    ]},
];
