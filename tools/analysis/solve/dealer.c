/* Every way is gone through as an odometer does: the last fork that has an offer left takes the next one, and those
   after it start over. */
#include "analysis/solve/dealer.h"

#include "hit/lots.h"

#include <string.h>

/* The weights of parts are each rounded up, so the chances are of their sum and not of the stated total. */
static crossroads list_offers(dealer *self, const ric_lots *lots)
{
    crossroads fork = {.first = self->offers.count};
    double total = 0;
    ric_lots_walk walk;

    for (ric_start_lots(lots, &walk); ric_next_lot(&walk); fork.count++) {
        PUSH(self->memory, &self->offers, ((offer){walk.lot, walk.weight}));
        total += walk.weight;
    }

    for (size_t i = fork.first; i < self->offers.count; i++) {
        self->offers.items[i].chance /= total;
    }

    return fork;
}

static offer take_fork(dealer *self, const ric_lots *lots)
{
    if (self->depth == self->forks.count) {
        crossroads fork = list_offers(self, lots);

        PUSH(self->memory, &self->forks, fork);
    }

    const crossroads *fork = &self->forks.items[self->depth++];

    self->width *= (double)fork->count;
    return self->offers.items[fork->first + fork->taken];
}

static size_t find_offer(const dealer *self, uint32_t lot)
{
    size_t index = 0;

    while (index < self->offers.count && self->offers.items[index].lot != lot) {
        index++;
    }

    return index;
}

static offer sample(dealer *self, const ric_lots *lots)
{
    size_t index = self->way == DEALING_FAIRLY ? find_offer(self, ric_draw_lot(lots, &self->rng)) : SIZE_MAX;

    index = index < self->offers.count ? index : ric_rng_below(&self->rng, (uint32_t)self->offers.count);
    PUSH(self->memory, self->cues, ((cue){.lot = self->offers.items[index].lot}));
    return self->offers.items[index];
}

static offer follow_script(dealer *self)
{
    const cue *next = self->next_cue < self->cues->count ? &self->cues->items[self->next_cue] : NULL;
    size_t index = next != NULL && next->unit == 0 ? find_offer(self, next->lot) : SIZE_MAX;

    self->is_lost |= index >= self->offers.count;
    self->next_cue += !self->is_lost;
    return self->offers.items[self->is_lost ? 0 : index];
}

static offer deal(dealer *self, const ric_lots *lots)
{
    if (self->way == DEALING_EVERY_WAY) {
        return take_fork(self, lots);
    }

    self->offers.count = 0;

    if (list_offers(self, lots).count == 1) {
        return self->offers.items[0];
    }

    return self->way == DEALING_BY_SCRIPT ? follow_script(self) : sample(self, lots);
}

static uint32_t choose(ric_guide *guide, const ric_lots *lots)
{
    dealer *self = (dealer *)guide;
    offer taken = deal(self, lots);

    self->chance *= taken.chance;
    return taken.lot;
}

static uint32_t give_answer(ric_guide *guide, const ric_lots *lots, uint64_t key)
{
    dealer *self = (dealer *)guide;
    size_t index = 0;

    while (index < self->answers.count && self->answers.items[index].key < key) {
        index++;
    }

    if (index == self->answers.count || self->answers.items[index].key != key) {
        answer fresh = {key, choose(guide, lots)};
        answer *place = RESERVE(self->memory, &self->answers, 1) + index;

        memmove(place + 1, place, (self->answers.count++ - index) * sizeof *place);
        *place = fresh;
    }

    return (uint32_t)self->answers.items[index].lot;
}

void ric_start_dealer(dealer *self, arena *memory, dealing way)
{
    *self = (dealer){.guide = {choose, give_answer}, .memory = memory, .way = way, .rng = ric_rng_seed(0)};
    ric_start_way(self);
}

void ric_forget_ways(dealer *self)
{
    self->forks.count = 0;
    self->offers.count = 0;
}

void ric_start_way(dealer *self)
{
    self->depth = 0;
    self->chance = 1;
    self->width = 1;
}

bool ric_turn_to_next_way(dealer *self)
{
    for (; self->forks.count > 0; self->forks.count--) {
        crossroads *fork = &self->forks.items[self->forks.count - 1];

        if (++fork->taken < fork->count) {
            return true;
        }

        self->offers.count = fork->first;
    }

    return false;
}

void ric_add_rolls_of_way(const dealer *self, script *cues)
{
    for (size_t i = 0; i < self->depth; i++) {
        const crossroads *fork = &self->forks.items[i];

        if (fork->count > 1) {
            PUSH(self->memory, cues, ((cue){.lot = self->offers.items[fork->first + fork->taken].lot}));
        }
    }
}
