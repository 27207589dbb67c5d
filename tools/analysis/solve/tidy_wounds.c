/* A wound matters only by bringing its part to its capacity, and that only if losing the part changes something.
   Without this, each blow would make as many states as it has parts to land on. hit/wounds.c has the rules that it
   relies on. */
#include "analysis/solve/tidy.h"

#include "hit/fighter_state.h"

static bool is_missed_alone(const game_table *table, const ric_body_row *body, uint32_t part)
{
    uint32_t flags = ric_traits_of(table->pack, body, part)->flags;
    bool lames = (flags & (RIC_TRAIT_LIMB | RIC_TRAIT_MINOR)) == RIC_LIMB_LEG;
    const ric_part_row *row = ric_part_row_of(table->pack, body, part);
    bool starts_hand =
        (flags & RIC_TRAIT_LIMB) == RIC_LIMB_HAND &&
        (row->parent == 0 || (ric_traits_of(table->pack, body, row->parent)->flags & RIC_TRAIT_LIMB) != RIC_LIMB_HAND);

    return (flags & RIC_TRAIT_VITAL) != 0 || starts_hand || (lames && table->asked.moves) ||
           table->asked.needed_tags[row->tag];
}

static bool is_missed(const game_table *table, const ric_body_row *body, uint32_t part)
{
    const interests *asked = &table->asked;
    uint32_t flags = ric_traits_of(table->pack, body, part)->flags;
    uint32_t last = (flags & RIC_TRAIT_LIMB) != RIC_LIMB_NONE ? ric_part_row_of(table->pack, body, part)->last : part;
    bool matters =
        asked->harm || asked->tests[RIC_TEST_PART_STATE] || (asked->severing && (flags & RIC_TRAIT_SEVERABLE));

    for (; part <= last && !matters; part++) {
        matters = is_missed_alone(table, body, part);
    }

    return matters;
}

static const uint16_t *limits_of(tidier *self, const ric_fighter *fighter)
{
    const game_table *table = self->table;
    const ric_body_row *body = ric_body_of(table->pack, fighter);

    if (self->limits[fighter->body] == NULL) {
        uint16_t *limits = NEW_ARRAY(table->memory, uint16_t, (size_t)fighter->part_count + 1);

        for (uint32_t part = 1; part <= fighter->part_count; part++) {
            limits[part] =
                (uint16_t)(is_missed(table, body, part) ? ric_capacity_of(ric_traits_of(table->pack, body, part)) : 0);
        }

        self->limits[fighter->body] = limits;
    }

    return self->limits[fighter->body];
}

/* The most damage that the fighter can take while its parts still matter. They may not, once it is down. */
static uint32_t most_damage_to_come(const game_table *table, const ric_fighter *fighter)
{
    const interests *asked = &table->asked;
    uint32_t fallen_state = RIC_ROWS(table->pack, world_rules)->fallen_state;
    bool leaves = fallen_state == 0 || RIC_ROWS(table->pack, states)[fallen_state].removed;
    bool is_looked_at = asked->harm || asked->tests[RIC_TEST_PART_STATE] || RIC_NEEDS(table->pack, GRANTS);

    if ((asked->overkill && !leaves) || asked->recovery || is_looked_at || fighter->max_health == 0) {
        return UINT16_MAX;
    }

    return fighter->down ? 0 : (uint32_t)fighter->health - 1;
}

void ric_tidy_wounds(tidier *self, ric_fighter *fighter)
{
    const game_table *table = self->table;

    if (fighter->part_count == 0 || table->asked.tests[RIC_TEST_WOUND] ||
        table->asked.effects[RIC_EFFECT_HEAL_WOUNDS]) {
        return;
    }

    const uint16_t *limits = limits_of(self, fighter);
    uint16_t *wounds = (uint16_t *)ric_wounds(fighter);
    uint32_t to_come = most_damage_to_come(table, fighter);
    bool has_mended = false;

    for (uint32_t part = 1; part <= fighter->part_count; part++) {
        if (wounds[part] == 0) {
            continue;
        }

        if (limits[part] == 0 || ric_in_set(ric_missing_parts(fighter), part) ||
            wounds[part] + to_come < limits[part]) {
            has_mended |= ric_in_set(ric_unusable_parts(fighter), part);
            wounds[part] = 0;
        } else if (wounds[part] > limits[part]) {
            wounds[part] = limits[part];
        }
    }

    if (has_mended) {
        ric_assess_fighter(table->pack, fighter);
    }
}
