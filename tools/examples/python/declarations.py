"""Written by tools/bindings/generate.py from the runtime's public headers. Do not edit."""

import ctypes
from typing import Any

RIC_VERSION_MAJOR = 1
RIC_VERSION_MINOR = 1
RIC_VERSION_PATCH = 0
RIC_VERSION = 10100
RIC_ONE = 1000000
RIC_CERTAIN = 2147483648
RIC_ANGLE_COUNT = 7
# The most parts that any body can have. A generated header has the most that its own bodies do, as NAME_MAX_PARTS.
RIC_MAX_PARTS = 1024
# In place of a technique's range.
RIC_RANGE_ANY = -1
# that of its weapon, or else of the one in hand
RIC_RANGE_REACH = -2
# The most pieces of armor that one fighter wears. It also sizes the list of layers in a result.
RIC_MAX_ARMOR = 12
# The most blows, and the most units, that one forecast lists.
RIC_FORECAST_ROOM = 32
# Private: how many tables a pack has.
RIC_TABLE_SLOTS = 65
RIC_HEIGHT_COUNT = 3
RIC_PHRASE_KEY_SIZE = 96
RIC_MAX_UNITS = 4096
RIC_MAX_MAP_SIDE = 1024
RIC_MAX_SPEED = 1000

RIC_OK = 0
RIC_ERROR_BAD_ID = 1
RIC_ERROR_BAD_ARGUMENT = 2
RIC_ERROR_WRONG_BODY = 3
RIC_ERROR_NO_ROOM = 4
RIC_ERROR_DOWN = 5
RIC_ERROR_NEEDS_PART = 6
RIC_ERROR_CANNOT_HOLD = 7
RIC_ERROR_FORBIDDEN = 8
RIC_ERROR_TIRED = 9
RIC_ERROR_BAD_UNIT = 10
RIC_ERROR_BAD_SQUARE = 11
RIC_ERROR_BUSY = 12
RIC_ERROR_ENDED = 13
RIC_ERROR_QUEUE_FULL = 14
RIC_ERROR_TOO_MANY_STATUSES = 15
RIC_ERROR_ENDLESS_CHAIN = 16
RIC_ERROR_OFFSTAGE = 17
RIC_ERROR_CANNOT_ACT = 18
RIC_ERROR_NOT_KNOWN = 19
RIC_ERROR_REQUIREMENT = 20
RIC_ERROR_PREVENTED = 21
RIC_ERROR_NO_TARGET = 22
RIC_ERROR_WRONG_TARGET = 23
RIC_ERROR_OUT_OF_RANGE = 24
RIC_ERROR_OUT_OF_SIGHT = 25
RIC_ERROR_CANNOT_MOVE = 26
RIC_ERROR_NO_ZONE = 27
RIC_ERROR_ZONE_FULL = 28
RIC_ERROR_BAD_SAVE = 29
RIC_ERROR_NEWER_SAVE = 30
RIC_ERROR_MISSING_ID = 31
RIC_ERROR_BAD_SNAPSHOT = 32
RIC_ERROR_MISSING_FEATURE = 33
RIC_ERROR_MISALIGNED = 34
RIC_ERROR_CANNOT_PAY = 35
RIC_ERROR_COOLING = 36
RIC_ERROR_WRONG_TERRAIN = 37
RIC_ERROR_BAD_PACK = 38
RIC_ERROR_PACK_FORMAT = 39

# the game has no facing: every part is equally in reach
RIC_ANGLE_NONE = 0
RIC_ANGLE_FRONTAL = 1
RIC_ANGLE_INSIDE = 2
RIC_ANGLE_OUTSIDE = 3
RIC_ANGLE_INSIDE_FLANK = 4
RIC_ANGLE_OUTSIDE_FLANK = 5
RIC_ANGLE_REAR = 6

RIC_ARC_NONE = 0
RIC_ARC_FRONT = 1
RIC_ARC_FLANK = 2
RIC_ARC_DEEP_FLANK = 3
RIC_ARC_BACKSTAB = 4

RIC_KIND_NONE = 0
RIC_KIND_BODY = 1
RIC_KIND_STANCE = 2
RIC_KIND_GRIP = 3
RIC_KIND_TECHNIQUE = 4
RIC_KIND_DAMAGE_TYPE = 5
RIC_KIND_WEAPON = 6
RIC_KIND_ARMOR = 7
RIC_KIND_PAIRING = 8
RIC_KIND_PART_TAG = 9
RIC_KIND_STATE = 10
RIC_KIND_STATUS = 11
RIC_KIND_TERRAIN = 12
RIC_KIND_BEHAVIOR = 13
RIC_KIND_CREATURE = 14
RIC_KIND_FORMATION = 15
RIC_KIND_SCENE = 16
RIC_KIND_TRIGGER = 17
RIC_KIND_OUTCOME = 18
RIC_KIND_AREA = 19
RIC_KIND_UNIT_NAME = 20
RIC_KIND_COUNTER = 21
RIC_KIND_TEAM = 22
RIC_KIND_TAG = 23
RIC_KIND_ATTRIBUTE = 24
RIC_KIND_SIGNAL = 25
RIC_KIND_COUNT = 26

RIC_SIDE_NONE = 0
RIC_SIDE_LEFT = 1
RIC_SIDE_RIGHT = 2

RIC_LIMB_NONE = 0
RIC_LIMB_ARM = 1
RIC_LIMB_HAND = 2
RIC_LIMB_LEG = 3

# the call failed
RIC_END_NONE = 0
# it landed on a part
RIC_END_HIT = 1
# the guard stopped it
RIC_END_BLOCKED = 2
# no part was in its reach
RIC_END_NO_TARGET = 3
# it failed its roll to hit, which only an exchange makes
RIC_END_MISSED = 4

RIC_HEIGHT_LOW = 0
RIC_HEIGHT_MID = 1
RIC_HEIGHT_HIGH = 2

# In working order, though it may be wounded.
RIC_PART_SOUND = 0
# Wounded to its capacity, or further down a limb than a part that is.
RIC_PART_DISABLED = 1
# Severed, or attached to a part that was.
RIC_PART_MISSING = 2

RIC_SURFACE_FRONT = 0
RIC_SURFACE_SIDES = 1
RIC_SURFACE_BACK = 2

# Bypassed: the piece is not on that part, or is a shield with no hand to hold it.
RIC_COVER_ELSEWHERE = 0
# Bypassed: it is on the part, but not on that surface.
RIC_COVER_OPEN = 1
# In the way of the blow.
RIC_COVER_MET = 2

RIC_HARM_NONE = 0
RIC_HARM_WOUNDED = 1
# By this blow. More damage to a part that was at its capacity only wounds it.
RIC_HARM_DISABLED = 2
RIC_HARM_SEVERED = 3

RIC_DIRECTION_NONE = 0
RIC_DIRECTION_NORTH = 1
RIC_DIRECTION_NORTHEAST = 2
RIC_DIRECTION_EAST = 3
RIC_DIRECTION_SOUTHEAST = 4
RIC_DIRECTION_SOUTH = 5
RIC_DIRECTION_SOUTHWEST = 6
RIC_DIRECTION_WEST = 7
RIC_DIRECTION_NORTHWEST = 8

RIC_EVENT_NONE = 0
# unit, of creature `id`, appears in state `amount`; `other` summoned it
RIC_EVENT_SPAWN = 1
# unit leaves the stage, from `at`
RIC_EVENT_REMOVE = 2
# unit starts technique `id` on `other`; it takes `amount` beats
RIC_EVENT_BEGIN = 3
# unit's technique `id` resolves, on `other`; its effects follow
RIC_EVENT_TECHNIQUE = 4
# unit's technique `id` comes to nothing, for `reason`
RIC_EVENT_FAIL = 5
# unit's technique `id` is cut short
RIC_EVENT_INTERRUPT = 6
# unit's order for technique `id` is dropped, for `reason`
RIC_EVENT_REFUSE = 7
# unit takes one step, `from` a square to `at`
RIC_EVENT_MOVE = 8
# unit skips `from` a square to `at`; a swap is two of these
RIC_EVENT_TELEPORT = 9
# unit takes a new `facing`
RIC_EVENT_TURN = 10
# unit strikes `other` with technique `id`: arc, angle, result
RIC_EVENT_STRIKE = 11
# unit enters state `id`, by the doing of `other`
RIC_EVENT_STATE = 12
# unit gains or renews status `id` for `amount` beats; 0 is ever
RIC_EVENT_STATUS = 13
# unit loses status `id`
RIC_EVENT_STATUS_END = 14
# an effect changes unit's health by `amount`
RIC_EVENT_HEALTH = 15
# an effect takes `amount` off unit's wounds, in all
RIC_EVENT_HEAL = 16
# an effect changes what unit has to spend by `amount`
RIC_EVENT_FATIGUE = 17
# unit's attribute `id` is now `amount`
RIC_EVENT_ATTRIBUTE = 18
# unit joins team `id`
RIC_EVENT_TEAM = 19
# the square `at` becomes terrain `id`
RIC_EVENT_TERRAIN = 20
# counter `id` is now `amount`
RIC_EVENT_COUNTER = 21
# `text`, from unit if there is one
RIC_EVENT_SAY = 22
# signal `id` for the game, with `amount`, unit and `other`
RIC_EVENT_SIGNAL = 23
# trigger `id` fires, raised by unit
RIC_EVENT_TRIGGER = 24
# outcome `id` ends the scene; `amount` is its ric_verdict
RIC_EVENT_OUTCOME = 25
# the scene is over, and scene `id` comes next
RIC_EVENT_NEXT_SCENE = 26
# unit has `stacks` of status `id` left
RIC_EVENT_STACKS = 27
# unit takes up weapon `id`
RIC_EVENT_WIELD = 28
# unit loses weapon `id`, by the doing of `other`
RIC_EVENT_DISARM = 29
# unit puts on armor `id`
RIC_EVENT_WEAR = 30
# unit's armor `id` comes off, by the doing of `other`
RIC_EVENT_TAKE_OFF = 31
# unit's armor `id` is used up, and is off
RIC_EVENT_BREAK = 32
# an effect puts unit in stance `id`
RIC_EVENT_STANCE = 33
# an effect hurts a part of unit, as `result` says; `other` did it
RIC_EVENT_WOUND = 34
# unit is now of creature `id`, and was of `amount`
RIC_EVENT_BECOME = 35
# `amount` of creature `id`, whom unit summoned, cannot come
RIC_EVENT_NO_ROOM = 36
# in a scene with turns, unit's begins
RIC_EVENT_UNIT_TURN = 37
# likewise team `id`'s
RIC_EVENT_TEAM_TURN = 38

