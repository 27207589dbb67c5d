/* Each number of a blow is changed first by the attacker's modifiers, and then by the defender's, so the defender has
   the last word:

       accuracy = accuracy_against(accuracy(the technique's * the arc's))
       force    = damage_taken(damage_dealt(the roll)) * the technique's * the arc's

   The arc's own multipliers are changed in the same way. The force is rounded once, and only then held to 0 or more.

   A modifier of damage may ask where the blow lands, so such a blow is planned a second time once that is known. */
#include "world/blow.h"

#include "hit/fighter_state.h"
#include "world/blow_facts.h"
#include "world/cover.h"
#include "world/modifier.h"

#define ATTACKER_STATS                                                                      \
    (RIC_STAT_BIT(DAMAGE_DEALT) | RIC_STAT_BIT(ACCURACY) | RIC_STAT_BIT(ARC_DAMAGE_DEALT) | \
     RIC_STAT_BIT(ARC_ACCURACY) | RIC_STAT_BIT(PIERCING))
#define DEFENDER_STATS                                                                              \
    (RIC_STAT_BIT(DAMAGE_TAKEN) | RIC_STAT_BIT(ACCURACY_AGAINST) | RIC_STAT_BIT(ARC_DAMAGE_TAKEN) | \
     RIC_STAT_BIT(ARC_ACCURACY_AGAINST) | RIC_STAT_BIT(PROTECTION))

typedef struct both_sides {
    ric_adjustment attacker[RIC_BLOW_SUMS];
    ric_adjustment defender[RIC_BLOW_SUMS];
} both_sides;

ric_arc ric_arc_of_blow(const ric_view *view)
{
    const ric_unit_state *defender = &view->world->units[view->roles[RIC_ROLE_TARGET]];

    return ric_arc_between(ric_footprint_of(defender), defender->facing, ric_footprint_of_role(view, RIC_ROLE_USER));
}

static ric_factor as_factor(ric_amount amount)
{
    if (amount <= 0) {
        return 0;
    }

    return amount < UINT32_MAX ? (ric_factor)amount : UINT32_MAX;
}

static ric_factor adjust_by_both(const both_sides *sums, int sum, ric_factor value)
{
    return as_factor(ric_adjust(&sums->defender[sum], as_factor(ric_adjust(&sums->attacker[sum], value))));
}

/* Whole points go on the roll itself, where a game that shows the blow looks for them. */
static void add_to_roll(ric_blow *blow, ric_amount points, ric_amount scale)
{
    ric_amount whole = points / RIC_ONE;

    if (points % RIC_ONE == 0 && whole >= -blow->min_damage && whole <= UINT16_MAX - blow->max_damage) {
        blow->min_damage = (uint16_t)(blow->min_damage + whole);
        blow->max_damage = (uint16_t)(blow->max_damage + whole);
    } else {
        blow->bonus = ric_add_amounts(blow->bonus, ric_multiply_divide(points, scale, RIC_ONE));
    }
}

static void adjust_damage(ric_adjustment dealt, ric_adjustment taken, ric_blow *blow)
{
    /* The defender's `set` replaces all that the attacker made of the roll. */
    if (taken.is_set) {
        dealt = taken;
        taken = RIC_NO_ADJUSTMENT;
    }

    ric_amount after_taken = ric_apply_scaling(taken.times, blow->scale);
    ric_amount after_dealt = ric_apply_scaling(dealt.times, blow->scale);
    ric_amount points = dealt.add;

    /* Whichever is the larger goes first, so that the smaller cannot round the scale away. */
    ric_amount after_both = after_taken > after_dealt ? ric_apply_scaling(dealt.times, after_taken)
                                                      : ric_apply_scaling(taken.times, after_dealt);

    if (dealt.is_set) {
        blow->min_damage = 0;
        blow->max_damage = 0;
        points = ric_add_amounts(points, dealt.set);
    }

    if (after_both == after_taken) {
        points = ric_add_amounts(points, taken.add);
    } else {
        blow->bonus = ric_multiply_divide(taken.add, after_taken, RIC_ONE);
    }

    blow->scale = as_factor(after_both);
    add_to_roll(blow, points, after_both);
}

static ric_view view_of_defender(const ric_view *view)
{
    ric_view defender = *view;

    defender.survey = NULL;
    defender.is_bystander = true;
    defender.roles[RIC_ROLE_USER] = view->roles[RIC_ROLE_TARGET];
    defender.roles[RIC_ROLE_TARGET] = view->roles[RIC_ROLE_USER];

    return defender;
}

static bool is_modified(const ric_view *view)
{
    if (RIC_USES(view->world, OWN_MODIFIERS)) {
        ric_view defender = view_of_defender(view);
        return ric_may_be_modified(view, ATTACKER_STATS) || ric_may_be_modified(&defender, DEFENDER_STATS);
    }

    return ric_has_modifiers(view->world, view->roles[RIC_ROLE_USER], ATTACKER_STATS) ||
           ric_has_modifiers(view->world, view->roles[RIC_ROLE_TARGET], DEFENDER_STATS);
}

