/* A blow's accuracy and damage are the technique's, times the multipliers of the arc that it comes from, and then
   changed by the modifiers of both units. Modifiers can change the arc's multipliers too. Damage is rounded once. */
#include "world/strike.h"

#include "hit/factor.h"
#include "hit/fighter_state.h"
#include "world/modifier.h"
#include "world/stage.h"
#include "world/trigger.h"
#include "world/unit.h"

#define STAT_BIT(stat) (1U << RIC_STAT_##stat)
#define ATTACKER_STATS \
    (STAT_BIT(DAMAGE_DEALT) | STAT_BIT(ACCURACY) | STAT_BIT(ARC_DAMAGE_DEALT) | STAT_BIT(ARC_ACCURACY))
#define DEFENDER_STATS                                                                  \
    (STAT_BIT(DAMAGE_TAKEN) | STAT_BIT(ACCURACY_AGAINST) | STAT_BIT(ARC_DAMAGE_TAKEN) | \
     STAT_BIT(ARC_ACCURACY_AGAINST) | STAT_BIT(PROTECTION))

static ric_arc arc_of_blow(const ric_view *view)
{
    const ric_unit_state *defender = &view->world->units[view->roles[RIC_ROLE_TARGET]];

    return ric_arc_of(defender->at, (ric_direction)defender->facing, ric_square_of_role(view, RIC_ROLE_USER));
}

static ric_angle angle_on_unit(const ric_world *world, ric_unit defender, ric_square attacker)
{
    const ric_unit_state *state = &world->units[defender];

    return ric_angle_of(state->at, (ric_direction)state->facing, ric_fighter_of(world, defender)->left_handed,
                        attacker);
}

/* Damage can be too large to count in millionths, so its `set` and `add` are whole points. */
static uint16_t shifted_roll(const ric_adjustment *adjustment, uint16_t roll)
{
    int64_t shifted = adjustment->set != RIC_NOT_SET ? adjustment->set : (int64_t)roll * RIC_ONE;
    shifted += adjustment->add;
    uint64_t whole = shifted > 0 ? (uint64_t)shifted / RIC_ONE : 0;

    return (uint16_t)(whole < UINT16_MAX ? whole : UINT16_MAX);
}

static void modify_blow(const ric_view *view, ric_arc_row arc, ric_blow *blow)
{
    ric_view defender = *view;
    defender.survey = NULL;
    defender.roles[RIC_ROLE_USER] = view->roles[RIC_ROLE_TARGET];
    defender.roles[RIC_ROLE_TARGET] = view->roles[RIC_ROLE_USER];

    ric_adjustment sums[RIC_BLOW_SUMS];
    for (int i = 0; i < RIC_BLOW_SUMS; i++) {
        sums[i] = RIC_NO_ADJUSTMENT;
    }

    ric_gather_modifiers(view, ATTACKER_STATS, sums);
    ric_gather_modifiers(&defender, DEFENDER_STATS, sums);

    const ric_adjustment *damage = &sums[RIC_SUM_DAMAGE];
    arc.accuracy = ric_adjust(&sums[RIC_SUM_ARC_ACCURACY], arc.accuracy);
    arc.damage = ric_adjust(&sums[RIC_SUM_ARC_DAMAGE], arc.damage);
    blow->accuracy = ric_adjust(&sums[RIC_SUM_ACCURACY], ric_scale_factor(blow->accuracy, arc.accuracy));
    blow->scale = ric_scale_factor(ric_scale_factor(blow->scale, arc.damage), damage->times);
    blow->min_damage = shifted_roll(damage, blow->min_damage);
    blow->max_damage = shifted_roll(damage, blow->max_damage);
    blow->protection = (uint16_t)ric_scale_factor(1, ric_adjust(&sums[RIC_SUM_PROTECTION], 0));
}

ric_error ric_plan_unit_blow(const ric_view *view, ric_blow *blow)
{
    const ric_world *world = view->world;
    ric_unit attacker = view->roles[RIC_ROLE_USER];
    ric_unit defender = view->roles[RIC_ROLE_TARGET];
    ric_angle angle = angle_on_unit(world, defender, ric_square_of_role(view, RIC_ROLE_USER));
    ric_angle counter = angle_on_unit(world, attacker, world->units[defender].at);

    ric_error error =
        ric_plan_blow(world->pack, ric_fighter_of(world, attacker), view->technique, angle, counter, blow);
    if (error != RIC_OK) {
        return error;
    }

    ric_arc arc = arc_of_blow(view);
    ric_arc_row multipliers = {RIC_ONE, RIC_ONE};
    if (arc != RIC_ARC_NONE) {
        multipliers = RIC_ROWS(world->pack, world_rules)->arcs[arc];
    }

    if (ric_may_be_modified(world, attacker, ATTACKER_STATS) || ric_may_be_modified(world, defender, DEFENDER_STATS)) {
        modify_blow(view, multipliers, blow);
    } else {
        blow->accuracy = ric_scale_factor(blow->accuracy, multipliers.accuracy);
        blow->scale = ric_scale_factor(blow->scale, multipliers.damage);
    }

    return RIC_OK;
}

void ric_strike_unit(ric_world *world, const ric_view *view)
{
    ric_unit attacker = view->roles[RIC_ROLE_USER];
    ric_unit defender = view->roles[RIC_ROLE_TARGET];
    ric_event *event = ric_emit(world, RIC_EVENT_STRIKE, attacker, view->technique);
    event->other = defender;

    ric_blow blow;
    ric_error error = ric_plan_unit_blow(view, &blow);
    if (error == RIC_OK) {
        ric_dice dice = ric_dice_of(world);

        error = ric_deal_blow(world->pack, &blow, ric_fighter_of(world, defender), &dice, &event->result);
    }
    if (error != RIC_OK) {
        event->type = RIC_EVENT_FAIL;
        event->reason = (uint8_t)error;
        return;
    }

    uint8_t end = event->result.end;
    event->arc = (uint8_t)arc_of_blow(view);
    event->angle = (uint8_t)blow.attack.angle;
    ric_note_on(world, defender)->struck = end;
    if (world->progress.struck != RIC_END_HIT) {
        world->progress.struck = end;
    }

    ric_raise(world, RIC_CUE_HIT, defender, attacker, end);
    if (end == RIC_END_HIT && attacker != 0) {
        ric_raise(world, RIC_CUE_HIT, attacker, defender, RIC_HIT_DEALT);
    }

    if (world->units[attacker].untils & RIC_UNTIL_STRIKE) {
        ric_end_statuses(world, attacker, 0, RIC_UNTIL_STRIKE);
    }
    if (end == RIC_END_HIT && (world->units[defender].untils & RIC_UNTIL_STRUCK)) {
        ric_end_statuses(world, defender, 0, RIC_UNTIL_STRUCK);
    }

    ric_notice_fall(world, defender, attacker);
}
