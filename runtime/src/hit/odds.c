/* Turns the weights that a pick draws from into probabilities. */
#include "hit/odds.h"

#include "pack/mem.h"

static unsigned bits_over_32(ric_weight total)
{
    unsigned shift = 0;

    while (total >> shift > UINT32_MAX) {
        shift++;
    }

    return shift;
}

/* `whole` has been shifted already. What can happen at all keeps a chance of at least 1. */
static ric_chance chance_of(ric_weight weight, uint64_t whole, unsigned shift)
{
    if (weight == 0 || whole == 0) {
        return 0;
    }

    uint64_t chance = ((weight >> shift) * RIC_CERTAIN + whole / 2) / whole;
    return chance == 0 ? 1 : (ric_chance)chance;
}

ric_error ric_start_odds(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender,
                         ric_odds_walk *walk)
{
    const ric_context *context = &walk->context;
    ric_error error = ric_open_context(pack, attack, defender, &walk->context);

    if (error != RIC_OK) {
        return error;
    }

    const ric_group_row *group = context->groups;
    ric_weight open = 0;
    ric_weight guarded = 0;
    bool guard_counts = false;

    for (uint32_t member = 0; member < context->exposure->members.count; member++) {
        group += member == group->end;

        ric_weight weight = ric_open_weight(context, group, member);
        ric_scale guard = ric_group_guard(context, group);

        open += weight;
        guarded += ric_times(weight, guard);
        guard_counts |= weight != 0 && guard >> RIC_SCALE_BITS == 0;
    }

    /* Rounding up can hide what a guard takes from a minute weight, but that block is still possible. */
    ric_weight stopped = open > guarded ? open - guarded : guard_counts;

    walk->has_target = open != 0;
    walk->blocked = chance_of(stopped, open >> bits_over_32(open), bits_over_32(open));
    walk->group = context->groups;
    walk->next_member = 0;
    walk->shift = bits_over_32(guarded);
    walk->landed = guarded >> walk->shift;
    return RIC_OK;
}

bool ric_next_odds(ric_odds_walk *walk)
{
    const ric_context *context = &walk->context;

    while (walk->next_member < context->exposure->members.count) {
        uint32_t member = walk->next_member++;

        walk->group += member == walk->group->end;

        ric_weight guarded =
            ric_times(ric_open_weight(context, walk->group, member), ric_group_guard(context, walk->group));

        if (guarded != 0) {
            walk->part = (ric_id)ric_member_part(context, member);
            walk->chance = chance_of(guarded, walk->landed, walk->shift);
            return true;
        }
    }

    return false;
}

ric_odds ric_hit_odds(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender, ric_chance *parts,
                      size_t capacity)
{
    ric_odds_walk walk;
    ric_odds odds = {.error = ric_start_odds(pack, attack, defender, &walk)};

    if (odds.error == RIC_OK && parts != NULL && capacity <= walk.context.body->parts.count) {
        odds.error = RIC_ERROR_NO_ROOM;
    }

    if (odds.error != RIC_OK) {
        return odds;
    }

    if (parts != NULL) {
        memset(parts, 0, (walk.context.body->parts.count + 1) * sizeof *parts);
    }

    while (ric_next_odds(&walk)) {
        ric_chance *height = &odds.heights[ric_group_height(&walk.context, walk.group)];

        *height = walk.chance < RIC_CERTAIN - *height ? *height + walk.chance : RIC_CERTAIN;

        if (parts != NULL) {
            parts[walk.part] = walk.chance;
        }
    }

    odds.has_target = walk.has_target;
    odds.blocked = walk.blocked;
    return odds;
}
