/* Walker's alias method. Each way that a blow can end has a slot, and every slot is equally likely. A slot keeps as
   much of its chance as its own end needs, and gives the rest to an end that needs more than one slot's worth. */
#include "hit/odds.h"
#include "pack/rng.h"

enum {
    OWN_END,
    OTHER_END
};

static const ric_sampler_slot unprepared_slot = {0, {{0, 0, RIC_ERROR_BAD_ARGUMENT}, {0, 0, RIC_ERROR_BAD_ARGUMENT}}};

/* Until the end, a slot's threshold is its own end's chance, with 2^31 as the whole. Returns the number of slots. */
static uint32_t fill_slots(ric_odds_walk *walk, ric_sampler_slot *slots)
{
    uint32_t count = 1;
    uint32_t likeliest = 0;

    slots[0].threshold = walk->has_target ? walk->blocked : RIC_CERTAIN;
    slots[0].hits[OWN_END] = (ric_hit){.end = walk->has_target ? RIC_END_BLOCKED : RIC_END_NO_TARGET};

    for (; ric_next_odds(walk); count++) {
        slots[count].threshold = (uint32_t)((uint64_t)walk->chance * (RIC_CERTAIN - walk->blocked) / RIC_CERTAIN);
        slots[count].hits[OWN_END] = (ric_hit){.part = walk->part, .end = RIC_END_HIT};
        likeliest = slots[count].threshold > slots[likeliest].threshold ? count : likeliest;
    }

    /* Whatever rounding leaves over goes to an end that can happen. */
    for (uint32_t i = 0; i < count; i++) {
        slots[i].hits[OTHER_END] = slots[likeliest].hits[OWN_END];
    }

    return count;
}

/* One pass tops up each short slot from the first that has more than it can hold. A giver that falls short is topped
   up in its turn: at once, if the pass has already gone by it. */
static void share_slots(ric_sampler_slot *slots, uint32_t count, uint32_t full)
{
    uint32_t giver = 0;

    for (uint32_t passed = 0; passed < count; passed++) {
        uint32_t taker = passed;

        while (taker <= passed && slots[taker].threshold < full) {
            while (giver < count && slots[giver].threshold <= full) {
                giver++;
            }

            if (giver == count) {
                return;
            }

            slots[taker].hits[OTHER_END] = slots[giver].hits[OWN_END];
            slots[giver].threshold -= full - slots[taker].threshold;
            taker = giver;
        }
    }
}

ric_error ric_prepare_sampler(const ric_pack *pack, const ric_attack *attack, const ric_defender *defender,
                              ric_sampler_slot *slots, size_t capacity, ric_sampler *sampler)
{
    ric_odds_walk walk;
    ric_error error = ric_start_odds(pack, attack, defender, &walk);

    if (error == RIC_OK && capacity <= walk.context.body->parts.count) {
        error = RIC_ERROR_NO_ROOM;
    }

    if (error != RIC_OK) {
        *sampler = (ric_sampler){&unprepared_slot, 1};
        return error;
    }

    uint32_t count = fill_slots(&walk, slots);
    uint32_t full = RIC_CERTAIN / count;

    share_slots(slots, count, full);

    for (uint32_t i = 0; i < count; i++) {
        slots[i].threshold = slots[i].threshold >= full ? UINT32_MAX : slots[i].threshold * count * 2;
    }

    *sampler = (ric_sampler){slots, count};
    return RIC_OK;
}

static inline ric_hit draw_from_slots(const ric_sampler *sampler, uint32_t roll)
{
    uint64_t scaled = (uint64_t)roll * sampler->count;
    const ric_sampler_slot *slot = &sampler->slots[scaled >> 32];

    return slot->hits[(uint32_t)scaled >= slot->threshold];
}

ric_hit ric_sample_from(const ric_sampler *sampler, uint32_t roll)
{
    return draw_from_slots(sampler, roll);
}

ric_hit ric_sample(const ric_sampler *sampler, ric_rng *rng)
{
    return draw_from_slots(sampler, ric_rng_step(rng));
}
