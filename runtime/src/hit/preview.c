/* What a blow would do, without drawing.

   It visits each part that the blow can land on, hooked and not, and asks the same questions of the armor that a
   strike does. Damage rolls are summed in closed form, so a wide roll costs no more than a narrow one. */
#include "hit/fighter_state.h"
#include "hit/odds.h"
#include "pack/mem.h"

/* The bits of fraction kept below a millionth of a point, so that a thousand parts do not add up their rounding. */
#define MEAN_EXTRA_BITS 12

/* Totals over the places where a blow can land, each weighted by its chance. */
typedef struct landing_totals {
    const ric_pack *pack;
    const ric_blow *blow;
    const ric_fighter *defender;
    const ric_reviser *reviser;
    bool only_damage;
    uint32_t worn_tags; /* of all its armor together */
    ric_result placed;
    uint64_t hidden; /* by cover */
    uint64_t landed;
    uint64_t gap;
    uint64_t wounds;
    uint64_t disables;
    uint64_t damage;

    /* What the rolls come to against the last protection that was met, which the next part is likely to share. */
    bool knows_rolls;
    uint32_t protection;
    uint32_t wounding;
    uint64_t mean;
} landing_totals;

/* `amount` times part over whole. It rounds up, so that what can happen never comes to 0. */
static ric_chance portion_of(uint64_t amount, uint64_t part, uint64_t whole)
{
    return (ric_chance)((amount * part + whole - 1) / whole);
}

static ric_chance portion_by_factor(ric_chance chance, ric_factor factor)
{
    return portion_of(chance, factor < RIC_ONE ? factor : RIC_ONE, RIC_ONE);
}

static ric_chance past_cover(ric_chance chance, ric_factor cover)
{
    return chance - portion_by_factor(chance, cover);
}

static ric_factor cover_of_part(const ric_blow *blow, const ric_odds_walk *walk)
{
    return blow->hidden[ric_group_height(&walk->context, walk->group)];
}

static uint64_t mean_times_chance(uint64_t mean, ric_chance chance)
{
    return (mean >> 31) * chance + ((mean & (RIC_CERTAIN - 1)) * chance >> 31);
}

/* How many of the blow's rolls come to at least `force`, which is 1 or more. They are the highest ones. */
static uint32_t rolls_reaching(const ric_blow *blow, uint32_t force)
{
    int64_t wanted = (int64_t)force * RIC_ONE - RIC_ONE / 2 - ric_bonus_of(blow);
    if (wanted > 0 && blow->scale == 0) {
        return 0;
    }

    uint64_t least = wanted > 0 ? ((uint64_t)wanted + blow->scale - 1) / blow->scale : 0;

    least = least > blow->min_damage ? least : blow->min_damage;
    return least <= blow->max_damage ? blow->max_damage - (uint32_t)least + 1 : 0;
}

/* The sum of (start + i * step) / divisor, each rounded down, for i below `count`. That is the number of lattice
   points under a line. Counting them along the other axis swaps step and divisor, as in Euclid's algorithm. */
static uint64_t sum_of_floors(uint64_t count, uint64_t start, uint32_t step, uint32_t divisor)
{
    uint64_t sum = 0;

    while (count > 0 && divisor > 0) {
        uint32_t remainder = step % divisor;
        uint64_t top = remainder * count + start % divisor;

        sum += count * (count - 1) / 2 * (step / divisor) + count * (start / divisor);
        count = top / divisor;
        start = top % divisor;
        step = divisor;
        divisor = remainder;
    }

    return sum;
}

/* The damage that gets past `protection`, summed over the `wounding` highest rolls. */
static uint64_t damage_past(const ric_blow *blow, uint32_t wounding, uint32_t protection)
{
    int64_t least = blow->max_damage + 1u - wounding;
    uint64_t first = (uint64_t)(least * blow->scale + ric_bonus_of(blow) + RIC_ONE / 2);

    return sum_of_floors(wounding, first, blow->scale, RIC_ONE) - (uint64_t)wounding * protection;
}

