/* Fighters and the blows they trade: techniques and their stances, armor, wounds and severing.

   This layer needs no grid and no scene. The game says who swings at whom and from what angle:

       RIC_FIGHTER_MEMORY(GAME_MAX_PARTS) knight, raider;
       ric_fighter_init(&game_pack, &knight.fighter, sizeof knight, GAME_BODY_HUMANOID);
       ...
       ric_begin_technique(&game_pack, &raider.fighter, GAME_TECHNIQUE_HOOK_THE_KNEE, 0, NULL);
       ric_exchange(&game_pack, &raider.fighter, &knight.fighter, RIC_ANGLE_FRONTAL, &rng, &result);
       ric_finish_technique(&game_pack, &raider.fighter);

   No function keeps a pointer that it is given, and one that returns an error leaves its fighters as they were. */
#ifndef RICASSO_FIGHTER_H
#define RICASSO_FIGHTER_H

#include "ricasso/hit.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- A fighter ---- */

/* The most pieces of armor that one fighter wears. It also sizes the list of layers in a result. */
#define RIC_MAX_ARMOR 12

typedef struct ric_worn {
    ric_id armor;
    int16_t bonus;  /* Added to the piece's protection against every type of damage: +2 mail, or -1 for rust. */
    uint32_t spent; /* How much of its durability it has used up, if it has any. The game may lower it, to mend it. */
} ric_worn;

/* The head of a fighter's memory; the state of each part follows it. The whole is plain data with no pointers, so
   memcpy moves it. Assigning a bare ric_fighter would leave the wounds behind. */
typedef struct ric_fighter {
    /* The game may set these at any time. */
    int32_t max_health;  /* 0 for a fighter with no health, who falls only by losing a vital part. */
    int32_t max_fatigue; /* 0 for a fighter who never tires. */
    int32_t fatigue;     /* What is left to spend, 0..max_fatigue. */
    ric_id stance;       /* One that fits the body, or 0 with no body. */
    ric_id grip;         /* ric_wield sets the weapon's own. Change it to hold a sword by the blade. */
    bool left_handed;

    /* These are for reading. The functions below keep them consistent. */
    bool down;       /* Out of health, or without a vital part. */
    bool performing; /* Between beginning a technique and finishing or interrupting it. */
    uint8_t armor_count;
    int32_t health;
    ric_id body;
    ric_id weapon;
    ric_id technique;    /* The one being performed, or the guard that still holds. */
    ric_id footwork;     /* The technique whose footwork holds. */
    ric_id prior_stance; /* The stance to go back to, while performing. */
    uint16_t part_count;
    ric_factor pace;               /* What is left of its speed on the legs it can use; RIC_ONE when sound. */
    ric_worn armor[RIC_MAX_ARMOR]; /* From the outside in. */

    /* Private: these may change in any version. */
    uint8_t lost_holds; /* A bit, 1 << side, for each side that has hands and can use none of them. */
    bool lost_vital;
    bool maimed;       /* Some part is missing. */
    uint16_t hands[2]; /* Those that work: the left ones, then the right. */
    uint16_t legs;
    uint16_t lame_legs;
    ric_factor paired_accuracy; /* What pairings do to the technique being performed. */
    ric_factor paired_damage;
} ric_fighter;

/* The bytes that a fighter with a body of so many parts needs: a multiple of 4, and a constant expression. */
#define RIC_FIGHTER_SIZE(parts) \
    (sizeof(ric_fighter) + RIC_PART_SET_WORDS((size_t)(parts)) * 12 + ((size_t)(parts) / 2 + 1) * 4)

/* A type with room for such a fighter, for static or automatic storage. Pass `&memory.fighter` and `sizeof memory`.
   The generated header's NAME_MAX_PARTS fits every body of its pack. */
#define RIC_FIGHTER_MEMORY(parts)                   \
    union {                                         \
        ric_fighter fighter;                        \
        uint32_t room[RIC_FIGHTER_SIZE(parts) / 4]; \
    }

/* The bytes that a fighter needs, whichever of the pack's bodies it has. */
size_t ric_fighter_size(const ric_pack *pack);

/* Makes an unhurt, unarmed, right-handed fighter in its body's default stance, with no health or fatigue to lose.
   `size` is the room at `fighter`, which is aligned to 4. With a body of 0 the fighter has no parts, and blows only
   take its health. */
ric_error ric_fighter_init(const ric_pack *pack, ric_fighter *fighter, size_t size, ric_id body);

/* Takes up a weapon, and its grip with it. A weapon of 0 empties the hands. */
ric_error ric_wield(const ric_pack *pack, ric_fighter *fighter, ric_id weapon);

/* Puts a piece on, outside the others of its layer. For a piece already worn, it only changes the bonus. */
ric_error ric_wear(const ric_pack *pack, ric_fighter *fighter, ric_id armor, int16_t bonus);

bool ric_wears(const ric_fighter *fighter, ric_id armor);