RIC_VERDICT_NONE = 0
RIC_VERDICT_VICTORY = 1
RIC_VERDICT_DEFEAT = 2
RIC_VERDICT_DRAW = 3

# the start, or a beat, is complete
RIC_STEP_BEAT = 0
# the game's requests are carried out, and no time has passed
RIC_STEP_SETTLED = 1
# `unit` is the game's to control, and the beat waits for its order
RIC_STEP_ORDER = 2
# the events filled their buffer: step again for the rest
RIC_STEP_MORE = 3
# the scene is over; further steps return this again, with no events
RIC_STEP_ENDED = 4
# content has run away, and the world has stopped for good; likewise
RIC_STEP_FAILED = 5
# only in a scene with turns: that of `unit`, or else of all `team`, begins
RIC_STEP_TURN = 6

# there are none: all decide, and then all resolve
RIC_TURNS_TOGETHER = 0
RIC_TURNS_UNITS = 1
RIC_TURNS_TEAMS = 2

RIC_AIM_NOTHING = 0
# a target that fits
RIC_AIM_UNIT = 1
# a target, an area or a square
RIC_AIM_ANYWHERE = 2


# A set of parts is an array of this many words, zeroed to be empty.
def RIC_PART_SET_WORDS(part_count: int) -> int:
    return ((part_count // 32) + 1)


# The bytes that a fighter with a body of so many parts needs: a multiple of 4, and a constant expression.
def RIC_FIGHTER_SIZE(parts: int) -> int:
    return ((156 + (((parts // 32) + 1) * 12)) + (((parts // 2) + 1) * 4))


def RIC_GRID_SCRATCH_WORDS(width: int, height: int) -> int:
    return ((((width * height) * 9) // 4) + 1)


# The xoshiro128++ generator of Blackman and Vigna. It is plain data: copy it to replay, and store it to save.
class Rng(ctypes.Structure):
    pass


# Only the fingerprint is public. Generated files fill in the rest, whose meaning may change in any version.
class Pack(ctypes.Structure):
    pass


# One entry of a `data` map. `number` is in millionths: 1.5 is 1500000, and `true` is RIC_ONE.
class Datum(ctypes.Structure):
    pass


class PartInfo(ctypes.Structure):
    pass


class Attack(ctypes.Structure):
    pass


class Defender(ctypes.Structure):
    pass


class Hit(ctypes.Structure):
    pass


class Odds(ctypes.Structure):
    pass


# A sampler makes many draws from one context, each in constant time, and repays its preparation after a few dozen.
# Its draws have the odds of ric_pick_hit, though one roll need not give the same part in both.
#
#     ric_sampler_slot slots[GAME_MAX_PARTS + 1];
#     ric_sampler sampler;
#     ric_prepare_sampler(&game_pack, &slash, &knight, slots, GAME_MAX_PARTS + 1, &sampler);
#     ric_hit hit = ric_sample(&sampler, &rng);
#
# The fields of both structs are private.
class SamplerSlot(ctypes.Structure):
    pass


class Sampler(ctypes.Structure):
    pass


class Worn(ctypes.Structure):
    pass


# The head of a fighter's memory; the state of each part follows it. The whole is plain data with no pointers, so
# memcpy moves it. Assigning a bare ric_fighter would leave the wounds behind.
class Fighter(ctypes.Structure):
    pass


# What performing a technique would cost and gain.
class Terms(ctypes.Structure):
    pass


# Everything that the attacker brings. ric_plan_blow fills it in, and the game may then change any field. A trap or a
# falling rock can write one from nothing, and must then set `accuracy` and `scale`.
class Blow(ctypes.Structure):
    pass


class ArmorLayer(ctypes.Structure):
    pass


# The story of one blow. Unless it ends in a hit, all but `end` and `covered` is zero.
class Result(ctypes.Structure):
    pass


# What ric_strike would do. The first four chances total RIC_CERTAIN.
class Preview(ctypes.Structure):
    pass


# Two squares that are compared may be at most 32,767 apart on each axis.
class Square(ctypes.Structure):
    pass


# A rectangle of squares, with both corners included. `from` is the northwest one.
class Rect(ctypes.Structure):
    pass


# A walk along the line between two centers, through each square whose interior it crosses. Sight follows this line.
#
#     for (ric_line_start(&line, archer, orc); ric_line_next(&line);) { ... line.at ... }
class Line(ctypes.Structure):
    pass


# A mover's view of the game's map: one byte for each square, row by row from the north. The game says which bits
# matter, so the rest are its own, and a ghost or a bird can view the same bytes through other masks. Sides are at most
# 32,767, and everything off the map is solid. The members after `taken` may be left at zero.
class Grid(ctypes.Structure):
    pass


# Where a route leads. A single square is an area whose corners are equal.
class Goal(ctypes.Structure):
    pass


# What a mover flees from.
class Threats(ctypes.Structure):
    pass


# A field left at zero takes its default.
class WorldDesc(ctypes.Structure):
    pass


# Fields that a type does not name are zero, except that an event with a unit has `at` and `facing` as they then are.
# A unit's statuses follow its spawn as events of their own, so the first map and the events are a replay.
class Event(ctypes.Structure):
    pass


class Step(ctypes.Structure):
    pass


# In a scene with turns, a step also returns as each begins. A controlled unit is asked for an order for each of its
# actions, and an order with no technique ends its turn. In a team's turn the game may answer with an order for any of
# the team that has actions left, and that one goes next.
class TurnInfo(ctypes.Structure):
    pass


# A technique and what it is aimed at: a target, an area or a square. With none of them, a technique that says whom it
# targets takes the nearest who fits, and picks again if that one no longer does when it resolves. A target that the
# order names is never exchanged for another. For a technique that is aimed at units, a bare square or area names
# whoever stands there.
class Order(ctypes.Structure):
    pass


class UnitDesc(ctypes.Structure):
    pass


class WorldInfo(ctypes.Structure):
    pass


class UnitInfo(ctypes.Structure):
    pass


class Bounds(ctypes.Structure):
    pass


class StatusInfo(ctypes.Structure):
    pass


class Option(ctypes.Structure):
    pass


class Cost(ctypes.Structure):
    pass


class Proximity(ctypes.Structure):
    pass


class TechniqueInfo(ctypes.Structure):
    pass


# ric_armor_protection gives what it stops, and a fighter's ric_worn how much of its durability is spent.
class ArmorInfo(ctypes.Structure):
    pass


class WeaponInfo(ctypes.Structure):
    pass


class CreatureInfo(ctypes.Structure):
    pass


class StatusDefinition(ctypes.Structure):
    pass


class TerrainInfo(ctypes.Structure):
    pass


class BlowForecast(ctypes.Structure):
    pass


# A unit whose health may change or that may go down, by any cause. It may be the user.
class UnitForecast(ctypes.Structure):
    pass


class Forecast(ctypes.Structure):
    pass


# Both members are "" for something that does not exist, or has no text.
class Phrase(ctypes.Structure):
    pass


class Save(ctypes.Structure):
    pass


class LoadReport(ctypes.Structure):
    pass


Rng._fields_ = [
    ("state", ctypes.c_uint32 * 4),
]


Pack._fields_ = [
    # changes with the content, but not with its comments or layout
    ("fingerprint", ctypes.c_uint64),
    ("counts", ctypes.c_uint16 * 26),
    ("tables", ctypes.c_void_p * 65),
    ("lengths", ctypes.POINTER(ctypes.c_uint32)),
]


Datum._fields_ = [
    ("found", ctypes.c_bool),
    ("is_number", ctypes.c_bool),
    ("number", ctypes.c_int64),
    # "" for a number written without quotes
    ("text", ctypes.c_char_p),
]


PartInfo._fields_ = [
    # "left_finger_2"; "" if the body has no such part
    ("id_text", ctypes.c_char_p),
    # the part's `name`, which its copies share, or else its id
    ("name", ctypes.c_char_p),
    # XXH64, seed 0, of "parts/humanoid/left_finger_2"
    ("stable_id", ctypes.c_uint64),
    # a RIC_KIND_PART_TAG: "finger"
    ("tag", ctypes.c_uint16),
    # 0 for the root
    ("parent", ctypes.c_uint16),
    ("side", ctypes.c_int),
    ("limb", ctypes.c_int),
    ("vital", ctypes.c_bool),
    # the wound that disables it; 0 if none does
    ("capacity", ctypes.c_uint16),
]


Attack._fields_ = [
    # gives the height aimed at, and any called shot
    ("technique", ctypes.c_uint16),
    ("angle", ctypes.c_int),
]


Defender._fields_ = [
    # 0 for the body's default
    ("stance", ctypes.c_uint16),
    # 0 for the stance's own; give one of the two
    ("body", ctypes.c_uint16),
    # what the defender is performing: its guard, arms and footwork count
    ("technique", ctypes.c_uint16),
    # a technique whose footwork is used instead
    ("footwork", ctypes.c_uint16),
    ("grip", ctypes.c_uint16),
    ("left_handed", ctypes.c_bool),
    # a set of parts (body.h); null, which is fastest, when none is
    ("missing", ctypes.POINTER(ctypes.c_uint32)),
]


Hit._fields_ = [
    # 0 unless `end` is RIC_END_HIT
    ("part", ctypes.c_uint16),
    # a ric_end
    ("end", ctypes.c_uint8),
    # a ric_error
    ("error", ctypes.c_uint8),
]


Odds._fields_ = [
    ("error", ctypes.c_int),
    # if not, every chance is 0
    ("has_target", ctypes.c_bool),
    ("blocked", ctypes.c_uint32),
    # of a blow that lands, by ric_height
    ("heights", ctypes.c_uint32 * 3),
]


SamplerSlot._fields_ = [
    ("threshold", ctypes.c_uint32),
    ("hits", Hit * 2),
]


Sampler._fields_ = [
    ("slots", ctypes.POINTER(SamplerSlot)),
    ("count", ctypes.c_uint32),
]


Worn._fields_ = [
    ("armor", ctypes.c_uint16),
    # Added to the piece's protection against every type of damage: +2 mail, or -1 for rust.
    ("bonus", ctypes.c_int16),
    # How much of its durability it has used up, if it has any. The game may lower it, to mend it.
    ("spent", ctypes.c_uint32),
]


Fighter._fields_ = [
    # The game may set these at any time.
    # 0 for a fighter with no health, who falls only by losing a vital part.
    ("max_health", ctypes.c_int32),
    # 0 for a fighter who never tires.
    ("max_fatigue", ctypes.c_int32),
    # What is left to spend, 0..max_fatigue.
    ("fatigue", ctypes.c_int32),
    # One that fits the body, or 0 with no body.
    ("stance", ctypes.c_uint16),
    # ric_wield sets the weapon's own. Change it to hold a sword by the blade.
    ("grip", ctypes.c_uint16),
    ("left_handed", ctypes.c_bool),
    # These are for reading. The functions below keep them consistent.
    # Out of health, or without a vital part.
    ("down", ctypes.c_bool),
    # Between beginning a technique and finishing or interrupting it.
    ("performing", ctypes.c_bool),
    ("armor_count", ctypes.c_uint8),
    ("health", ctypes.c_int32),
    ("body", ctypes.c_uint16),
    ("weapon", ctypes.c_uint16),
    # The one being performed, or the guard that still holds.
    ("technique", ctypes.c_uint16),
    # The technique whose footwork holds.
    ("footwork", ctypes.c_uint16),
    # The stance to go back to, while performing.
    ("prior_stance", ctypes.c_uint16),
    ("part_count", ctypes.c_uint16),
    # What is left of its speed on the legs it can use; RIC_ONE when sound.
    ("pace", ctypes.c_uint32),
    # From the outside in.
    ("armor", Worn * 12),
    # Private: these may change in any version.
    # A bit, 1 << side, for each side that has hands and can use none of them.
    ("lost_holds", ctypes.c_uint8),
    ("lost_vital", ctypes.c_bool),
    # Some part is missing.
    ("maimed", ctypes.c_bool),
    # Those that work: the left ones, then the right.
    ("hands", ctypes.c_uint16 * 2),
    ("legs", ctypes.c_uint16),
    ("lame_legs", ctypes.c_uint16),
    # What pairings do to the technique being performed.
    ("paired_accuracy", ctypes.c_uint32),
    ("paired_damage", ctypes.c_uint32),
]


Terms._fields_ = [
    # Its own cost, plus moving the guard, plus pairings.
    ("fatigue", ctypes.c_uint32),
    # The beats that pairings add before the fighter's next technique.
    ("recovery", ctypes.c_uint32),
    # What pairings do to its blows.
    ("accuracy", ctypes.c_uint32),
    ("damage", ctypes.c_uint32),
    # The pairing that forbids it, or else the first that applies, or 0.
    ("pairing", ctypes.c_uint16),
]


Blow._fields_ = [
    ("attack", Attack),
    # The chance not to miss. Anything from RIC_ONE up never misses.
    ("accuracy", ctypes.c_uint32),
    # The chance to strike the back of the part.
    ("hook", ctypes.c_uint32),
    # Multiplies the roll. The product is rounded once, to nearest.
    ("scale", ctypes.c_uint32),
    # With 0, nothing is severed and only a piece's bonus protects.
    ("damage_type", ctypes.c_uint16),
    # The roll is even over min..max. For a roll of your own, set both to it.
    ("min_damage", ctypes.c_uint16),
    ("max_damage", ctypes.c_uint16),
    # The game's own, taken off after the armor's.
    ("protection", ctypes.c_uint16),
    # Points of the armor's protection that it ignores, from the outside in.
    ("piercing", ctypes.c_uint16),
    # Millionths of a point that are added to the scaled roll, before it is rounded. May be negative.
    ("bonus", ctypes.c_int64),
    # The share of each ric_height that cover hides. It counts as blocked.
    ("hidden", ctypes.c_uint32 * 3),
]


ArmorLayer._fields_ = [
    ("armor", ctypes.c_uint16),
    # A ric_cover.
    ("cover", ctypes.c_uint8),
    # This blow used up its durability, and it is off.
    ("broke", ctypes.c_bool),
    ("absorbed", ctypes.c_uint32),
]


Result._fields_ = [
    # A ric_end.
    ("end", ctypes.c_uint8),
    # A ric_surface.
    ("surface", ctypes.c_uint8),
    # A ric_harm: what became of the part.
    ("harm", ctypes.c_uint8),
    # A ric_harm.
    ("organ_harm", ctypes.c_uint8),
    ("hooked", ctypes.c_bool),
    # This blow put the defender down.
    ("felled", ctypes.c_bool),
    ("layer_count", ctypes.c_uint8),
    # It was blocked by cover, and not by a guard.
    ("covered", ctypes.c_bool),
    # 0 on a defender with no body.
    ("part", ctypes.c_uint16),
    # The organ that the damage passed on to, or 0.
    ("organ", ctypes.c_uint16),
    # The damage before armor.
    ("force", ctypes.c_uint32),
    # What got through.
    ("damage", ctypes.c_uint32),
    # Every piece worn, from the outside in. Only layer_count are written.
    ("layers", ArmorLayer * 12),
]


Preview._fields_ = [
    ("missed", ctypes.c_uint32),
    ("blocked", ctypes.c_uint32),
    ("no_target", ctypes.c_uint32),
    ("hit", ctypes.c_uint32),
    # That a blow meets no armor, given that it lands.
    ("gap", ctypes.c_uint32),
    # That the blow lands and some damage gets through.
    ("wounds", ctypes.c_uint32),
    # That it disables or severs the part it lands on.
    ("disables", ctypes.c_uint32),
    # The mean of what gets through, in millionths of a point, with a miss counted as 0.
    ("damage", ctypes.c_uint64),
]


Square._fields_ = [
    ("x", ctypes.c_int16),
    ("y", ctypes.c_int16),
]


Rect._fields_ = [
    ("from", Square),
    ("to", Square),
]


Line._fields_ = [
    ("at", Square),
    # The square before `at`. Where the line passes through a corner, the two are diagonal.
    ("before", Square),
    ("end", Square),
    # Private.
    ("east", ctypes.c_int32),
    ("south", ctypes.c_int32),
    ("lean", ctypes.c_int32),
]


Grid._fields_ = [
    ("squares", ctypes.POINTER(ctypes.c_uint8)),
    ("width", ctypes.c_uint16),
    ("height", ctypes.c_uint16),
    # Any of these bits stops movement.
    ("solid", ctypes.c_uint8),
    # Any of these bits means that a unit stands there, which stops movement only.
    ("taken", ctypes.c_uint8),
    # Any of these bits stops sight. 0 means the same as `solid`.
    ("opaque", ctypes.c_uint8),
    # The mover fills so many squares each way, and is at the northwest one. 0 means 1.
    ("size", ctypes.c_uint8),
    # Each is null, or has a byte for each square. A large mover counts the highest of the squares that it fills.
    # How many squares of a move it takes to enter. 0 means 1.
    ("costs", ctypes.POINTER(ctypes.c_uint8)),
    # Added to that in choosing a route, but never paid.
    ("avoid", ctypes.POINTER(ctypes.c_uint8)),
]


Goal._fields_ = [
    ("area", Rect),
    # 0 enters the area. Otherwise the route leads beside it, and ends once it is this near.
    ("within", ctypes.c_uint16),
    # Near is not enough: the route goes on until the goal's nearest square is in sight too.
    ("in_sight", ctypes.c_bool),
]


Threats._fields_ = [
    ("squares", ctypes.POINTER(Square)),
    ("count", ctypes.c_uint32),
    # How many steps the mover thinks ahead; never fewer than it takes. 12 gets out of a room.
    ("lookahead", ctypes.c_uint16),
]


WorldDesc._fields_ = [
    # 0 for an empty stage with no triggers and no outcomes
    ("scene", ctypes.c_uint16),
    ("seed", ctypes.c_uint64),
    # The game's own map, instead of the scene's. It is copied. With neither, the map is 51 by 51 and open.
    ("width", ctypes.c_uint16),
    ("height", ctypes.c_uint16),
    # width * height ids, row by row from the north; 0 is open ground, and so is null
    ("terrain", ctypes.POINTER(ctypes.c_uint16)),
    # The world of the last scene, in another block, which is only read. The counters go on, and each of the scene's
    # units takes over from the one of its name: state, wounds, equipment and all else but its place and its timed
    # statuses.
    ("previous", ctypes.c_void_p),
    # The game's own units, which are numbered after the scene's. The formation places them, whatever their `at`,
    # together with those of the scene's units that have no square.
    ("roster", ctypes.POINTER(UnitDesc)),
    ("roster_count", ctypes.c_uint16),
    # by default, the scene's
    ("formation", ctypes.c_uint16),
    # room for units that the game adds later
    ("extra_units", ctypes.c_uint16),
    # on one unit at once; by default all of the pack's, up to 32
    ("max_statuses", ctypes.c_uint16),
    # triggers and uses that wait their turn, and as many timers; by default, what the content can need
    ("max_queued", ctypes.c_uint32),
    # a step returns early at so many, or a few dozen more; 64 by default
    ("max_events", ctypes.c_uint32),
]


Event._fields_ = [
    # 0 for the start
    ("beat", ctypes.c_uint32),
    # a ric_event_type
    ("type", ctypes.c_uint8),
    # a ric_direction
    ("facing", ctypes.c_uint8),
    # a ric_error
    ("reason", ctypes.c_uint8),
    # a ric_arc
    ("arc", ctypes.c_uint8),
    # a ric_angle
    ("angle", ctypes.c_uint8),
    ("unit", ctypes.c_uint16),
    ("other", ctypes.c_uint16),
    ("id", ctypes.c_uint16),
    ("at", Square),
    ("from", Square),
    ("amount", ctypes.c_int32),
    # for ric_event_text
    ("text", ctypes.c_uint32),
    # of a status, as it is gained or renewed
    ("stacks", ctypes.c_uint16),
    # of the unit that a strike or a wound hurts, which `result` names parts of
    ("body", ctypes.c_uint16),
    # of a strike or a wound
    ("result", Result),
    # The rest of an order's aim, in `begin`, `technique`, `fail` and `refuse`.
    ("area", ctypes.c_uint16),
    ("square", Square),
    ("at_square", ctypes.c_bool),
]


Step._fields_ = [
    ("status", ctypes.c_int),
    ("beat", ctypes.c_uint32),
    # in the world's memory, until its next step
    ("events", ctypes.POINTER(Event)),
    ("event_count", ctypes.c_uint32),
    # with RIC_STEP_ORDER, and RIC_STEP_TURN
    ("unit", ctypes.c_uint16),
    # With RIC_STEP_ENDED; any may be 0.
    ("outcome", ctypes.c_uint16),
    ("verdict", ctypes.c_int),
    ("next_scene", ctypes.c_uint16),
    # With RIC_STEP_FAILED: RIC_ERROR_ENDLESS_CHAIN, RIC_ERROR_QUEUE_FULL or RIC_ERROR_TOO_MANY_STATUSES, and the
    # trigger or else the technique at fault.
    ("error", ctypes.c_int),
    ("trigger", ctypes.c_uint16),
    ("technique", ctypes.c_uint16),
    # in a scene with turns, with RIC_STEP_TURN and RIC_STEP_ORDER
    ("team", ctypes.c_uint16),
]


TurnInfo._fields_ = [
    ("turns", ctypes.c_int),
    # whose turn it is, if units take turns; 0 between rounds
    ("unit", ctypes.c_uint16),
    # likewise the team
    ("team", ctypes.c_uint16),
]


Order._fields_ = [
    # 0 waits for a beat
    ("technique", ctypes.c_uint16),
    ("target", ctypes.c_uint16),
    ("area", ctypes.c_uint16),
    ("square", Square),
    # whether `square` is meant
    ("at_square", ctypes.c_bool),
    # a ric_direction, for the technique's `turn: toward` to take instead
    ("facing", ctypes.c_uint8),
]


UnitDesc._fields_ = [
    ("creature", ctypes.c_uint16),
    # if it is not free, the nearest square that is
    ("at", Square),
    # a ric_direction; by default, toward the center of its enemies
    ("facing", ctypes.c_uint8),
    # by the game, rather than by its behavior
    ("controlled", ctypes.c_bool),
    # the game's own, which the world only keeps
    ("key", ctypes.c_uint64),
    # a unit name that no other unit here has, so that content can speak of it
    ("name", ctypes.c_uint16),
    # these three are the creature's by default
    ("team", ctypes.c_uint16),
    ("state", ctypes.c_uint16),
    ("behavior", ctypes.c_uint16),
    # A unit of the last scene's world, to take over from as the scene's own units do; that includes its key, its state
    # and who controls it. One that did not survive is refused with RIC_ERROR_OFFSTAGE.
    ("forerunner", ctypes.c_uint16),
    ("previous", ctypes.c_void_p),
]


WorldInfo._fields_ = [
    ("pack", ctypes.POINTER(Pack)),
    ("scene", ctypes.c_uint16),
    ("beat", ctypes.c_uint32),
    # every unit is in 1..last_unit
    ("last_unit", ctypes.c_uint16),
    # for the questions of grid.h; it points into the world
    ("grid", Grid),
]


UnitInfo._fields_ = [
    # 0 if there is no such unit
    ("creature", ctypes.c_uint16),
    ("name", ctypes.c_uint16),
    ("team", ctypes.c_uint16),
    # the first of its allied teams: units are enemies if theirs differ
    ("alliance", ctypes.c_uint16),
    ("state", ctypes.c_uint16),
    ("key", ctypes.c_uint64),
    ("at", Square),
    # a ric_direction
    ("facing", ctypes.c_uint8),
    ("on_stage", ctypes.c_bool),
    ("can_act", ctypes.c_bool),
    ("controlled", ctypes.c_bool),
    # its team is no one's enemy or ally
    ("neutral", ctypes.c_bool),
    ("summoned", ctypes.c_bool),
    # before modifiers
    ("speed", ctypes.c_uint16),
    # that it is winding up, or 0
    ("technique", ctypes.c_uint16),
    # of that technique
    ("target", ctypes.c_uint16),
    # until it is idle
    ("busy_beats", ctypes.c_uint32),
    # it fills so many squares each way, and `at` is the northwest one
    ("size", ctypes.c_uint8),
    # that it has left in this round of turns
    ("actions", ctypes.c_uint8),
    # in that round, by speed, from 1; or 0
    ("place", ctypes.c_uint16),
]


Bounds._fields_ = [
    ("least", ctypes.c_int32),
    ("most", ctypes.c_int32),
]


StatusInfo._fields_ = [
    ("status", ctypes.c_uint16),
    ("permanent", ctypes.c_bool),
    # further ones that it lasts through
    ("beats", ctypes.c_uint32),
    ("stacks", ctypes.c_uint16),
]


Option._fields_ = [
    ("technique", ctypes.c_uint16),
    ("aim", ctypes.c_int),
    # why it cannot be used now; with RIC_AIM_ANYWHERE, the aim may yet be refused
    ("refusal", ctypes.c_int),
    ("beats", ctypes.c_uint32),
    ("fatigue", ctypes.c_uint32),
    # so ric_unit_plan_blow has something to say of it
    ("strikes", ctypes.c_bool),
    # the beats until its cooldown is over
    ("cooling", ctypes.c_uint32),
]


Cost._fields_ = [
    ("attribute", ctypes.c_uint16),
    # it is a formula
    ("varies", ctypes.c_bool),
    ("amount", ctypes.c_int32),
]


Proximity._fields_ = [
    ("unit", ctypes.c_uint16),
    ("enemy", ctypes.c_bool),
    ("in_sight", ctypes.c_bool),
    ("distance", ctypes.c_uint32),
    # of the asking unit, in which this one stands
    ("arc", ctypes.c_int),
    # this one's arc, in which the asking unit stands
    ("exposes", ctypes.c_int),
]


TechniqueInfo._fields_ = [
    ("beats", ctypes.c_uint32),
    ("fatigue", ctypes.c_uint32),
    # 0 if it is a formula
    ("cooldown", ctypes.c_uint32),
    ("cooldown_varies", ctypes.c_bool),
    ("range", ctypes.c_int32),
    ("aim", ctypes.c_int),
    ("needs_sight", ctypes.c_bool),
    # it acts on everyone who fits
    ("takes_all", ctypes.c_bool),
    # its user
    ("moves", ctypes.c_bool),
    ("strikes", ctypes.c_bool),
    ("guards", ctypes.c_bool),
    # Of its attack.
    ("accuracy", ctypes.c_uint32),
    ("damage", ctypes.c_uint32),
    # 0 for the one in hand
    ("weapon", ctypes.c_uint16),
    # 0 for the weapon's
    ("damage_type", ctypes.c_uint16),
]


ArmorInfo._fields_ = [
    ("layer", ctypes.c_uint32),
    # 0 if it never breaks
    ("durability", ctypes.c_uint32),
    ("held", ctypes.c_bool),
]


WeaponInfo._fields_ = [
    ("damage_type", ctypes.c_uint16),
    ("grip", ctypes.c_uint16),
    ("min_damage", ctypes.c_uint16),
    ("max_damage", ctypes.c_uint16),
    ("reach", ctypes.c_uint32),
    ("hooked", ctypes.c_bool),
]


CreatureInfo._fields_ = [
    ("team", ctypes.c_uint16),
    ("state", ctypes.c_uint16),
    ("behavior", ctypes.c_uint16),
    ("body", ctypes.c_uint16),
    # 0 for the body's default
    ("stance", ctypes.c_uint16),
    ("weapon", ctypes.c_uint16),
    ("health", ctypes.c_int32),
    ("fatigue", ctypes.c_int32),
    ("rest", ctypes.c_uint32),
    ("speed", ctypes.c_uint16),
    ("size", ctypes.c_uint8),
    ("actions", ctypes.c_uint8),
    ("left_handed", ctypes.c_bool),
]


StatusDefinition._fields_ = [
    # 0 is permanent
    ("beats", ctypes.c_uint32),
    # the most that it can have
    ("stacks", ctypes.c_uint16),
    ("can_act", ctypes.c_bool),
    ("until_strike", ctypes.c_bool),
    ("until_struck", ctypes.c_bool),
    # that it imposes, or 0
    ("behavior", ctypes.c_uint16),
]


TerrainInfo._fields_ = [
    ("solid", ctypes.c_bool),
    ("opaque", ctypes.c_bool),
    # it has effects
    ("acts", ctypes.c_bool),
    # on the units that are this near
    ("within", ctypes.c_uint32),
    ("cost", ctypes.c_uint32),
    ("avoid", ctypes.c_uint32),
    ("elevation", ctypes.c_int32),
    # by ric_height
    ("cover", ctypes.c_uint32 * 3),
]


BlowForecast._fields_ = [
    ("attacker", ctypes.c_uint16),
    ("target", ctypes.c_uint16),
    # 0 for a trigger's bare `strike`
    ("technique", ctypes.c_uint16),
    # that it is dealt at all: the first blow may fell the target, or throw it out of reach
    ("dealt", ctypes.c_uint32),
    # given that it is
    ("odds", Preview),
    # If chance decides these too, they are one way that it can go.
    # a ric_arc
    ("arc", ctypes.c_uint8),
    ("blow", Blow),
]


UnitForecast._fields_ = [
    ("unit", ctypes.c_uint16),
    ("felled", ctypes.c_uint32),
    # the mean change, in millionths of a point; a loss is negative
    ("health", ctypes.c_int64),
    # in whole points
    ("most_lost", ctypes.c_int32),
]


Forecast._fields_ = [
    # every way was followed; if not, these figures come from a sample
    ("exact", ctypes.c_bool),
    # there were more blows or units than fit
    ("cut_short", ctypes.c_bool),
    # Where the user is likeliest to end, and the chance that it does.
    ("at", Square),
    # a ric_direction
    ("facing", ctypes.c_uint8),
    ("ends_there", ctypes.c_uint32),
    ("blow_count", ctypes.c_uint32),
    ("unit_count", ctypes.c_uint32),
    ("blows", BlowForecast * 32),
    ("units", UnitForecast * 32),
]


Phrase._fields_ = [
    # gettext's msgid; it lives as long as the pack
    ("text", ctypes.c_char_p),
    # its msgctxt, such as "weapon/dagger", in ASCII and terminated
    ("key", ctypes.c_char * 96),
]


Save._fields_ = [
    # at any alignment, but outside the memory that is loaded into
    ("bytes", ctypes.c_void_p),
    ("length", ctypes.c_size_t),
    # Goes on without a weapon, a wound, a timer or the like whose id the pack no longer has, instead of failing. A
    # scene, creature, body, state or team is needed even so.
    ("lenient", ctypes.c_bool),
]


LoadReport._fields_ = [
    # that the world or the fighter needs; set on success and with RIC_ERROR_NO_ROOM
    ("size", ctypes.c_size_t),
    # how many times a lenient load went on without something
    ("dropped", ctypes.c_uint32),
    # The id behind RIC_ERROR_MISSING_ID, or else the last that was dropped.
    # RIC_KIND_PART_TAG stands for a part
    ("kind", ctypes.c_int),
    ("stable_id", ctypes.c_uint64),
    # as the content spelled it then: "left_hand", "moria/drums"; cut short if need be
    ("id", ctypes.c_char * 128),
]

# The result, and then the parameters.
FUNCTIONS: dict[str, list[Any]] = {
    # The RIC_VERSION of the runtime that is linked or loaded, to compare with the one that the game was compiled for.
    "ric_version": [ctypes.c_uint32],
    # A sentence for a log. It lives forever.
    "ric_error_text": [ctypes.c_char_p, ctypes.c_int],
    # Any seed will do, and neighboring seeds give unrelated sequences.
    "ric_rng_seed": [Rng, ctypes.c_uint64],
    # The next 32 random bits.
    "ric_rng_next": [ctypes.c_uint32, ctypes.POINTER(Rng)],
    # A number below `bound`, each equally likely; 0 if `bound` is 0.
    "ric_rng_below": [ctypes.c_uint32, ctypes.POINTER(Rng), ctypes.c_uint32],
    # Checks the bytes of a file from `ricasso build --binary`, and makes `pack` point into them. They must be aligned to 4
    # and stay as they are for as long as it is used. The errors are RIC_ERROR_BAD_PACK, RIC_ERROR_PACK_FORMAT
    # and RIC_ERROR_MISALIGNED. docs/packs.md says what is checked.
    "ric_pack_open": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.c_void_p, ctypes.c_size_t],
    # A runtime that is compiled with NAME_features.h refuses a pack that needs more, with RIC_ERROR_MISSING_FEATURE. This
    # names the first thing that it lacks, such as "armor" or "effect teleport", or gives null. The text lives forever.
    "ric_missing_feature": [ctypes.c_char_p, ctypes.POINTER(Pack)],
    # The ids of a kind are 1 to this.
    "ric_count": [ctypes.c_uint16, ctypes.POINTER(Pack), ctypes.c_int],
    # From the id as content spells it ("high_guard") to its number, and back.
    "ric_find": [ctypes.c_uint16, ctypes.POINTER(Pack), ctypes.c_int, ctypes.c_char_p],
    # From the id as content spells it ("high_guard") to its number, and back.
    "ric_id_text": [ctypes.c_char_p, ctypes.POINTER(Pack), ctypes.c_int, ctypes.c_uint16],
    # The definition's `name`, or if it has none, its id without any owner.
    "ric_name": [ctypes.c_char_p, ctypes.POINTER(Pack), ctypes.c_int, ctypes.c_uint16],
    # One entry of the definition's `data`.
    "ric_data": [Datum, ctypes.POINTER(Pack), ctypes.c_int, ctypes.c_uint16, ctypes.c_char_p],
    # A stable id outlives changes to the content: it is XXH64, seed 0, of "stances/prone". Finding one also follows
    # `was`. Part tags have none.
    "ric_stable_id": [ctypes.c_uint64, ctypes.POINTER(Pack), ctypes.c_int, ctypes.c_uint16],
    # A stable id outlives changes to the content: it is XXH64, seed 0, of "stances/prone". Finding one also follows
    # `was`. Part tags have none.
    "ric_find_stable": [ctypes.c_uint16, ctypes.POINTER(Pack), ctypes.c_int, ctypes.c_uint64],
    "ric_part_count": [ctypes.c_uint16, ctypes.POINTER(Pack), ctypes.c_uint16],
    "ric_part": [PartInfo, ctypes.POINTER(Pack), ctypes.c_uint16, ctypes.c_uint16],
    # One entry of the part's `data`.
    "ric_part_data": [Datum, ctypes.POINTER(Pack), ctypes.c_uint16, ctypes.c_uint16, ctypes.c_char_p],
    # From a part's id as text, or its stable id (following `was`), to its number; 0 if the body has no such part.
    "ric_find_part": [ctypes.c_uint16, ctypes.POINTER(Pack), ctypes.c_uint16, ctypes.c_char_p],
    # From a part's id as text, or its stable id (following `was`), to its number; 0 if the body has no such part.
    "ric_find_stable_part": [ctypes.c_uint16, ctypes.POINTER(Pack), ctypes.c_uint16, ctypes.c_uint64],
    # The body's `default_stance`, or 0.
    "ric_default_stance": [ctypes.c_uint16, ctypes.POINTER(Pack), ctypes.c_uint16],
    # The body that a stance was written for.
    "ric_stance_body": [ctypes.c_uint16, ctypes.POINTER(Pack), ctypes.c_uint16],
    # Whether the stance was written for this body, or for one that it extends.
    "ric_stance_fits": [ctypes.c_bool, ctypes.POINTER(Pack), ctypes.c_uint16, ctypes.c_uint16],
    # Adds a part and all its descendants to a set, as when it is severed.
    "ric_part_set_add": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.c_uint16, ctypes.c_uint16, ctypes.POINTER(ctypes.c_uint32)],
    # Whether a set holds a part of its body. A null set holds none.
    "ric_part_set_has": [ctypes.c_bool, ctypes.POINTER(ctypes.c_uint32), ctypes.c_uint16],
    # Picks where one blow lands, with one draw from the generator.
    "ric_pick_hit": [Hit, ctypes.POINTER(Pack), ctypes.POINTER(Attack), ctypes.POINTER(Defender), ctypes.POINTER(Rng)],
    # The same, from the game's own random number, which must be uniform over all 32 bits.
    "ric_pick_hit_from": [Hit, ctypes.POINTER(Pack), ctypes.POINTER(Attack), ctypes.POINTER(Defender), ctypes.c_uint32],
    # The exact odds, for a targeting screen. Unless `parts` is null, parts[p] becomes the chance that a blow that lands
    # strikes part p. `capacity` is the length of that array: at least ric_part_count() + 1.
    "ric_hit_odds": [Odds, ctypes.POINTER(Pack), ctypes.POINTER(Attack), ctypes.POINTER(Defender), ctypes.POINTER(ctypes.c_uint32), ctypes.c_size_t],
    # `slots` has `capacity` elements, at least ric_part_count() + 1, and must outlive the sampler. Nothing else need.
    # If this fails, the sampler's every draw is RIC_ERROR_BAD_ARGUMENT.
    "ric_prepare_sampler": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.POINTER(Attack), ctypes.POINTER(Defender), ctypes.POINTER(SamplerSlot), ctypes.c_size_t, ctypes.POINTER(Sampler)],
    "ric_sample": [Hit, ctypes.POINTER(Sampler), ctypes.POINTER(Rng)],
    "ric_sample_from": [Hit, ctypes.POINTER(Sampler), ctypes.c_uint32],
    # The bytes that a fighter needs, whichever of the pack's bodies it has.
    "ric_fighter_size": [ctypes.c_size_t, ctypes.POINTER(Pack)],
    # Makes an unhurt, unarmed, right-handed fighter in its body's default stance, with no health or fatigue to lose.
    # `size` is the room at `fighter`, which is aligned to 4. With a body of 0 the fighter has no parts, and blows only
    # take its health.
    "ric_fighter_init": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.POINTER(Fighter), ctypes.c_size_t, ctypes.c_uint16],
    # Takes up a weapon, and its grip with it. A weapon of 0 empties the hands.
    "ric_wield": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.POINTER(Fighter), ctypes.c_uint16],
    # Puts a piece on, outside the others of its layer. For a piece already worn, it only changes the bonus.
    "ric_wear": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.POINTER(Fighter), ctypes.c_uint16, ctypes.c_int16],
    "ric_wears": [ctypes.c_bool, ctypes.POINTER(Fighter), ctypes.c_uint16],
    # Does nothing if the piece is not worn.
    "ric_take_off": [None, ctypes.POINTER(Fighter), ctypes.c_uint16],
    # How far the fighter's weapon reaches, in feet: 1 with none that it can hold. A technique with a weapon of its own
    # uses that.
    "ric_reach": [ctypes.c_uint32, ctypes.POINTER(Pack), ctypes.POINTER(Fighter), ctypes.c_uint16],
    # The fighter as ric_pick_hit and the odds see it. The result points into the fighter's memory.
    "ric_as_defender": [Defender, ctypes.POINTER(Pack), ctypes.POINTER(Fighter)],
    # A part that the body does not have is missing.
    "ric_state_of_part": [ctypes.c_int, ctypes.POINTER(Fighter), ctypes.c_uint16],
    # The damage that a part has taken. It stops rising at 65,535.
    "ric_wound_of_part": [ctypes.c_uint32, ctypes.POINTER(Fighter), ctypes.c_uint16],
    # Sets a part's wound, to heal it or to hurt it without a blow. A part below its capacity works again, but a missing
    # one stays missing. Health is left alone.
    "ric_set_wound": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.POINTER(Fighter), ctypes.c_uint16, ctypes.c_uint32],
    # Takes off a part and its descendants, whether or not a blow could.
    "ric_sever": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.POINTER(Fighter), ctypes.c_uint16],
    # Brings back a missing part and its descendants, unwounded. The part's parent must be there.
    "ric_regrow": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.POINTER(Fighter), ctypes.c_uint16],
    # Sets health, held to 0..max_health. At 0 the fighter goes down; above it, one with its vital parts gets up.
    # To give a fighter health, set max_health and then call this.
    "ric_set_health": [None, ctypes.POINTER(Fighter), ctypes.c_int32],
    # Says whether the fighter could begin a technique now, and on what terms. `footwork` is a second technique to perform
    # with it, or 0. `terms` may be NULL. The refusals are RIC_ERROR_DOWN, RIC_ERROR_NEEDS_PART, RIC_ERROR_CANNOT_HOLD,
    # RIC_ERROR_FORBIDDEN and RIC_ERROR_TIRED.
    "ric_check_technique": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.POINTER(Fighter), ctypes.c_uint16, ctypes.c_uint16, ctypes.POINTER(Terms)],
    # Checks as above; then pays the fatigue, drops the last guard and footwork, and takes the implied stance. A technique
    # that was still being performed is interrupted.
    "ric_begin_technique": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.POINTER(Fighter), ctypes.c_uint16, ctypes.c_uint16, ctypes.POINTER(Terms)],
    # Takes the exit stance, or else goes back to the prior one. A guard and footwork go on holding. Does nothing unless
    # the fighter is performing.
    "ric_finish_technique": [None, ctypes.POINTER(Pack), ctypes.POINTER(Fighter)],
    # Goes back to the prior stance, with no guard and no footwork. Going down does this by itself.
    "ric_interrupt_technique": [None, ctypes.POINTER(Fighter)],
    # The sentence that content gives for a pairing, to show the player. It lives as long as the pack, and is empty for a
    # bad id.
    "ric_pairing_reason": [ctypes.c_char_p, ctypes.POINTER(Pack), ctypes.c_uint16],
    # The angle that an attacker has on `defender` after a technique's `angle_change`, starting from `angle`. It draws
    # from `rng` only when the defender's grip contests the move. With a NULL `rng` the move succeeds.
    "ric_change_angle": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.POINTER(Fighter), ctypes.c_uint16, ctypes.c_int, ctypes.POINTER(Rng)],
    # The surface of a part that a blow from an angle strikes, unless it hooks.
    "ric_surface_struck": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.c_uint16, ctypes.c_uint16, ctypes.c_int],
    # Whether a piece is in the way, on a right-handed wearer. It takes no fighter, for games that keep their own.
    "ric_armor_cover": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.c_uint16, ctypes.c_uint16, ctypes.c_uint16, ctypes.c_int],
    # The damage of one type that a piece stops.
    "ric_armor_protection": [ctypes.c_uint32, ctypes.POINTER(Pack), ctypes.c_uint16, ctypes.c_uint16],
    # Plans the blow of a technique; 0 means the one that the attacker is performing. `counter` is the angle that the
    # defender has on the attacker, or RIC_ANGLE_NONE: rules can make a foe at some angles easier to hit back. It refuses
    # an attacker who is down, lacks a part that the technique needs, or cannot hold the weapon.
    "ric_plan_blow": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.POINTER(Fighter), ctypes.c_uint16, ctypes.c_int, ctypes.c_int, ctypes.POINTER(Blow)],
    # Rolls to hit, picks a part, passes the armor and wounds the defender.
    "ric_strike": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.POINTER(Blow), ctypes.POINTER(Fighter), ctypes.POINTER(Rng), ctypes.POINTER(Result)],
    # Plans and strikes in one call, with the technique that the attacker is performing.
    "ric_exchange": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.POINTER(Fighter), ctypes.POINTER(Fighter), ctypes.c_int, ctypes.POINTER(Rng), ctypes.POINTER(Result)],
    # Works the chances out from the same integers as ric_strike. It draws nothing and changes nothing.
    "ric_preview_blow": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.POINTER(Blow), ctypes.POINTER(Fighter), ctypes.POINTER(Preview)],
    # Where it would land: parts[p] becomes the chance that the blow strikes part p, given that it hits. Unlike
    # ric_hit_odds, this leaves out what cover hides. `capacity` is the length of the array: at least part_count + 1.
    "ric_preview_parts": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.POINTER(Blow), ctypes.POINTER(Fighter), ctypes.POINTER(ctypes.c_uint32), ctypes.c_size_t],
    # The straight-line distance, rounded down, so that all eight neighbors are at 1.
    "ric_distance": [ctypes.c_uint32, Square, Square],
    # The square of the exact distance. It orders squares that ric_distance cannot tell apart, and is cheaper:
    # `ric_distance(a, b) <= n` is `ric_distance_squared(a, b) < (n + 1) * (n + 1)`.
    "ric_distance_squared": [ctypes.c_uint32, Square, Square],
    # The nearest of the eight directions, or none from a square to itself.
    "ric_direction_to": [ctypes.c_int, Square, Square],
    # Turns clockwise by eighths of a circle, or the other way when negative. None stays none.
    "ric_turn": [ctypes.c_int, ctypes.c_int, ctypes.c_int],
    # The adjacent square, whether or not it is on any map. With no direction, the square itself.
    "ric_neighbor": [Square, Square, ctypes.c_int],
    # Where the attacker stands as the defender sees it. Both are none when the defender has no facing or the two share a
    # square. The inside angles are on the defender's right, or its left when it is left-handed.
    "ric_arc_of": [ctypes.c_int, Square, ctypes.c_int, Square],
    # Where the attacker stands as the defender sees it. Both are none when the defender has no facing or the two share a
    # square. The inside angles are on the defender's right, or its left when it is left-handed.
    "ric_angle_of": [ctypes.c_int, Square, ctypes.c_int, ctypes.c_bool, Square],
    "ric_line_start": [None, ctypes.POINTER(Line), Square, Square],
    # Moves on a square, or returns false if the line is at its end. It visits `to`, but not `from`.
    "ric_line_next": [ctypes.c_bool, ctypes.POINTER(Line)],
    # Writes up to 3 squares that could cover `to` from `from`, and returns how many. The first is the last that the line
    # crosses before `to`, which is `from` itself for some neighbors. A line that enters by a corner also has the two
    # squares that meet there, which makes 3. A square has none from itself.
    "ric_line_approach": [ctypes.c_uint32, Square, Square, ctypes.POINTER(Square)],
    # Whether all that the mover would fill from this square is on the map, and neither solid nor taken.
    "ric_grid_is_free": [ctypes.c_bool, ctypes.POINTER(Grid), Square],
    # Moves `square` to the nearest free one by exact distance, walls or no walls; the northernmost and then the
    # westernmost wins a tie. Returns false, changing nothing, if `square` is off the map or none is free.
    "ric_grid_nearest_free": [ctypes.c_bool, ctypes.POINTER(Grid), ctypes.POINTER(Square)],
    # Whether a step ends on a free square without squeezing diagonally between two solid ones. Here and in the searches,
    # the squares that the mover fills at `from` may be marked as taken.
    "ric_grid_can_step": [ctypes.c_bool, ctypes.POINTER(Grid), Square, ctypes.c_int],
    # How many squares of a move a step to this one takes: at least 1.
    "ric_grid_cost": [ctypes.c_uint32, ctypes.POINTER(Grid), Square],
    # Whether the line between two centers stays out of the interior of every opaque square between them, and out of every
    # seam where two touch at a corner. The answer is the same both ways, and false if either is off the map.
    "ric_grid_can_see": [ctypes.c_bool, ctypes.POINTER(Grid), Square, Square],
    # Writes the first squares of a shortest route into `steps`, up to `max_steps`, and returns how many it wrote: 0 if the
    # mover has arrived or cannot take a step. To approach a unit, give its square and a `within` of 1. With `costs` or
    # `avoid`, the shortest route is the one on which they add up to least.
    #
    # Among equally short routes each step is the one that ends nearest the goal, and then the first of north, east, south,
    # west, northeast, southeast, southwest and northwest. When units close every route, the mover follows the one that
    # ignores them until it meets one. When walls do, it stays.
    "ric_grid_route": [ctypes.c_uint32, ctypes.POINTER(Grid), ctypes.POINTER(ctypes.c_uint32), Square, ctypes.POINTER(Goal), ctypes.POINTER(Square), ctypes.c_uint32],
    # Whether ric_grid_route would take a step. It mostly knows without finding the route.
    "ric_grid_can_advance": [ctypes.c_bool, ctypes.POINTER(Grid), ctypes.POINTER(ctypes.c_uint32), Square, ctypes.POINTER(Goal)],
    # Like ric_grid_route, but away. The mover runs straight from the nearest threat if that way is open for the whole
    # lookahead and gains ground. Otherwise it heads for the square within the lookahead that is farthest from any threat,
    # even if it must pass one to get there. Returns 0 when no such square is better than its own.
    "ric_grid_flee": [ctypes.c_uint32, ctypes.POINTER(Grid), ctypes.POINTER(ctypes.c_uint32), Square, ctypes.POINTER(Threats), ctypes.POINTER(Square), ctypes.c_uint32],
    # Counts the other squares that a mover can reach in at most `max_steps`, and writes the first `capacity` of them into
    # `squares`, those that cost least first. It takes no notice of `avoid`.
    "ric_grid_reachable": [ctypes.c_uint32, ctypes.POINTER(Grid), ctypes.POINTER(ctypes.c_uint32), Square, ctypes.c_uint32, ctypes.POINTER(Square), ctypes.c_uint32],
    # The bytes that such a world needs, or 0 if the description is at fault, which ric_world_init explains.
    #
    # For static memory, the generated header's NAME_WORLD_SIZE holds any of its scenes with the default limits. Add
    # NAME_WORLD_SIZE_PER_UNIT for each extra or roster unit, and NAME_WORLD_SIZE_PER_SQUARE for each square of a map of
    # your own.
    "ric_world_size": [ctypes.c_size_t, ctypes.POINTER(Pack), ctypes.POINTER(WorldDesc)],
    # Lays out the scene in the `size` bytes at `world`. Until the first step, the game can add to it freely. After an
    # error the block holds no world. RIC_ERROR_BAD_SQUARE means that the game's map has no room for the scene's units.
    # RIC_ERROR_NO_ZONE and RIC_ERROR_ZONE_FULL mean that the formation has none for the roster.
    "ric_world_init": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.c_void_p, ctypes.c_size_t, ctypes.POINTER(WorldDesc)],
    # What a `say` says, and "" for any other event. It lives as long as the pack.
    "ric_event_text": [ctypes.c_char_p, ctypes.POINTER(Pack), ctypes.POINTER(Event)],
    # Plays on to the end of the beat, or until the game is needed. The first step plays the start, which is beat 0.
    #
    # No event is ever dropped. When the buffer is nearly full, the step returns RIC_STEP_MORE and the next goes on from
    # there. Meanwhile every change is refused with RIC_ERROR_BUSY, so the size of the buffer never alters a fight.
    "ric_world_step": [Step, ctypes.c_void_p],
    "ric_world_turn": [TurnInfo, ctypes.c_void_p],
    # Why the unit could not carry the order out if it were idle now, or RIC_OK. ric_error_text words the reason.
    "ric_unit_check": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.POINTER(Order)],
    # Checks the order, and holds it until the unit is next idle, in place of any earlier one. Any unit takes an order over
    # its behavior. If the order no longer passes by then, it is dropped with RIC_EVENT_REFUSE.
    "ric_unit_order": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.POINTER(Order)],
    # Whether the world is waiting for an order for this unit. A step names only one, but any of them may be given its
    # order first: in a team's turn, they are those whom the player can pick.
    "ric_unit_is_awaited": [ctypes.c_bool, ctypes.c_void_p, ctypes.c_uint16],
    # Gives the new unit at once, so that the game can equip it. Before the first step it is also placed at once.
    "ric_world_add_unit": [ctypes.c_int, ctypes.c_void_p, ctypes.POINTER(UnitDesc), ctypes.POINTER(ctypes.c_uint16)],
    # Takes the unit out for good, and with it any waiting order that is aimed at it. Questions about the unit still
    # say who it was for as long as the events of its leaving last. After that its number may be given to a new unit.
    "ric_world_remove_unit": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16],
    "ric_unit_set_state": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16],
    # With `beats` of 0, the status lasts as long as its definition says.
    "ric_unit_add_status": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16, ctypes.c_uint16],
    # With `beats` of 0, the status lasts as long as its definition says.
    "ric_unit_remove_status": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16],
    "ric_unit_set_team": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16],
    # Teleports the unit to a square, or to the nearest that is free. Before the first step, this and the next hold at
    # once, so that a player can deploy.
    "ric_unit_place": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, Square],
    # Teleports the unit to a square, or to the nearest that is free. Before the first step, this and the next hold at
    # once, so that a player can deploy.
    "ric_unit_turn": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_int],
    # The unit loses what it is winding up, and any order that it holds.
    "ric_unit_interrupt": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16],
    # Applies a technique as an item or a trap does: it takes no time or fatigue, and need not be known. Its targets must
    # still fit. With no user it acts from the order's square or else its target's, and strikes with its own weapon.
    "ric_world_use": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.POINTER(Order)],
    # Why that would be refused, or would fail if it were carried out now; or RIC_OK. Ask before using up the potion.
    "ric_world_check_use": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.POINTER(Order)],
    # Gives the world new dice. A save holds the old ones, so without this every reload rolls the same.
    "ric_world_reseed": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint64],
    "ric_world_set_area": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, Rect],
    "ric_world_set_counter": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_int32],
    # Refuses to put solid terrain under a unit.
    "ric_world_set_terrain": [ctypes.c_int, ctypes.c_void_p, Square, ctypes.c_uint16],
    "ric_unit_set_controlled": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_bool],
    "ric_unit_set_key": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint64],
    "ric_unit_set_speed": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16],
    # The value is held to the attribute's bounds.
    "ric_unit_set_attribute": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16, ctypes.c_int32],
    "ric_unit_set_known": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16, ctypes.c_bool],
    # The unit's health, fatigue, wounds and equipment, to read or to change through fighter.h; null for a bad unit. Leave
    # its body and its techniques to the world. A unit that the game puts down falls in the next beat.
    "ric_unit_fighter": [ctypes.POINTER(Fighter), ctypes.c_void_p, ctypes.c_uint16],
    # A snapshot is what a world is, without the memory that it works in, for undo, rollback and search. It is quick, but
    # only good for this build of this program: anything that is kept or sent should be a save.
    #
    # `length` gets the bytes that it takes. If that is more than `capacity`, nothing is written, and the error is
    # RIC_ERROR_NO_ROOM. `bytes` needs no alignment.
    "ric_world_snapshot": [ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.POINTER(ctypes.c_size_t)],
    # Puts a world back as it was, even one that has since ended or failed. It may be any world that was made from the
    # same pack with the same scene, size of map and limits. The last step's events are no longer good.
    "ric_world_restore": [ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t],
    "ric_world_describe": [WorldInfo, ctypes.c_void_p],
    "ric_unit_describe": [UnitInfo, ctypes.c_void_p, ctypes.c_uint16],
    # As ric_unit_fighter, only to read.
    "ric_unit_read_fighter": [ctypes.POINTER(Fighter), ctypes.c_void_p, ctypes.c_uint16],
    # From a unit to its handle, and back. Once the unit has been removed for good, its handle finds no one.
    "ric_unit_handle": [ctypes.c_uint32, ctypes.c_void_p, ctypes.c_uint16],
    # From a unit to its handle, and back. Once the unit has been removed for good, its handle finds no one.
    "ric_world_find_handle": [ctypes.c_uint16, ctypes.c_void_p, ctypes.c_uint32],
    # The unit with this name, with this key, or on this square.
    "ric_world_find_unit": [ctypes.c_uint16, ctypes.c_void_p, ctypes.c_uint16],
    # The unit with this name, with this key, or on this square.
    "ric_world_find_key": [ctypes.c_uint16, ctypes.c_void_p, ctypes.c_uint64],
    # The unit with this name, with this key, or on this square.
    "ric_world_unit_at": [ctypes.c_uint16, ctypes.c_void_p, Square],
    "ric_world_terrain": [ctypes.c_uint16, ctypes.c_void_p, Square],
    "ric_world_counter": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_uint16],
    # Returns false if this world has no such area.
    "ric_world_area": [ctypes.c_bool, ctypes.c_void_p, ctypes.c_uint16, ctypes.POINTER(Rect)],
    "ric_unit_attribute": [ctypes.c_int32, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16],
    # An attribute's `min` and `max` for this unit, as they are now. With none, they are -INT32_MAX and INT32_MAX.
    "ric_unit_attribute_bounds": [Bounds, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16],
    # A scene can give one of its units a name, a glyph or data of its own. These fall back on the unit's name, and then
    # on its creature. The text lives as long as the pack.
    "ric_unit_name": [ctypes.c_char_p, ctypes.c_void_p, ctypes.c_uint16],
    # A scene can give one of its units a name, a glyph or data of its own. These fall back on the unit's name, and then
    # on its creature. The text lives as long as the pack.
    "ric_unit_glyph": [ctypes.c_char_p, ctypes.c_void_p, ctypes.c_uint16],
    # A scene can give one of its units a name, a glyph or data of its own. These fall back on the unit's name, and then
    # on its creature. The text lives as long as the pack.
    "ric_unit_data": [Datum, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_char_p],
    # How a terrain or a creature is drawn: one character of UTF-8, or "". It lives as long as the pack.
    "ric_glyph": [ctypes.c_char_p, ctypes.POINTER(Pack), ctypes.c_int, ctypes.c_uint16],
    "ric_unit_statuses": [ctypes.c_uint32, ctypes.c_void_p, ctypes.c_uint16, ctypes.POINTER(StatusInfo), ctypes.c_uint32],
    # What can it do? One entry for each technique that the unit knows.
    "ric_unit_options": [ctypes.c_uint32, ctypes.c_void_p, ctypes.c_uint16, ctypes.POINTER(Option), ctypes.c_uint32],
    # At what price? What the order would cost of each attribute.
    "ric_unit_costs": [ctypes.c_uint32, ctypes.c_void_p, ctypes.c_uint16, ctypes.POINTER(Order), ctypes.POINTER(Cost), ctypes.c_uint32],
    # To whom? The units at which the technique could be ordered.
    "ric_unit_targets": [ctypes.c_uint32, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16, ctypes.POINTER(ctypes.c_uint16), ctypes.c_uint32],
    # Where can it go? The other squares on which some order for the technique could leave it. There are none while the
    # technique cannot be used.
    "ric_unit_destinations": [ctypes.c_uint32, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16, ctypes.POINTER(Square), ctypes.c_uint32],
    # By which way? The squares on which the order would put it, in turn, or none if it would be refused. Where chance has
    # a say, as when a reaction may stop the unit, this is the longest way that it can go.
    "ric_unit_route": [ctypes.c_uint32, ctypes.c_void_p, ctypes.c_uint16, ctypes.POINTER(Order), ctypes.POINTER(Square), ctypes.c_uint32],
    # How far is everyone? One entry for each other unit on stage, in the order of their numbers.
    "ric_unit_proximity": [ctypes.c_uint32, ctypes.c_void_p, ctypes.c_uint16, ctypes.POINTER(Proximity), ctypes.c_uint32],
    # The first blow that the order would deal, with its pairings, its arc and all modifiers, and after any move or turn
    # that comes before it. ric_preview_blow gives the odds from it, but for modifiers that ask where it lands; forecast.h
    # has those too, for a whole order. To follow such a move it borrows the world's memory, const or not, so no other
    # thread may be reading the world then.
    "ric_unit_plan_blow": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16, ctypes.c_uint16, ctypes.POINTER(Blow)],
    "ric_technique_describe": [TechniqueInfo, ctypes.POINTER(Pack), ctypes.c_uint16],
    # It returns how many costs there are, and writes the first `capacity`. One that is a formula has an amount of 0 here;
    # ric_unit_costs works it out.
    "ric_technique_costs": [ctypes.c_uint32, ctypes.POINTER(Pack), ctypes.c_uint16, ctypes.POINTER(Cost), ctypes.c_uint32],
    "ric_armor_describe": [ArmorInfo, ctypes.POINTER(Pack), ctypes.c_uint16],
    "ric_weapon_describe": [WeaponInfo, ctypes.POINTER(Pack), ctypes.c_uint16],
    "ric_creature_describe": [CreatureInfo, ctypes.POINTER(Pack), ctypes.c_uint16],
    # The value that a creature starts with.
    "ric_creature_attribute": [ctypes.c_int32, ctypes.POINTER(Pack), ctypes.c_uint16, ctypes.c_uint16],
    "ric_status_describe": [StatusDefinition, ctypes.POINTER(Pack), ctypes.c_uint16],
    "ric_terrain_describe": [TerrainInfo, ctypes.POINTER(Pack), ctypes.c_uint16],
    # Lists the ids of one kind that a definition has: a technique's tags or the terrains that it is aimed at, the statuses
    # that a weapon or armor grants, or a creature's tags, techniques, statuses, armor or attributes. It returns the full
    # length, and writes the first `capacity` entries.
    #
    #     ric_definition_ids(&game_pack, RIC_KIND_CREATURE, GAME_CREATURE_ORC, RIC_KIND_TECHNIQUE, known, 16)
    "ric_definition_ids": [ctypes.c_uint32, ctypes.POINTER(Pack), ctypes.c_int, ctypes.c_uint16, ctypes.c_int, ctypes.POINTER(ctypes.c_uint16), ctypes.c_uint32],
    # Refuses an order as ric_unit_order would. `effort` is the most ways to follow, and 0 means 16,384, which is enough
    # for one blow at a humanoid; in a world of over 32 KB of state it means fewer. If there are more ways, an eighth of
    # that many are sampled, always the same ones. 2,048 samples put a chance within about 2 points.
    "ric_unit_forecast_order": [ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.POINTER(Order), ctypes.c_uint32, ctypes.POINTER(Forecast)],
    # The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text.
    "ric_name_phrase": [Phrase, ctypes.POINTER(Pack), ctypes.c_int, ctypes.c_uint16],
    # The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text.
    "ric_part_phrase": [Phrase, ctypes.POINTER(Pack), ctypes.c_uint16, ctypes.c_uint16],
    # The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text.
    "ric_reason_phrase": [Phrase, ctypes.POINTER(Pack), ctypes.c_uint16],
    # The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text.
    "ric_unit_phrase": [Phrase, ctypes.c_void_p, ctypes.c_uint16],
    # The texts are those of ric_name, ric_part, ric_pairing_reason, ric_unit_name and ric_event_text.
    "ric_event_phrase": [Phrase, ctypes.POINTER(Pack), ctypes.POINTER(Event)],
    # A world can be saved before its first step and after any other, except RIC_STEP_MORE (RIC_ERROR_BUSY) and
    # RIC_STEP_FAILED (RIC_ERROR_ENDED). Orders and requests that are waiting are saved with it.
    "ric_world_save": [ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_size_t, ctypes.POINTER(ctypes.c_size_t)],
    "ric_fighter_save": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.POINTER(Fighter), ctypes.c_void_p, ctypes.c_size_t, ctypes.POINTER(ctypes.c_size_t)],
    # A hash of all that a save would say of the game, for players in lockstep to compare between steps. It is the same on
    # every platform, and after a save and a load or a snapshot and its restoring. The room that a world was given plays no
    # part in it, and nor does the pack's fingerprint. It finds accidents, not cheating, and may change in any version.
    "ric_world_hash": [ctypes.c_uint64, ctypes.c_void_p],
    # Both replace whatever the `size` bytes held, which need not be a world or a fighter. `report` may be null. They fail
    # with:
    #
    #     RIC_ERROR_BAD_SAVE     the bytes are damaged, cut short, or no save of this sort
    #     RIC_ERROR_NEWER_SAVE   a later version of Ricasso saved something that this one does not know
    #     RIC_ERROR_MISSING_ID   the pack, or the scene or creature that had it, lacks something that the save needs
    #     RIC_ERROR_NO_ROOM      all is well but `size`; the report has the right one, so null and 0 ask for it
    #
    # With the same pack, the size that the saved world had is enough. Units keep their numbers.
    "ric_world_load": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.c_void_p, ctypes.c_size_t, ctypes.POINTER(Save), ctypes.POINTER(LoadReport)],
    "ric_fighter_load": [ctypes.c_int, ctypes.POINTER(Pack), ctypes.POINTER(Fighter), ctypes.c_size_t, ctypes.POINTER(Save), ctypes.POINTER(LoadReport)],
}


def load(path: str) -> ctypes.CDLL:
    """Opens the shared library, checks its version, and gives each function its types."""
    library = ctypes.CDLL(path)
    if library.ric_version() != RIC_VERSION:
        raise OSError(f"{path} is version {library.ric_version()} of Ricasso, and this binding is for {RIC_VERSION}")

    for name, (result, *parameters) in FUNCTIONS.items():
        function = getattr(library, name)
        function.restype = result
        function.argtypes = parameters

    return library