/* The damage that would disable or sever a part, or 0 if none would. */
static uint32_t damage_to_disable(const landing_totals *totals, uint32_t part)
{
    const ric_pack *pack = totals->pack;
    const ric_traits_row *traits = ric_traits_of(pack, ric_body_of(pack, totals->defender), part);
    uint32_t wound = ric_wounds(totals->defender)[part];

    if (wound < ric_capacity_of(traits)) {
        return ric_capacity_of(traits) - wound;
    }

    return ric_capacity_of(traits) != 0 && (traits->flags & RIC_TRAIT_SEVERABLE) != 0 &&
           RIC_ROWS(pack, damage_types)[totals->blow->damage_type].severs;
}

static ric_obstacle obstacle_met(const landing_totals *totals, const ric_blow *blow)
{
    const ric_pack *pack = totals->pack;
    ric_id part = totals->placed.part;
    uint32_t tag = part != 0 ? ric_part_row_of(pack, ric_body_of(pack, totals->defender), part)->tag : 0;

    if ((totals->worn_tags & RIC_ARMOR_TAG_BIT(tag)) == 0) {
        return (ric_obstacle){0};
    }

    return ric_obstacle_at(pack, totals->defender, part, (ric_surface)totals->placed.surface, blow->damage_type,
                           blow->piercing);
}

static void add_landing(landing_totals *totals, ric_chance chance)
{
    const ric_blow *blow = totals->blow;
    ric_id part = totals->placed.part;
    ric_blow revised;

    if (totals->reviser != NULL) {
        revised = *blow;
        blow = &revised;
        totals->reviser->revise(totals->reviser, &totals->placed, &revised);
    }

    ric_obstacle armor = obstacle_met(totals, blow);
    uint32_t protection = armor.protection + blow->protection;
    uint32_t rolls = (uint16_t)(blow->max_damage - blow->min_damage) + 1u;

    if (!totals->knows_rolls || totals->protection != protection) {
        totals->knows_rolls = totals->reviser == NULL;
        totals->protection = protection;
        totals->wounding = rolls_reaching(blow, protection + 1);

        uint64_t sum = damage_past(blow, totals->wounding, protection);

        totals->mean = sum / rolls * RIC_ONE + sum % rolls * RIC_ONE / rolls;
    }

    totals->landed += chance;
    totals->damage += mean_times_chance(totals->mean << MEAN_EXTRA_BITS, chance);

    if (totals->only_damage) {
        return;
    }

    uint32_t to_disable = part != 0 ? damage_to_disable(totals, part) : 0;

    totals->gap += armor.covered ? 0 : chance;
    totals->wounds += portion_of(chance, totals->wounding, rolls);
    totals->disables += to_disable != 0 ? portion_of(chance, rolls_reaching(blow, protection + to_disable), rolls) : 0;
}

static void add_part(landing_totals *totals, ric_id part, ric_chance chance, ric_factor cover)
{
    ric_surface surface = ric_surface_struck(totals->pack, totals->defender->body, part, totals->blow->attack.angle);
    ric_chance open = past_cover(chance, cover);
    ric_chance hooked = part != 0 && surface != RIC_SURFACE_BACK ? portion_by_factor(open, totals->blow->hook) : 0;

    totals->hidden += chance - open;
    totals->placed.part = part;
    totals->placed.hooked = false;
    totals->placed.surface = (uint8_t)surface;
    add_landing(totals, open - hooked);

    if (hooked != 0) {
        totals->placed.hooked = true;
        totals->placed.surface = RIC_SURFACE_BACK;
        add_landing(totals, hooked);
    }
}