/* Does nothing if the piece is not worn. */
void ric_take_off(ric_fighter *fighter, ric_id armor);

/* How far the fighter's weapon reaches, in feet: 1 with none that it can hold. A technique with a weapon of its own
 * uses that. */
uint32_t ric_reach(const ric_pack *pack, const ric_fighter *fighter, ric_id technique);

/* The fighter as ric_pick_hit and the odds see it. The result points into the fighter's memory. */
ric_defender ric_as_defender(const ric_pack *pack, const ric_fighter *fighter);

/* ---- Wounds ---- */

typedef enum ric_part_state {
    RIC_PART_SOUND,    /* In working order, though it may be wounded. */
    RIC_PART_DISABLED, /* Wounded to its capacity, or further down a limb than a part that is. */
    RIC_PART_MISSING   /* Severed, or attached to a part that was. */
} ric_part_state;

/* A part that the body does not have is missing. */
ric_part_state ric_state_of_part(const ric_fighter *fighter, ric_id part);

/* The damage that a part has taken. It stops rising at 65,535. */
uint32_t ric_wound_of_part(const ric_fighter *fighter, ric_id part);

/* Sets a part's wound, to heal it or to hurt it without a blow. A part below its capacity works again, but a missing
   one stays missing. Health is left alone. */
ric_error ric_set_wound(const ric_pack *pack, ric_fighter *fighter, ric_id part, uint32_t wound);

/* Takes off a part and its descendants, whether or not a blow could. */
ric_error ric_sever(const ric_pack *pack, ric_fighter *fighter, ric_id part);

/* Brings back a missing part and its descendants, unwounded. The part's parent must be there. */
ric_error ric_regrow(const ric_pack *pack, ric_fighter *fighter, ric_id part);

/* Sets health, held to 0..max_health. At 0 the fighter goes down; above it, one with its vital parts gets up.
   To give a fighter health, set max_health and then call this. */
void ric_set_health(ric_fighter *fighter, int32_t health);

/* ---- Techniques ---- */

/* What performing a technique would cost and gain. */
typedef struct ric_terms {
    uint32_t fatigue;    /* Its own cost, plus moving the guard, plus pairings. */
    uint32_t recovery;   /* The beats that pairings add before the fighter's next technique. */
    ric_factor accuracy; /* What pairings do to its blows. */
    ric_factor damage;
    ric_id pairing; /* The pairing that forbids it, or else the first that applies, or 0. */
} ric_terms;

/* Says whether the fighter could begin a technique now, and on what terms. `footwork` is a second technique to perform
   with it, or 0. `terms` may be NULL. The refusals are RIC_ERROR_DOWN, RIC_ERROR_NEEDS_PART, RIC_ERROR_CANNOT_HOLD,
   RIC_ERROR_FORBIDDEN and RIC_ERROR_TIRED. */
ric_error ric_check_technique(const ric_pack *pack, const ric_fighter *fighter, ric_id technique, ric_id footwork,
                              ric_terms *terms);

/* Checks as above; then pays the fatigue, drops the last guard and footwork, and takes the implied stance. A technique
   that was still being performed is interrupted. */
ric_error ric_begin_technique(const ric_pack *pack, ric_fighter *fighter, ric_id technique, ric_id footwork,
                              ric_terms *terms);

/* Takes the exit stance, or else goes back to the prior one. A guard and footwork go on holding. Does nothing unless
   the fighter is performing. */
void ric_finish_technique(const ric_pack *pack, ric_fighter *fighter);

/* Goes back to the prior stance, with no guard and no footwork. Going down does this by itself. */
void ric_interrupt_technique(ric_fighter *fighter);

/* The sentence that content gives for a pairing, to show the player. It lives as long as the pack, and is empty for a
   bad id. */
const char *ric_pairing_reason(const ric_pack *pack, ric_id pairing);

/* The angle that an attacker has on `defender` after a technique's `angle_change`, starting from `angle`. It draws
   from `rng` only when the defender's grip contests the move. With a NULL `rng` the move succeeds. */
ric_angle ric_change_angle(const ric_pack *pack, const ric_fighter *defender, ric_id technique, ric_angle angle,
                           ric_rng *rng);

/* ---- Armor ---- */

typedef enum ric_surface {
    RIC_SURFACE_FRONT,
    RIC_SURFACE_SIDES,
    RIC_SURFACE_BACK
} ric_surface;

typedef enum ric_cover {
    RIC_COVER_ELSEWHERE, /* Bypassed: the piece is not on that part, or is a shield with no hand to hold it. */
    RIC_COVER_OPEN,      /* Bypassed: it is on the part, but not on that surface. */
    RIC_COVER_MET        /* In the way of the blow. */
} ric_cover;

/* The surface of a part that a blow from an angle strikes, unless it hooks. */
ric_surface ric_surface_struck(const ric_pack *pack, ric_id body, ric_id part, ric_angle angle);

