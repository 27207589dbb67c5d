/* What each effect does. */
#ifndef RIC_WORLD_EFFECT_H
#define RIC_WORLD_EFFECT_H

#include "world/formula.h"
#include "world/move.h"

/* An effect that has more to do leaves the job's `steps` above 0, and is called again. */
void ric_affect_unit(ric_world *world, const ric_deed *deed);
void ric_affect_scene(ric_world *world, const ric_deed *deed);

/* The handler of `add_health` is do_add_health, and so on. */
#define RIC_CALL_HANDLER(name, word, operand) \
    case RIC_EFFECT_##name:                   \
        if (RIC_HAS(EFFECT_##name)) {         \
            do_##word(world, deed);           \
        }                                     \
        break;

#define RIC_OR_IS_EFFECT(name, word, operand) || effect->op == RIC_EFFECT_##name

static inline bool ric_acts_on_scene(const ric_effect_row *effect)
{
    return false RIC_SCENE_EFFECTS(RIC_OR_IS_EFFECT);
}

static inline int32_t ric_amount_of_deed(const ric_deed *deed)
{
    return ric_any_whole_of(&deed->view, deed->effect->amount);
}

static inline int32_t ric_sum_within(int32_t value, int32_t change, int32_t least, int32_t most)
{
    int64_t sum = (int64_t)value + change;
    if (sum < least) {
        return least;
    }

    return sum < most ? (int32_t)sum : most;
}

#endif
