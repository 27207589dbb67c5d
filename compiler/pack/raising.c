#include "pack/raising.h"

/* Techniques that use each other further down than this, or in a ring, are not followed. */
enum {
    MOST_USES_DEEP = 32
};

typedef struct census {
    compiler *c;
    hash_map used; /* from a technique's id, to what it raises */
    unsigned depth;
} census;

void ric_keep_larger(tally *most, const tally *one)
{
    for (int cue = 0; cue < RIC_CUE_TOTAL; cue++) {
        most->of[cue] = one->of[cue] > most->of[cue] ? one->of[cue] : most->of[cue];
    }
}

static void keep_most(raising *most, const raising *one)
{
    ric_keep_larger(&most->once, &one->once);
    ric_keep_larger(&most->for_each_unit, &one->for_each_unit);
    ric_keep_larger(&most->for_each_pair, &one->for_each_pair);
}

static void add_tally(tally *total, const tally *more)
{
    for (int cue = 0; cue < RIC_CUE_TOTAL; cue++) {
        uint64_t sum = total->of[cue] + more->of[cue];

        total->of[cue] = sum < MOST_QUEUED ? sum : MOST_QUEUED;
    }
}

/* What is done for each three units, or more, counts as if it were for each pair. */
static void add_raising(raising *total, const raising *more, bool is_for_each_unit)
{
    add_tally(is_for_each_unit ? &total->for_each_unit : &total->once, &more->once);
    add_tally(is_for_each_unit ? &total->for_each_pair : &total->for_each_unit, &more->for_each_unit);
    add_tally(&total->for_each_pair, &more->for_each_pair);
}

static void count_raised(const ric_effect_row *effect, tally *raised)
{
    bool strikes = effect->op == RIC_EFFECT_STRIKE;
    bool crosses = effect->op == RIC_EFFECT_MOVE || effect->op == RIC_EFFECT_TELEPORT ||
                   effect->op == RIC_EFFECT_SWAP || effect->op == RIC_EFFECT_SPAWN || effect->op == RIC_EFFECT_SUMMON;

    raised->of[RIC_CUE_HIT] += strikes ? 2 : 0;
    raised->of[RIC_CUE_STATE] += strikes || effect->op == RIC_EFFECT_SET_STATE || effect->op == RIC_EFFECT_ADD_HEALTH ||
                                 effect->op == RIC_EFFECT_WOUND;
    raised->of[RIC_CUE_ENTER] += crosses;
    raised->of[RIC_CUE_EXIT] += crosses;
    raised->of[RIC_CUE_STEP] += effect->op == RIC_EFFECT_MOVE;
    raised->of[RIC_CUE_APPROACH] += effect->op == RIC_EFFECT_MOVE;
    raised->of[RIC_CUE_DEPART] += effect->op == RIC_EFFECT_MOVE;
    raised->of[RIC_CUE_TECHNIQUE] += effect->op == RIC_EFFECT_USE;
}

static void add_effects(census *counting, ric_span effects, bool takes_all, raising *total);

static const raising *raised_by_using(census *counting, uint32_t technique)
{
    arena *memory = counting->c->memory;
    raising *known = ric_map_find(&counting->used, technique).pointer;

    if (known == NULL) {
        const ric_use_row *use = ric_table_row(counting->c, RIC_TABLE_uses, technique);
        raising found = {0};

        /* It stays at zero while it is being counted, which is what ends a ring. */
        known = NEW(memory, raising);
        ric_map_slot(memory, &counting->used, technique)->pointer = known;

        counting->depth++;
        add_effects(counting, use->effects, (use->flags & RIC_USE_ALL) != 0, &found);
        counting->depth--;
        *known = found;
    }

    return known;
}

static void count_branches(census *counting, const ric_effect_row *one_of, bool takes_all, raising *most)
{
    const ric_branch_row *branches = ric_table_row(counting->c, RIC_TABLE_branches, one_of->id);

    for (int32_t i = 0; i < one_of->count; i++) {
        raising branch = {0};

        add_effects(counting, branches[i].effects, takes_all, &branch);
        keep_most(most, &branch);
    }
}

static void add_effects(census *counting, ric_span effects, bool takes_all, raising *total)
{
    for (uint32_t i = 0; i < effects.count; i++) {
        const ric_effect_row *effect = ric_table_row(counting->c, RIC_TABLE_effects, effects.first + i);
        bool is_wide = effect->who >= RIC_ROLE_FILTER || effect->op == RIC_EFFECT_SUMMON ||
                       (takes_all && effect->who == RIC_ROLE_TARGET);
        raising one = {0};

        if (effect->op == RIC_EFFECT_ONE_OF) {
            count_branches(counting, effect, takes_all, &one);
        } else if (effect->op == RIC_EFFECT_USE && counting->depth < MOST_USES_DEEP) {
            one = *raised_by_using(counting, effect->id);
        }

        count_raised(effect, &one.once);
        add_raising(total, &one, is_wide);
    }
}

static void count_job(census *counting, ric_span effects, bool takes_all, raising *most)
{
    raising job = {.once.of[RIC_CUE_TECHNIQUE] = 1};

    add_effects(counting, effects, takes_all, &job);
    keep_most(most, &job);
}

raising ric_most_raised(compiler *c)
{
    census counting = {.c = c};
    raising most = {.once.of = {[RIC_CUE_WHEN] = 1, [RIC_CUE_BEAT] = 1, [RIC_CUE_TICK] = 1}};

    FOR_EACH_ROW (use, c, uses) {
        count_job(&counting, use->effects, (use->flags & RIC_USE_ALL) != 0, &most);
    }

    FOR_EACH_ROW (trigger, c, triggers) {
        count_job(&counting, trigger->effects, false, &most);
    }

    FOR_EACH_ROW (terrain, c, terrain) {
        count_job(&counting, terrain->effects, false, &most);
    }

    return most;
}
