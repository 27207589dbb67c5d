/* A technique checks its targets as it resolves, but its own effects may then move them or put them down. So a strike
   at a target checks the range and the sight again, and an attack that passes over the fallen does so here too. */
#include "world/strike.h"

#include "hit/fighter_state.h"
#include "world/blow.h"
#include "world/blow_facts.h"
#include "world/grant.h"
#include "world/stage.h"
#include "world/status.h"
#include "world/target.h"
#include "world/trigger.h"
#include "world/unit.h"
#include "world/watch.h"

/* The flags of the technique, if the strike is at one of its targets. */
static uint32_t flags_of_aim(const ric_world *world, const ric_deed *deed)
{
    return deed->effect->who == RIC_ROLE_TARGET ? ric_use_of(world, deed->view.technique)->flags : 0;
}

static ric_error check_strike(const ric_world *world, const ric_deed *deed, const ric_view *view)
{
    ric_unit attacker = view->roles[RIC_ROLE_USER];
    if (attacker == 0) {
        return RIC_OK;
    }

    /* A technique may take its own user off the stage and strike as it goes, but a trigger's carrier is simply gone. */
    if (view->technique == 0 && !ric_is_on_stage(world, attacker) && !world->units[attacker].fallen) {
        return RIC_ERROR_OFFSTAGE;
    }

    return world->progress.moved && (flags_of_aim(world, deed) & RIC_USE_TARGETS) ? ric_check_in_range(view) : RIC_OK;
}

static void note_blow(ric_world *world, const ric_view *view, const ric_blow *blow, const ric_result *result)
{
    ric_unit_note *note = ric_make_note_on(world, view->roles[RIC_ROLE_TARGET]);

    note->struck = result->end;
    if (world->progress.struck != RIC_END_HIT) {
        world->progress.struck = result->end;
    }

    if (RIC_USES(world, BLOW_FACTS)) {
        ric_describe_facts(view, blow, result, &note->blow);
        world->last_blow = note->blow;
        world->progress.has_blow = true;
    }
}

/* While events are muted they all share one place, so the result is copied first. */
static void report_breaks(ric_world *world, ric_unit wearer, const ric_result *result)
{
    ric_result struck = *result;

    for (uint32_t i = 0; i < struck.layer_count; i++) {
        if (struck.layers[i].broke) {
            ric_emit(world, RIC_EVENT_BREAK, wearer, struck.layers[i].armor);
        }
    }
}

static void follow_blow(ric_world *world, const ric_deed *deed, uint8_t end)
{
    ric_unit attacker = deed->view.roles[RIC_ROLE_USER];
    ric_unit defender = deed->unit;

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

    ric_notice_equipment(world, defender);
    ric_notice_fall(world, defender, attacker == defender ? ric_culprit_of(deed) : attacker);
}

static ric_error deal_unit_blow(ric_world *world, const ric_view *view, ric_blow *blow, ric_result *result)
{
    ric_fighter *defender = ric_fighter_of(world, view->roles[RIC_ROLE_TARGET]);
    ric_dice dice = ric_dice_of(world);

    if (world->onlooker != NULL && world->onlooker->see_blow != NULL) {
        world->onlooker->see_blow(world->onlooker, view, blow);
    }

    ric_error error = ric_place_blow(world->pack, blow, defender, &dice, result);
    if (error == RIC_OK && result->end == RIC_END_HIT) {
        ric_revise_unit_blow(view, result, blow);
        ric_land_blow(world->pack, blow, defender, &dice, result);
    }

    return error;
}

static void strike_as_aimed(ric_world *world, const ric_deed *deed, ric_error error)
{
    const ric_view *view = &deed->view;
    ric_event *event = ric_emit(world, RIC_EVENT_STRIKE, view->roles[RIC_ROLE_USER], view->technique);
    ric_blow blow;

    event->other = deed->unit;
    if (error == RIC_OK) {
        error = ric_plan_unit_blow(view, false, &blow);
    }
    if (error == RIC_OK) {
        error = deal_unit_blow(world, view, &blow, &event->result);
    }
    if (error != RIC_OK) {
        event->type = RIC_EVENT_FAIL;
        event->reason = (uint8_t)error;
        return;
    }

    uint8_t end = event->result.end;

    event->arc = (uint8_t)ric_arc_of_blow(view);
    event->angle = (uint8_t)blow.attack.angle;
    event->body = ric_fighter_of(world, deed->unit)->body;
    note_blow(world, view, &blow, &event->result);
    if (RIC_USES(world, DURABILITY)) {
        report_breaks(world, deed->unit, &event->result);
    }

    follow_blow(world, deed, end);
}

/* Whoever is in the way becomes the target, for the effects that follow too. */
static void intercept(ric_world *world, ric_deed *deed)
{
    ric_unit *targets = ric_region_of(world, RIC_REGION_TARGETS);
    ric_order *order = &world->progress.job.order;
    ric_unit meant = deed->unit;
    ric_unit first = ric_first_in_the_way(&deed->view, ric_footprint_of(&world->units[meant]));
    if (first == 0 || first == meant) {
        return;
    }

    bool is_target_already = false;
    for (uint32_t i = 0; i < world->progress.target_count; i++) {
        is_target_already |= targets[i] == first;
    }
    for (uint32_t i = 0; i < world->progress.target_count; i++) {
        targets[i] = targets[i] != meant ? targets[i] : (is_target_already ? 0 : first);
    }

    order->target = order->target == meant ? first : order->target;
    deed->unit = first;
    deed->view.roles[RIC_ROLE_TARGET] = first;
}

void ric_strike_unit(ric_world *world, const ric_deed *deed)
{
    uint32_t flags = flags_of_aim(world, deed);
    if (world->units[deed->unit].fallen && (flags & RIC_USE_SPARES_FALLEN)) {
        return;
    }

    ric_deed aimed = *deed;
    aimed.view.roles[RIC_ROLE_TARGET] = deed->unit;

    ric_error error = check_strike(world, deed, &aimed.view);
    if (RIC_HAS(INTERCEPTION) && error == RIC_OK && (flags & RIC_USE_INTERCEPTS)) {
        intercept(world, &aimed);
    }

    strike_as_aimed(world, &aimed, error);
    ric_notice_unit(world, aimed.unit);
}