static ric_error add_body(landing_totals *totals, ric_chance *blocked)
{
    ric_defender posed = ric_as_defender(totals->pack, totals->defender);
    ric_odds_walk walk;
    ric_error error = ric_start_odds(totals->pack, &totals->blow->attack, &posed, &walk);

    if (error != RIC_OK) {
        return error;
    }

    while (ric_next_odds(&walk)) {
        add_part(totals, walk.part, walk.chance, cover_of_part(totals->blow, &walk));
    }

    *blocked = walk.blocked;
    return RIC_OK;
}

ric_error ric_preview_revised_blow(const ric_pack *pack, const ric_blow *blow, const ric_fighter *defender,
                                   const ric_reviser *reviser, bool only_damage, ric_preview *preview)
{
    landing_totals totals = {.pack = pack,
                             .blow = blow,
                             .defender = defender,
                             .reviser = reviser,
                             .only_damage = only_damage,
                             .worn_tags = ric_tags_worn(pack, defender),
                             .placed.end = RIC_END_HIT};
    ric_chance blocked = 0;
    ric_error error = ric_check_blow(pack, blow, defender);

    if (error == RIC_OK && defender->body != 0) {
        error = add_body(&totals, &blocked);
    } else if (error == RIC_OK) {
        add_part(&totals, 0, RIC_CERTAIN, ric_mean_cover(blow));
    }

    if (error != RIC_OK) {
        return error;
    }

    ric_chance on_target = portion_by_factor(RIC_CERTAIN, blow->accuracy);

    *preview = (ric_preview){.missed = RIC_CERTAIN - on_target};

    if (totals.landed == 0) {
        *(totals.hidden == 0 ? &preview->no_target : &preview->blocked) = on_target;
        return RIC_OK;
    }

    /* So far each total is a share of all that passed the guard, which includes what cover then hid. */
    ric_chance unhidden = RIC_CERTAIN - portion_of(RIC_CERTAIN, totals.hidden, totals.hidden + totals.landed);
    ric_chance unguarded = on_target - portion_of(on_target, blocked, RIC_CERTAIN);

    preview->hit = portion_of(unguarded, unhidden, RIC_CERTAIN);
    preview->blocked = on_target - preview->hit;
    preview->gap = portion_of(RIC_CERTAIN, totals.gap, totals.landed);
    preview->wounds = portion_of(preview->hit, totals.wounds, totals.landed);
    preview->disables = portion_of(preview->hit, totals.disables, totals.landed);
    preview->damage = (mean_times_chance(totals.damage, unguarded) + (1u << (MEAN_EXTRA_BITS - 1))) >> MEAN_EXTRA_BITS;
    return RIC_OK;
}

ric_error ric_preview_blow(const ric_pack *pack, const ric_blow *blow, const ric_fighter *defender,
                           ric_preview *preview)
{
    return ric_preview_revised_blow(pack, blow, defender, NULL, false, preview);
}

ric_error ric_preview_parts(const ric_pack *pack, const ric_blow *blow, const ric_fighter *defender, ric_chance *parts,
                            size_t capacity)
{
    ric_error error = ric_check_blow(pack, blow, defender);

    if (error != RIC_OK || capacity <= defender->part_count) {
        return error != RIC_OK ? error : RIC_ERROR_NO_ROOM;
    }

    ric_defender posed = ric_as_defender(pack, defender);
    ric_odds_walk walk;
    bool has_parts = defender->body != 0 && ric_start_odds(pack, &blow->attack, &posed, &walk) == RIC_OK;
    uint64_t landed = 0;

    memset(parts, 0, (defender->part_count + 1u) * sizeof *parts);

    while (has_parts && ric_next_odds(&walk)) {
        parts[walk.part] = past_cover(walk.chance, cover_of_part(blow, &walk));
        landed += parts[walk.part];
    }

    for (uint32_t part = 1; landed > 0 && part <= defender->part_count; part++) {
        parts[part] = portion_of(RIC_CERTAIN, parts[part], landed);
    }

    return RIC_OK;
}