/* Whether a piece is in the way, on a right-handed wearer. It takes no fighter, for games that keep their own. */
ric_cover ric_armor_cover(const ric_pack *pack, ric_id armor, ric_id body, ric_id part, ric_surface surface);

/* The damage of one type that a piece stops. */
uint32_t ric_armor_protection(const ric_pack *pack, ric_id armor, ric_id damage_type);

/* ---- Blows ---- */

/* Everything that the attacker brings. ric_plan_blow fills it in, and the game may then change any field. A trap or a
   falling rock can write one from nothing, and must then set `accuracy` and `scale`. */
typedef struct ric_blow {
    ric_attack attack;
    ric_factor accuracy; /* The chance not to miss. Anything from RIC_ONE up never misses. */
    ric_factor hook;     /* The chance to strike the back of the part. */
    ric_factor scale;    /* Multiplies the roll. The product is rounded once, to nearest. */
    ric_id damage_type;  /* With 0, nothing is severed and only a piece's bonus protects. */
    uint16_t min_damage; /* The roll is even over min..max. For a roll of your own, set both to it. */
    uint16_t max_damage;
    uint16_t protection; /* The game's own, taken off after the armor's. */
    uint16_t piercing;   /* Points of the armor's protection that it ignores, from the outside in. */
    int64_t bonus; /* Millionths of a point that are added to the scaled roll, before it is rounded. May be negative. */
    ric_factor hidden[RIC_HEIGHT_COUNT]; /* The share of each ric_height that cover hides. It counts as blocked. */
} ric_blow;

typedef enum ric_harm {
    RIC_HARM_NONE,
    RIC_HARM_WOUNDED,
    RIC_HARM_DISABLED, /* By this blow. More damage to a part that was at its capacity only wounds it. */
    RIC_HARM_SEVERED
} ric_harm;

typedef struct ric_armor_layer {
    ric_id armor;
    uint8_t cover; /* A ric_cover. */
    bool broke;    /* This blow used up its durability, and it is off. */
    uint32_t absorbed;
} ric_armor_layer;

/* The story of one blow. Unless it ends in a hit, all but `end` and `covered` is zero. */
typedef struct ric_result {
    uint8_t end;        /* A ric_end. */
    uint8_t surface;    /* A ric_surface. */
    uint8_t harm;       /* A ric_harm: what became of the part. */
    uint8_t organ_harm; /* A ric_harm. */
    bool hooked;
    bool felled; /* This blow put the defender down. */
    uint8_t layer_count;
    bool covered;                          /* It was blocked by cover, and not by a guard. */
    ric_id part;                           /* 0 on a defender with no body. */
    ric_id organ;                          /* The organ that the damage passed on to, or 0. */
    uint32_t force;                        /* The damage before armor. */
    uint32_t damage;                       /* What got through. */
    ric_armor_layer layers[RIC_MAX_ARMOR]; /* Every piece worn, from the outside in. Only layer_count are written. */
} ric_result;

/* Plans the blow of a technique; 0 means the one that the attacker is performing. `counter` is the angle that the
   defender has on the attacker, or RIC_ANGLE_NONE: rules can make a foe at some angles easier to hit back. It refuses
   an attacker who is down, lacks a part that the technique needs, or cannot hold the weapon. */
ric_error ric_plan_blow(const ric_pack *pack, const ric_fighter *attacker, ric_id technique, ric_angle angle,
                        ric_angle counter, ric_blow *blow);

/* Rolls to hit, picks a part, passes the armor and wounds the defender. */
ric_error ric_strike(const ric_pack *pack, const ric_blow *blow, ric_fighter *defender, ric_rng *rng,
                     ric_result *result);

/* Plans and strikes in one call, with the technique that the attacker is performing. */
ric_error ric_exchange(const ric_pack *pack, const ric_fighter *attacker, ric_fighter *defender, ric_angle angle,
                       ric_rng *rng, ric_result *result);

/* What ric_strike would do. The first four chances total RIC_CERTAIN. */
typedef struct ric_preview {
    ric_chance missed;
    ric_chance blocked;
    ric_chance no_target;
    ric_chance hit;
    ric_chance gap;      /* That a blow meets no armor, given that it lands. */
    ric_chance wounds;   /* That the blow lands and some damage gets through. */
    ric_chance disables; /* That it disables or severs the part it lands on. */
    uint64_t damage;     /* The mean of what gets through, in millionths of a point, with a miss counted as 0. */
} ric_preview;

/* Works the chances out from the same integers as ric_strike. It draws nothing and changes nothing. */
ric_error ric_preview_blow(const ric_pack *pack, const ric_blow *blow, const ric_fighter *defender,
                           ric_preview *preview);

/* Where it would land: parts[p] becomes the chance that the blow strikes part p, given that it hits. Unlike
   ric_hit_odds, this leaves out what cover hides. `capacity` is the length of the array: at least part_count + 1. */
ric_error ric_preview_parts(const ric_pack *pack, const ric_blow *blow, const ric_fighter *defender, ric_chance *parts,
                            size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
