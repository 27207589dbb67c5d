/* All chance goes through ric_choose or ric_choose_answer, which are given some lots and return the one that comes up.

   In play, a generator draws it. A forecast or a search sets a *guide* instead, which is asked each time, and so can
   follow every choice with its weight, or replay choices that were made before. */
#ifndef RIC_HIT_DICE_H
#define RIC_HIT_DICE_H

#include "hit/anatomy.h"
#include "ricasso/hit.h"

/* The weights are described rather than always listed, since play can draw a part far sooner than it could weigh them
   all. A guide reads every form through hit/lots.h. */
typedef enum ric_lots_form {
    RIC_LOTS_EVEN,   /* `bound` lots that weigh the same */
    RIC_LOTS_LISTED, /* `about` is the weights, which add up to `bound` */
    RIC_LOTS_CHANCE, /* lot 1 with the chance `bound`, a ric_factor, and otherwise lot 0 */
    RIC_LOTS_PARTS,  /* `about` is a ric_part_lots: lot 0 is a block, then come the parts, and last "no target" */
    RIC_LOTS_ORGANS  /* `about` is a ric_organ_lots: each organ weighs its `inside`, and lot 0 the rest of `bound` */
} ric_lots_form;

typedef struct ric_part_lots {
    const ric_pack *pack;
    const ric_attack *attack;
    ric_defender defender;
    uint32_t part_count;
} ric_part_lots;

typedef struct ric_organ_lots {
    const ric_pack *pack;
    const ric_body_row *body;
    uint32_t part;
} ric_organ_lots;

typedef struct ric_lots {
    ric_lots_form form;
    uint32_t bound;
    const void *about;
} ric_lots;

typedef struct ric_guide ric_guide;
struct ric_guide {
    uint32_t (*choose)(ric_guide *guide, const ric_lots *lots);
    uint32_t (*answer)(ric_guide *guide, const ric_lots *lots, uint64_t key);
};

typedef struct ric_dice {
    ric_rng *rng;
    ric_guide *guide; /* null in play */
} ric_dice;

uint32_t ric_choose(const ric_dice *dice, const ric_lots *lots);

/* For a question that may be asked again and must then get the same answer. The answer comes from the key alone, so
   asking draws nothing. The lots are even or listed: questions are asked deep in the stack, with no room for a pick. */
uint32_t ric_choose_answer(ric_guide *guide, const ric_lots *lots, uint64_t key);

/* What those two do in play, for a guide that samples. */
uint32_t ric_draw_lot(const ric_lots *lots, ric_rng *rng);
uint32_t ric_draw_answer(const ric_lots *lots, uint64_t key);

static inline uint32_t ric_choose_below(const ric_dice *dice, uint32_t bound)
{
    ric_lots lots = {.form = RIC_LOTS_EVEN, .bound = bound};

    return ric_choose(dice, &lots);
}

/* What is certain either way takes no draw. */
static inline bool ric_happens(const ric_dice *dice, ric_factor chance)
{
    if (chance == 0 || chance >= RIC_ONE) {
        return chance != 0;
    }

    ric_lots lots = {.form = RIC_LOTS_CHANCE, .bound = chance};

    return ric_choose(dice, &lots) != 0;
}

/* Fresh bits to build keys from. They decide nothing themselves, so a guide is not asked. */
uint32_t ric_draw_luck(ric_rng *rng);

/* Lays the chances of a part's organs end to end, and finds the one that `point` falls in. If it falls past them all,
   `point` is left as the distance by which it did. */
uint32_t ric_find_organ(const ric_organ_lots *organs, ric_factor *point);

#endif
