/* Bodies and their parts. Parts are numbered from 1 within their body, each before its descendants, so an array
   indexed by part needs ric_part_count() + 1 elements. Text lives as long as the pack. */
#ifndef RICASSO_BODY_H
#define RICASSO_BODY_H

#include "ricasso/pack.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The most parts that any body can have. A generated header has the most that its own bodies do, as NAME_MAX_PARTS. */
#define RIC_MAX_PARTS 1024

typedef enum ric_side {
    RIC_SIDE_NONE,
    RIC_SIDE_LEFT,
    RIC_SIDE_RIGHT
} ric_side;

typedef enum ric_limb {
    RIC_LIMB_NONE,
    RIC_LIMB_ARM,
    RIC_LIMB_HAND,
    RIC_LIMB_LEG
} ric_limb;

typedef struct ric_part_info {
    const char *id_text; /* "left_finger_2"; "" if the body has no such part */
    const char *name;    /* the part's `name`, which its copies share, or else its id */
    uint64_t stable_id;  /* XXH64, seed 0, of "parts/humanoid/left_finger_2" */
    ric_id tag;          /* a RIC_KIND_PART_TAG: "finger" */
    ric_id parent;       /* 0 for the root */
    ric_side side;
    ric_limb limb;
    bool vital;
    uint16_t capacity; /* the wound that disables it; 0 if none does */
} ric_part_info;

ric_id ric_part_count(const ric_pack *pack, ric_id body);

ric_part_info ric_part(const ric_pack *pack, ric_id body, ric_id part);

/* One entry of the part's `data`. */
ric_datum ric_part_data(const ric_pack *pack, ric_id body, ric_id part, const char *key);

/* From a part's id as text, or its stable id (following `was`), to its number; 0 if the body has no such part. */
ric_id ric_find_part(const ric_pack *pack, ric_id body, const char *text);
ric_id ric_find_stable_part(const ric_pack *pack, ric_id body, uint64_t stable_id);

/* The body's `default_stance`, or 0. */
ric_id ric_default_stance(const ric_pack *pack, ric_id body);

/* The body that a stance was written for. */
ric_id ric_stance_body(const ric_pack *pack, ric_id stance);

/* Whether the stance was written for this body, or for one that it extends. */
bool ric_stance_fits(const ric_pack *pack, ric_id stance, ric_id body);

/* A set of parts is an array of this many words, zeroed to be empty. */
#define RIC_PART_SET_WORDS(part_count) ((part_count) / 32 + 1)

/* Adds a part and all its descendants to a set, as when it is severed. */
ric_error ric_part_set_add(const ric_pack *pack, ric_id body, ric_id part, uint32_t *set);

/* Whether a set holds a part of its body. A null set holds none. */
bool ric_part_set_has(const uint32_t *set, ric_id part);

#ifdef __cplusplus
}
#endif

#endif