/* `placed` is where the blow lands, if that is known yet. */
static void modify_blow(const ric_view *view, ric_arc_row arc, const ric_result *placed, ric_blow *blow)
{
    ric_view attacker = *view;
    ric_blow_facts facts;

    attacker.blow = NULL;
    if (RIC_USES(view->world, BLOW_FACTS)) {
        ric_describe_facts(view, blow, placed, &facts);
        attacker.blow = &facts;
    }

    ric_view defender = view_of_defender(&attacker);

    both_sides sums;
    for (int i = 0; i < RIC_BLOW_SUMS; i++) {
        sums.attacker[i] = RIC_NO_ADJUSTMENT;
        sums.defender[i] = RIC_NO_ADJUSTMENT;
    }

    ric_gather_modifiers(&attacker, ATTACKER_STATS, sums.attacker);
    ric_gather_modifiers(&defender, DEFENDER_STATS, sums.defender);

    if (!(ric_use_of(view->world, view->technique)->flags & RIC_USE_IGNORES_ARCS)) {
        arc.accuracy = adjust_by_both(&sums, RIC_SUM_ARC_ACCURACY, arc.accuracy);
        arc.damage = adjust_by_both(&sums, RIC_SUM_ARC_DAMAGE, arc.damage);
    }

    blow->accuracy = adjust_by_both(&sums, RIC_SUM_ACCURACY, ric_scale_factor(blow->accuracy, arc.accuracy));
    blow->scale = ric_scale_factor(blow->scale, arc.damage);
    adjust_damage(sums.attacker[RIC_SUM_DAMAGE], sums.defender[RIC_SUM_DAMAGE], blow);

    int32_t protection = ric_whole_within(ric_adjust(&sums.defender[RIC_SUM_PROTECTION], 0), -UINT16_MAX, UINT16_MAX);
    ric_amount piercing = ric_add_amounts(ric_adjust(&sums.attacker[RIC_SUM_PROTECTION], 0),
                                          protection < 0 ? (ric_amount)-protection * RIC_ONE : 0);

    blow->protection = (uint16_t)(protection > 0 ? protection : 0);
    blow->piercing = (uint16_t)ric_whole_within(piercing, 0, UINT16_MAX);
}

/* A fighter learns what pairings do to a technique as it begins, so before then they have to be asked. */
static void foresee_pairings(const ric_view *view, ric_blow *blow)
{
    const ric_fighter *fighter = ric_fighter_of(view->world, view->roles[RIC_ROLE_USER]);
    ric_terms terms;

    if (!fighter->performing || fighter->technique != view->technique) {
        ric_check_technique(view->world->pack, fighter, view->technique, 0, &terms);
        blow->accuracy = ric_scale_factor(blow->accuracy, terms.accuracy);
        blow->scale = ric_scale_factor(blow->scale, terms.damage);
    }
}

static ric_error plan_blow(const ric_view *view, bool is_ahead, const ric_result *placed, ric_blow *blow)
{
    const ric_world *world = view->world;
    ric_unit attacker = view->roles[RIC_ROLE_USER];
    ric_unit defender = view->roles[RIC_ROLE_TARGET];
    ric_angle angle = ric_angle_on_unit(world, defender, ric_footprint_of_role(view, RIC_ROLE_USER));
    ric_angle counter = ric_angle_on_unit(world, attacker, ric_footprint_of(&world->units[defender]));

    ric_error error =
        ric_plan_blow(world->pack, ric_fighter_of(world, attacker), view->technique, angle, counter, blow);
    if (error != RIC_OK) {
        return error;
    }

    if (RIC_USES(world, COVER)) {
        ric_take_cover(view, blow);
    }
    if (RIC_HAS(PAIRINGS) && is_ahead) {
        foresee_pairings(view, blow);
    }

    ric_arc arc = ric_arc_of_blow(view);
    ric_arc_row multipliers = {RIC_ONE, RIC_ONE};
    if (arc != RIC_ARC_NONE && !(ric_use_of(world, view->technique)->flags & RIC_USE_IGNORES_ARCS)) {
        multipliers = RIC_ROWS(world->pack, world_rules)->arcs[arc];
    }

    if (is_modified(view)) {
        modify_blow(view, multipliers, placed, blow);
    } else {
        blow->accuracy = ric_scale_factor(blow->accuracy, multipliers.accuracy);
        blow->scale = ric_scale_factor(blow->scale, multipliers.damage);
    }

    return RIC_OK;
}

ric_error ric_plan_unit_blow(const ric_view *view, bool is_ahead, ric_blow *blow)
{
    return plan_blow(view, is_ahead, NULL, blow);
}

static bool may_depend_on_place(const ric_view *view)
{
    return RIC_USES(view->world, BLOW_FACTS) && is_modified(view);
}

void ric_revise_unit_blow(const ric_view *view, const ric_result *placed, ric_blow *blow)
{
    if (may_depend_on_place(view)) {
        (void)plan_blow(view, false, placed, blow);
    }
}

typedef struct unit_reviser {
    ric_reviser reviser;
    const ric_view *view;
    bool is_ahead;
} unit_reviser;

static void revise_for_preview(const ric_reviser *reviser, const ric_result *placed, ric_blow *blow)
{
    const unit_reviser *asked = (const unit_reviser *)reviser;

    (void)plan_blow(asked->view, asked->is_ahead, placed, blow);
}

bool ric_depends_on_place(const ric_view *view, bool is_ahead)
{
    ric_view watched = *view;
    bool was_read = false;
    ric_blow blow;

    watched.blow_was_read = &was_read;

    return may_depend_on_place(view) && plan_blow(&watched, is_ahead, NULL, &blow) == RIC_OK && was_read;
}

ric_error ric_preview_unit_blow(const ric_view *view, bool is_ahead, bool only_damage, const ric_blow *blow,
                                ric_preview *preview)
{
    unit_reviser asked = {{revise_for_preview}, view, is_ahead};
    const ric_fighter *defender = ric_fighter_of(view->world, view->roles[RIC_ROLE_TARGET]);

    return ric_preview_revised_blow(view->world->pack, blow, defender,
                                    ric_depends_on_place(view, is_ahead) ? &asked.reviser : NULL, only_damage, preview);
}
